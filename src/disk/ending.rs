//! What is kept of a finished game.

use std::io;
use std::path::PathBuf;

use jiff::Timestamp;
use yendor_engine::Game;
use yendor_record::{Graveyard, Notes, Recorder, Score, SetAside};
use yendor_ui::{History, Settings, morgue};

use super::{BonesFolder, Folder, Home, files, scores};

/// Where a finished game's files are.
#[derive(Debug)]
pub struct Remains {
    pub morgue: PathBuf,
    pub replay: PathBuf,
    /// Any damage that was found on the way.
    pub notices: Vec<String>,
}

/// Stores the score, the morgue file, the replay and any bones, and only then removes the save. However often
/// it is cut off and begun again, the game is scored once.
pub fn finish(
    home: &Home,
    recorder: &mut Recorder<Folder>,
    game: &Game,
    settings: &Settings,
    history: &History,
) -> io::Result<Remains> {
    recorder.rename(settings.name());
    // This makes the end outlive a power cut. If it fails, the rest may still succeed.
    let _ = recorder.checkpoint(game, &Notes::of(history));

    let info = recorder.info().clone();
    let started = Timestamp::from_second(info.started).unwrap_or_default();
    let stem = format!("{}-{}", started.strftime("%Y%m%d-%H%M"), info.id);
    let morgue_path = home.morgue().join(format!("{stem}.txt"));
    let replay_path = home.replays().join(format!("{stem}.replay"));

    let score = Score::of(&info, game, Timestamp::now().as_second());
    let scored = score.filter(|_| !game.view().was_wizard());
    let results = [
        scored.map_or(Ok(()), |score| scores::enter(home, settings, &score)),
        files::store(&morgue_path, morgue(game, settings, history).as_bytes()),
        recorder.replay(game).and_then(|replay| files::store(&replay_path, &replay.to_bytes())),
        recorder.flush(),
    ];
    results.into_iter().collect::<io::Result<()>>()?;
    let unburied = BonesFolder::of(home).bury(game, settings.name()).err();
    recorder.storage_mut().discard()?;
    let mut notices: Vec<_> = recorder.take_set_aside().iter().map(SetAside::to_string).collect();
    notices.extend(unburied.map(|error| format!("cannot leave bones: {error}")));
    Ok(Remains { morgue: morgue_path, replay: replay_path, notices })
}
