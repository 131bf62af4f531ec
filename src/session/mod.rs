//! A sitting at the terminal: one game after another, each kept safe as it is played.

mod opening;
mod requests;

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use yendor_ui::{App, Keeper};

pub use opening::{Opening, Seed, asks_for_super, luck, this_year};

use crate::console;
use crate::disk::{self, BonesFolder, Folder, Profile, Remains};
use crate::terminal::{Event, Terminal};

/// While keys come faster than they are played, the screen is drawn this often.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(30);

/// One game on the screen.
struct Table {
    app: App,
    keeper: Keeper<Folder>,
    /// Once the game is over: where its files are, or why they could not be written.
    remains: Option<std::io::Result<Remains>>,
    /// Whether the player has been warned that leaving now would lose turns.
    warned_of_loss: bool,
}

struct Session {
    profile: Profile,
    terminal: Terminal,
    table: Table,
    /// What to print once the screen has been given back: results, then warnings.
    farewell: Vec<String>,
    notices: Vec<String>,
    leaving: bool,
}

/// Plays until the player leaves. `notices` are shown first.
pub fn play(profile: Profile, opening: Opening, notices: Vec<String>) -> Result<()> {
    let terminal = Terminal::open(!profile.flags.restricted)?;
    let (table, warnings) = opening.lay(&profile);
    let mut session =
        Session { profile, terminal, table, farewell: vec![], notices: vec![], leaving: false };
    session.table.app.handle(session.terminal.size());
    notices.into_iter().chain(warnings).for_each(|notice| session.warn(notice));
    session.run();
    let kept = session.put_away();

    let Session { terminal, farewell, notices, .. } = session;
    drop(terminal);
    notices.iter().for_each(console::tell);
    // The terminal may be gone, and the game is no less safe for that.
    let _ = farewell.iter().try_for_each(console::print);
    kept
}

impl Session {
    fn run(&mut self) {
        while !self.leaving {
            self.settle();
            if self.draw().is_err() {
                return;
            }
            let Table { app, keeper, remains, .. } = &mut self.table;
            if remains.is_none() && keeper.recorder().checkpoint_due() {
                keeper.checkpoint_if_due(app);
                if self.draw().is_err() {
                    return;
                }
            }
            self.take_input();
        }
    }

    fn draw(&mut self) -> std::io::Result<()> {
        let app = &mut self.table.app;
        self.terminal.draw(app.settings().mouse(), |buffer| app.draw(buffer))
    }

    /// Waits for something to happen, then plays whatever else has been typed meanwhile.
    fn take_input(&mut self) {
        self.terminal.yield_keys(|key| self.table.app.takes_key(key));
        let mut event = self.terminal.next(self.table.app.wake_in());
        if let Event::Idle = event {
            self.table.app.tick();
        }
        let began = Instant::now();
        loop {
            match event {
                Event::Input(input) => self.table.app.handle(input),
                Event::Gone => self.leaving = true,
                Event::Suspend => {
                    event = self.terminal.suspend();
                    continue;
                }
                Event::Idle => return self.settle(),
            }
            self.settle();
            if self.leaving || began.elapsed() > LONGEST_UNDRAWN {
                return;
            }
            event = self.terminal.next(Some(Duration::ZERO));
        }
    }

    /// Makes safe what has just been played, and does what the interface has asked for.
    fn settle(&mut self) {
        loop {
            if self.table.remains.is_none() {
                let Table { app, keeper, .. } = &mut self.table;
                keeper.journal(app);
                keeper.tend_bones(app, &mut BonesFolder::of(&self.profile.home));
                if self.table.app.game().view().ending().is_some() {
                    self.finish();
                }
            }
            let requests = self.table.app.take_requests();
            if requests.is_empty() {
                return;
            }
            requests.into_iter().for_each(|request| self.answer(request));
        }
    }

    fn finish(&mut self) {
        let Table { app, keeper, remains, .. } = &mut self.table;
        let (game, settings, history) = (app.game(), app.settings(), app.history());
        let finished = disk::finish(&self.profile.home, keeper.recorder(), game, settings, history);
        if let Err(error) = remains.insert(finished) {
            app.warn(&format!("Cannot record the game yet: {error}."));
        }
    }

    /// Tells the player now, and again on leaving, when a path can be copied.
    fn warn(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.table.app.warn(&notice);
            self.notices.push(notice);
        }
    }

    /// Leaves the game on disk as it stands. It is an error if anything would be lost.
    fn put_away(&mut self) -> Result<()> {
        if let Some(Err(_)) = self.table.remains {
            self.finish();
        }
        let Table { app, keeper, remains, .. } = &mut self.table;
        self.notices.extend(keeper.take_notices());
        match remains {
            Some(Ok(remains)) => {
                self.notices.append(&mut remains.notices);
                self.farewell.push(format!("Morgue file: {}", remains.morgue.display()));
                self.farewell.push(format!("Replay:      {}", remains.replay.display()));
            }
            Some(Err(error)) => {
                return Err(anyhow!(
                    "cannot record the finished game: {error}\nIt is tried again at the next start."
                ));
            }
            None => match keeper.checkpoint(app) {
                Err(error) if !keeper.recorder().is_safe() => {
                    return Err(anyhow!("cannot save: {error}\nAny earlier save still stands."));
                }
                _ if self.leaving => self.farewell.push("Saved. Run `yendor` to go on.".into()),
                _ => {}
            },
        }
        Ok(())
    }
}
