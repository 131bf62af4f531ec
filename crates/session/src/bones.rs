//! The bones that all of a player's games share.

use std::io::{self, ErrorKind};

use yendor_engine::rules::Site;
use yendor_engine::{Bones, Game};
use yendor_record::{ReadError, read_bones, write_bones};
use yendor_ui::App;

use crate::store::{Store, move_into, paths};

/// Far more than any level takes.
const LIMIT: usize = 4 << 20;

fn path_for(site: Site) -> String {
    format!("{}/{:?}-{}.bones", paths::BONES, site.branch, site.floor).to_lowercase()
}

/// Keeps the bones of a finished game whose hero had this name, if it leaves any and their level
/// has none yet.
pub fn save_bones(store: &dyn Store, game: &Game, hero: &str) -> io::Result<()> {
    let Some(bones) = game.bones(hero) else { return Ok(()) };
    let path = path_for(bones.site());
    if store.exists(&path) { Ok(()) } else { store.write(&path, &write_bones(&bones)) }
}

/// The bones of a site that a game seeks, if there are any. Damaged ones are set aside, and the
/// error says where. Those of a later release are left alone.
fn load_bones(store: &dyn Store, game: &Game, site: Site) -> io::Result<Option<Bones>> {
    let path = path_for(site);
    let flaw = match store.read(&path, 0, LIMIT) {
        Ok(None) => return Ok(None),
        Ok(Some(bytes)) => match read_bones(&bytes) {
            Ok(bones) if bones.site() == site && game.accepts(&bones) => return Ok(Some(bones)),
            Ok(_) => "it is of no level that could be".to_owned(),
            Err(ReadError::Newer { .. }) => return Ok(None),
            Err(flaw) => flaw.to_string(),
        },
        Err(error) if error.kind() == ErrorKind::FileTooLarge => "it is too large".to_owned(),
        Err(error) => return Err(error),
    };
    let place = store.location(&move_into(store, &path, paths::DAMAGED)?);
    Err(io::Error::other(format!("their file is damaged ({flaw}); it is kept in {place}")))
}

/// Follows one game from level to level.
pub struct BonesWatch {
    /// How many bones the hero had met, and levels he had entered, when it last looked.
    met: usize,
    level: Option<u64>,
}

impl BonesWatch {
    pub fn new(game: &Game) -> Self {
        Self { met: game.bones_met().len(), level: None }
    }

    /// Deletes the bones that the hero has just met, and hands the game those that he may meet
    /// next. Nothing that goes wrong stops the game; it gives what the player should be told.
    pub fn tend(&mut self, store: &dyn Store, app: &mut App) -> Vec<String> {
        let mut notices = Vec::new();
        let level = app.game().view().levels_entered();
        if self.level.replace(level) == Some(level) {
            return notices;
        }
        for &site in &app.game().bones_met()[self.met..] {
            if let Err(error) = store.remove(&path_for(site)) {
                notices.push(format!("Cannot clear some bones: {error}."));
            }
        }
        self.met = app.game().bones_met().len();
        if app.game().view().is_over() {
            return notices;
        }
        for site in app.game().bones_sought() {
            match load_bones(store, app.game(), site) {
                Ok(Some(bones)) => app.load_bones(bones),
                Ok(None) => {}
                Err(error) => notices.push(format!("Cannot use some bones: {error}.")),
            }
        }
        notices
    }
}
