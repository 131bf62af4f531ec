//! Finding games, scores and settings on the shelf, and putting them there.

use std::io;

use yendor_record::{Graveyard, Recovery, RecoveryError, Score, ScoreList};
use yendor_ui::{App, Keeper, SettingChange, Settings, morgue};
use yendor_variants::Variant;

use super::{Bones, Folder, Shelf};

const CONFIG: &str = "live/config.toml";
const SCORES: &str = "live/scores.jsonl";
const MORGUE: &str = "kept/morgue/";
const REPLAYS: &str = "kept/replays/";

impl Shelf {
    /// The unfinished games, the latest first. Each is read only when it is asked for, and one that
    /// cannot be played gets a notice.
    pub(crate) fn games<'a>(
        &self,
        notices: &'a mut Vec<String>,
    ) -> impl Iterator<Item = (Folder, Recovery)> + use<'a> {
        Folder::all(self).into_iter().filter_map(|folder| {
            match Recovery::of(&folder) {
                Ok(recovery) => return Some((folder, recovery)),
                Err(RecoveryError::Empty) => {}
                Err(RecoveryError::Lost(fault)) => {
                    folder.set_all_aside();
                    notices.push(format!(
                        "A saved game is beyond repair ({fault}). It is kept under Files."
                    ));
                }
                Err(error) => notices.push(format!("A saved game is left as it is: {error}.")),
            }
            None
        })
    }

    pub(crate) fn is_new(&self) -> bool {
        self.list("").is_empty()
    }

    fn config(&self) -> String {
        self.read(CONFIG, |bytes| String::from_utf8_lossy(bytes).into_owned()).unwrap_or_default()
    }

    /// Only the game writes them, so an entry that is skipped is another release's, and no fault.
    pub(crate) fn settings(&self, variant: Variant) -> Settings {
        let mut settings = Settings::for_browser(variant);
        settings.read_config(&self.config());
        settings
    }

    pub(crate) fn keep(&self, change: &SettingChange) {
        self.write(CONFIG, change.apply_to(&self.config()));
    }

    pub(crate) fn scores(&self) -> ScoreList {
        self.read(SCORES, ScoreList::read).unwrap_or_default()
    }

    /// Puts a finished game's score, morgue file, replay and any bones in place of its save.
    pub(crate) fn finish(
        &self,
        app: &App,
        keeper: &mut Keeper<Folder>,
        now: i64,
    ) -> io::Result<()> {
        let (game, info) = (app.game(), keeper.recorder().info().clone());
        let stem = format!("{now:011}-{}", info.id);
        self.write(&format!("{REPLAYS}{stem}"), keeper.replay(app)?);
        self.write(&format!("{MORGUE}{stem}"), morgue(game, app.settings(), app.history()));
        if let Some(score) = Score::of(&info, game, now).filter(|_| !game.view().was_wizard()) {
            self.edit(SCORES, |held| {
                held.extend(ScoreList::entry(held, &score).unwrap_or_default())
            });
        }
        Bones(self).bury(game, app.settings().name())?;
        // This sets aside any damage that the replay came upon.
        keeper.recorder().flush()?;
        keeper.recorder().storage_mut().discard();
        Ok(())
    }
}
