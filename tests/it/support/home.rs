use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_yendor");

/// A player's `YENDOR_HOME`, which is also the working folder and `HOME`.
pub struct Home {
    folder: TempDir,
    pub(super) variables: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().to_str().unwrap().to_owned();
        let home = Self { folder, variables: Vec::new() };
        let home = home.with("YENDOR_HOME", &path).with("HOME", &path).with("USER", "ada");
        let home = home.with("LANG", "C.UTF-8");
        home.with("TERM", "xterm-256color").with("SHELL", "/bin/sh").with("PS1", "shell> ")
    }

    pub fn with(mut self, variable: &str, value: &str) -> Self {
        self.variables.push((variable.into(), value.into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file under a folder, with its contents.
    pub fn files(&self, name: &str) -> Vec<(PathBuf, Vec<u8>)> {
        fn walk(path: &Path) -> Vec<(PathBuf, Vec<u8>)> {
            match fs::read_dir(path) {
                Ok(entries) => entries.flatten().flat_map(|entry| walk(&entry.path())).collect(),
                Err(_) => Vec::from_iter(fs::read(path).map(|bytes| (path.to_owned(), bytes))),
            }
        }
        let mut files = walk(&self.path(name));
        files.sort();
        files
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        for variable in ["ROGUEOPTS", "SEED", "SUPER", "NO_COLOR"] {
            command.env_remove(variable);
        }
        command
            .args(args)
            .envs(self.variables.clone())
            .current_dir(&self.folder)
            .stdin(Stdio::null());
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        let output = self.command(args).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    /// What a call that must succeed prints.
    pub fn out(&self, args: &[&str]) -> String {
        let ran = self.run(args);
        assert_eq!(ran.status, 0, "{args:?}: {ran:?}");
        ran.out
    }

    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.out(&[args, &["--json"]].concat())).unwrap()
    }

    pub fn games(&self) -> Vec<Value> {
        self.json(&["games"]).as_array().unwrap().clone()
    }

    pub fn scores(&self) -> Vec<Value> {
        self.json(&["scores"]).as_array().unwrap().clone()
    }

    /// What `yendor run` makes of some keys.
    pub fn after(&self, seed: &str, keys: &str) -> Value {
        self.json(&["run", "--seed", seed, "--keys", keys])
    }

    /// The first seed in which the keys take so many turns and nothing else happens, so that no
    /// test depends on one dungeon.
    #[cfg(unix)]
    pub fn calm_seed(&self, keys: &str, turns: u64) -> String {
        let is_calm = |seed: &String| {
            let result = self.after(seed, keys);
            result["turn"] == turns && result["messages"].as_array().unwrap().len() == 1
        };
        (1..500).map(|seed| seed.to_string()).find(is_calm).expect("some dungeon starts calmly")
    }
}

impl Ran {
    #[track_caller]
    pub fn assert_fails(&self, status: i32, cause: &str) {
        assert_eq!(self.status, status, "{self:?}");
        assert!(self.err.contains(cause) && self.out.is_empty(), "{cause:?} in {self:?}");
        assert!(self.err.lines().count() <= 2 && !self.err.contains('\x1b'), "{self:?}");
    }
}
