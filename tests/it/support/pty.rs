use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{MouseProtocolMode, Parser, Screen};

use super::Home;
use super::home::PROGRAM;

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn wait_until(mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed() > PATIENCE {
            return false;
        }
        thread::sleep(Duration::from_millis(2));
    }
    true
}

/// A program in a pseudo-terminal, and what that shows.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    parser: Arc<Mutex<Parser>>,
    /// Every byte that the program has sent.
    output: Arc<Mutex<Vec<u8>>>,
    reader: Option<JoinHandle<()>>,
    modes: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Home {
    pub fn terminal_command(&self, program: &str, args: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("YENDOR", PROGRAM);
        for (name, value) in &self.variables {
            command.env(name, value);
        }
        command.args(args);
        command.cwd(self.path(""));
        command
    }

    pub fn spawn(&self, program: &str, args: &[&str], cols: u16, rows: u16) -> Pty {
        let pair = native_pty_system().openpty(size(cols, rows)).unwrap();
        let modes = modes_of(&*pair.master);
        let child = pair.slave.spawn_command(self.terminal_command(program, args)).unwrap();
        let parser = Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        let parser = Arc::new(Mutex::new(parser));
        let output = Arc::new(Mutex::new(Vec::new()));
        let shown = parser.clone();
        let sent = output.clone();
        let mut line = pair.master.try_clone_reader().unwrap();
        let reader = thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            // Linux can report the end while the program's last write is still on its way.
            for _ in 0..2 {
                while let Ok(count @ 1..) = line.read(&mut bytes) {
                    sent.lock().unwrap().extend_from_slice(&bytes[..count]);
                    shown.lock().unwrap().process(&bytes[..count]);
                }
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Pty { child, master: pair.master, keyboard, parser, output, reader: Some(reader), modes }
    }

    /// Starts the program on a screen so large that it shows the turn and needs no `--More--`.
    pub fn start(&self, args: &[&str]) -> Pty {
        self.start_sized(args, 140, 40)
    }

    pub fn start_sized(&self, args: &[&str], cols: u16, rows: u16) -> Pty {
        self.spawn(PROGRAM, args, cols, rows)
    }

    /// The same, once its first frame is there.
    #[track_caller]
    pub fn play(&self, args: &[&str]) -> Pty {
        let pty = self.start(args);
        pty.wait("a game", |screen| {
            // The shop that a new hero meets has no cursor, and may cover the status.
            let words = screen.contents();
            words.contains("Hp:") && !screen.hide_cursor() || words.contains("arrows: browse")
        });
        pty
    }
}

fn modes_of(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}

impl Pty {
    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keyboard.write_all(keys.as_ref()).and_then(|()| self.keyboard.flush()).unwrap();
        self
    }

    pub fn screen(&self) -> Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    pub fn output(&self) -> Vec<u8> {
        self.output.lock().unwrap().clone()
    }

    /// The screen's words left of any side panel, with no line breaks.
    pub fn words(&self) -> String {
        let contents = self.screen().contents();
        let left = contents.lines().filter_map(|line| line.split('│').next());
        left.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn wait(&self, what: &str, condition: impl Fn(&Screen) -> bool) {
        let came = wait_until(|| condition(self.parser.lock().unwrap().screen()));
        assert!(came, "waited for {what}, but the screen is\n{}", self.screen().contents());
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        let came =
            wait_until(|| self.screen().contents().contains(text) || self.words().contains(text));
        assert!(came, "waited for {text:?}, but the screen is\n{}", self.screen().contents());
        self
    }

    /// The turn in the side panel, unless a frame is only half drawn.
    pub fn turn(&self) -> Option<u64> {
        let screen = Some(self.screen()).filter(|screen| !screen.hide_cursor())?;
        screen.contents().split_once("  turn ")?.1.split_whitespace().next()?.parse().ok()
    }

    #[track_caller]
    pub fn see_turn(&mut self, turn: u64) -> &mut Self {
        let came = wait_until(|| self.turn() == Some(turn));
        assert!(came, "waited for turn {turn}, but the screen is\n{}", self.screen().contents());
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.lock().unwrap().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(cols, rows)).unwrap();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Signals the job that has the terminal.
    pub fn signal_foreground(&mut self, signal: Signal) -> &mut Self {
        let leader = self.master.process_group_leader().unwrap();
        kill_process(Pid::from_raw(leader).unwrap(), signal).unwrap();
        self
    }

    /// Waits for the program to end and for all its output, and gives its exit status.
    #[track_caller]
    pub fn end(&mut self) -> u32 {
        let ended = wait_until(|| self.child.try_wait().unwrap().is_some());
        assert!(ended, "it did not end, and the screen is\n{}", self.screen().contents());
        if let Some(reader) = self.reader.take() {
            reader.join().unwrap();
        }
        self.child.wait().unwrap().exit_code()
    }

    pub fn kill(&mut self) {
        self.signal(Signal::KILL).end();
    }

    #[track_caller]
    pub fn save(&mut self) {
        assert_eq!(self.send("S").end(), 0, "{}", self.screen().contents());
    }

    #[track_caller]
    pub fn quit(&mut self) {
        assert_eq!(self.send("Qy").see("x: exit").send("x").end(), 0);
    }

    pub fn is_screen_restored(&self) -> bool {
        let screen = self.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
    }

    pub fn is_restored(&self) -> bool {
        self.is_screen_restored() && modes_of(&*self.master) == self.modes
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = kill_process(self.pid(), Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
