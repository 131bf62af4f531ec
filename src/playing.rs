//! A session at the terminal.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use yendor_session::{FinishedFiles, HostRequest, Kept, NotKept, Session, SessionSummary};

use crate::console::{self, with_remedy};
use crate::environment::expand_tilde;
use crate::portable::{self, IfExists};
use crate::terminal::{Event, Terminal};

/// While keys come faster than they are played, the screen is drawn this often.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(30);

struct Player {
    session: Session,
    terminal: Terminal,
    leaving: bool,
    /// How the export to the `file` option went, if there was one on leaving.
    last_export: Option<Result<String>>,
    /// The lines that he has asked to share, which are easier to copy from the ordinary screen.
    shared: Vec<Vec<String>>,
}

/// Plays until the player leaves.
pub fn play(session: Session, terminal: Terminal) -> Result<()> {
    let mut player =
        Player { session, terminal, leaving: false, last_export: None, shared: Vec::new() };
    player.session.app_mut().handle(player.terminal.size());
    player.run();

    let Player { session, terminal, last_export, shared, .. } = player;
    let farewell = session.close();
    drop(terminal);
    take_leave(farewell, last_export, &shared)
}

impl Player {
    fn run(&mut self) {
        self.settle();
        while !self.leaving && self.draw().is_ok() {
            if self.session.is_snapshot_due() {
                self.session.take_snapshot();
                if self.draw().is_err() {
                    return;
                }
            }
            self.take_input();
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let app = self.session.app_mut();
        self.terminal.draw(app.settings().mouse(), |buffer| app.draw(buffer))
    }

    /// Waits for something to happen, then plays whatever else has been typed meanwhile.
    fn take_input(&mut self) {
        self.terminal.yield_keys(|key| self.session.app().takes_key(key));
        let next_tick = self.session.app().wake_in();
        let mut event = self.terminal.next(next_tick.or(self.session.snapshot_after()));
        match event {
            Event::Idle if next_tick.is_some() => self.session.app_mut().tick(),
            Event::Idle => self.session.take_snapshot(),
            _ => {}
        }
        let began = Instant::now();
        loop {
            match event {
                Event::Input(input) => self.session.app_mut().handle(input),
                Event::Gone => self.leaving = true,
                Event::Suspend => {
                    // A stopped job may well be killed, or outlast an upgrade.
                    self.session.take_snapshot();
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

    fn settle(&mut self) {
        for request in self.session.settle() {
            if let Err(error) = self.answer(request) {
                self.session.app_mut().warn(&format!("{error:#}"));
            }
        }
    }

    fn answer(&mut self, request: HostRequest) -> Result<()> {
        match request {
            HostRequest::Leave => {
                self.leaving = true;
                let app = self.session.app();
                let is_under_way = !self.session.is_untouched() && !app.game().view().is_over();
                if is_under_way && let Some(path) = app.settings().file().map(expand_tilde) {
                    self.last_export = Some(self.export(&path, IfExists::MoveAside));
                }
            }
            HostRequest::Export(path) => {
                let done = self.export(&expand_tilde(&path), IfExists::Refuse)?;
                self.session.app_mut().notify(&done);
            }
            HostRequest::Share(lines) => {
                if !self.shared.contains(&lines) {
                    self.shared.push(lines);
                }
            }
            HostRequest::Shell => {
                let ran = self.terminal.shell();
                self.session.app_mut().handle(self.terminal.size());
                ran?;
            }
            HostRequest::Redraw => self.terminal.redraw(),
            HostRequest::DiscardTypeAhead => self.terminal.discard_type_ahead(),
        }
        Ok(())
    }

    fn export(&mut self, path: &Path, if_exists: IfExists) -> Result<String> {
        let export = self.session.export().context("Cannot export")?;
        let mut done = format!("Exported to {}.", path.display());
        if let Some(moved) =
            portable::write_save(path, &export, if_exists).context("Cannot export")?
        {
            done += &format!(" The game that was there is now {}.", moved.display());
        }
        if let Some(warning) = &export.warning {
            done += &format!(" But {warning}.");
        }
        Ok(done)
    }
}

/// Says on the ordinary screen what became of each game. It is an error if anything is not kept.
fn take_leave(
    farewell: SessionSummary,
    last_export: Option<Result<String>>,
    shared: &[Vec<String>],
) -> Result<()> {
    console::tell_all(&farewell.notices);
    let mut lines: Vec<_> = farewell.finished.iter().flat_map(FinishedFiles::lines).collect();
    match last_export {
        Some(Ok(done)) => lines.push(done),
        Some(Err(error)) => console::tell(format_args!("{error:#}")),
        None => {}
    }
    match &farewell.last_game {
        Ok(Kept::Saved) => lines.push("Saved. Run `yendor` to go on.".into()),
        Ok(Kept::Untouched) => lines.push("Nothing was played, so this game is not kept.".into()),
        Ok(Kept::Finished(remains)) => lines.extend(remains.lines()),
        Err(_) => {}
    }
    for shared in shared {
        lines.push(String::new());
        lines.extend_from_slice(shared);
    }
    // The terminal may be gone, and the game is no less safe for that.
    let _ = console::print_lines(lines);
    match farewell.last_game {
        Ok(_) => Ok(()),
        Err(error @ NotKept::Unsaved(_)) => {
            Err(with_remedy(error, "Any earlier save still stands."))
        }
        Err(error) => Err(with_remedy(error, "It is tried again at the next start.")),
    }
}
