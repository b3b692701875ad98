//! How the user names another program.

use std::fmt;
use std::process::Command;
use std::str::FromStr;

/// A program and its arguments. They are split by the rules of the user's system, but no shell runs them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    text: String,
    words: Vec<String>,
}

#[derive(Clone, Copy)]
enum Quoting {
    /// A POSIX shell's.
    Shell,
    /// That of Windows' C runtime: only double quotes group, and a backslash is special only before one.
    Windows,
}

impl CommandLine {
    fn split(text: &str, quoting: Quoting) -> Result<CommandLine, &'static str> {
        let words = match quoting {
            Quoting::Shell => shlex::split(text).unwrap_or_default(),
            Quoting::Windows => winsplit::split(text),
        };
        if words.is_empty() {
            return Err("expected a command, with its quotes closed");
        }
        Ok(CommandLine { text: text.to_owned(), words })
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<CommandLine, Self::Err> {
        CommandLine::split(text, if cfg!(windows) { Quoting::Windows } else { Quoting::Shell })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str, quoting: Quoting) -> Vec<String> {
        CommandLine::split(text, quoting).unwrap().words
    }

    #[test]
    fn on_windows_paths_keep_their_backslashes_and_apostrophes() {
        for (text, expected) in [
            (r"katago -model C:\KataGo\b18.bin.gz", ["katago", "-model", r"C:\KataGo\b18.bin.gz"]),
            (r#""C:\Go Tools\go.exe" gtp \\club\a.cfg"#, [r"C:\Go Tools\go.exe", "gtp", r"\\club\a.cfg"]),
            (r#"C:\O'Neil\go.exe #1 --name="a \"b\"""#, [r"C:\O'Neil\go.exe", "#1", r#"--name=a "b""#]),
        ] {
            assert_eq!(words(text, Quoting::Windows), expected);
        }
        assert!(CommandLine::split(" ", Quoting::Windows).is_err());
    }

    #[test]
    fn elsewhere_a_shells_quotes_and_escapes_hold() {
        assert_eq!(words(r"my\ engine 'a b'", Quoting::Shell), ["my engine", "a b"]);
        assert!(CommandLine::split("engine 'open", Quoting::Shell).is_err());
    }
}
