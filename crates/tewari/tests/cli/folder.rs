//! A folder to run the binary in.

use std::fs;
use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::random_file;

pub const TEWARI: &str = env!("CARGO_BIN_EXE_tewari");
pub const GAME: &str = "(;SZ[7]KM[7.5]PB[Ada]PW[Bo];B[dd];W[aa];B[ee];W[cc])";

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 0, "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }

    /// The one line of a refusal.
    pub fn refusal(&self) -> &str {
        assert_eq!((self.status, self.out.as_str(), self.err.lines().count()), (1, "", 1), "{}", self.err);
        self.err.trim_end()
    }
}

/// A folder with `game.sgf` and `tiny.bin` in it.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        folder.put("game.sgf", GAME);
        folder.put("tiny.bin", random_file::RandomFile::of_version(14).bytes());
        folder
    }

    pub fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.get(name)).unwrap()
    }

    pub fn get(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// Starts a command line, which may begin with `TEWARI_ISA=…`. The folder is also the user's home.
    pub fn start(&self, line: &str) -> Child {
        let (words, home) = (shlex::split(line).unwrap(), self.0.path());
        let (variables, arguments): (Vec<_>, Vec<_>) = words.iter().partition(|word| word.starts_with("TEWARI_"));
        let mut command = Command::new(TEWARI);
        command.args(arguments).envs(variables.iter().filter_map(|word| word.split_once('='))).current_dir(home);
        command.envs([("XDG_DATA_HOME", home), ("APPDATA", home)]).env("NO_PROXY", "127.0.0.1");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn feed(&self, line: &str, input: &str) -> Run {
        let mut child = self.start(line);
        // A refusal may come before the input is read.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let (output, text) = (child.wait_with_output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "")
    }
}
