//! Running the binary, and reading what it wrote.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Output;
use std::time::Duration;

use assert_cmd::Command;
use itertools::Itertools;
use tempfile::TempDir;

pub(crate) const CORPUS: &str = "fixtures/corpus.csv";
pub(crate) const IMPROPER: &str = "fixtures/improper.csv";

/// An easy puzzle, and its one solution.
pub(crate) const PUZZLE: &str =
    ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.";
pub(crate) const SOLUTION: &str =
    "489275136615983742732416589594762813128349657367851924841627395273598461956134278";

/// How many cases a test takes: `few`, or `many` in a thorough run.
pub(crate) fn cases<T>(few: T, many: T) -> T {
    if std::env::var_os("NINEFOLD_MANY_CASES").is_some() { many } else { few }
}

/// The binary, to be run in the repository's root. A hang fails the test.
pub(crate) fn command(args: &[&str]) -> Command {
    let mut command = Command::from_std(process(args));
    command.timeout(Duration::from_secs(120));
    command
}

/// The same, for a test that must hold the running process.
pub(crate) fn process(args: &[&str]) -> std::process::Command {
    // A background job ignores Ctrl-C, and so would its children. A handler is not inherited.
    let _ = ctrlc::set_handler(|| std::process::exit(130));
    let mut process = std::process::Command::new(env!("CARGO_BIN_EXE_ninefold"));
    process.args(args).current_dir(env!("CARGO_MANIFEST_DIR"));
    process.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").env_remove("COLUMNS");
    process
}

/// Runs the binary with nothing on standard input.
pub(crate) fn ninefold(args: &[&str]) -> Run {
    piped("", args)
}

/// Runs the binary with `input` on standard input.
pub(crate) fn piped(input: impl Into<Vec<u8>>, args: &[&str]) -> Run {
    command(args).write_stdin(input).output().unwrap().into()
}

/// What came of running the binary.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    /// Asserts the exit code.
    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "standard error: {}", self.stderr);
        self
    }

    /// Asserts that standard error holds these words.
    #[track_caller]
    pub(crate) fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "{words:?} is not in {:?}", self.stderr);
        self
    }

    /// Standard output as CSV: each row's cells by column name.
    pub(crate) fn rows(&self) -> Vec<HashMap<String, String>> {
        csv::Reader::from_reader(self.stdout.as_bytes()).deserialize().map(Result::unwrap).collect()
    }

    /// One column of standard output as CSV.
    pub(crate) fn column(&self, name: &str) -> Vec<String> {
        self.rows().iter().map(|row| row[name].clone()).collect()
    }

    /// Standard output as JSON Lines.
    pub(crate) fn objects(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A temporary folder. Its paths are strings, ready to be arguments.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// The names of the files in it, sorted.
    pub(crate) fn names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.0).unwrap().map(|file| file.unwrap().file_name());
        files.map(|name| name.into_string().unwrap()).sorted().collect()
    }

    /// Writes a file, and gives its path.
    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}

/// The text of a file, named from the repository's root or absolutely.
pub(crate) fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// Sends a signal, such as `INT`, to a process that a test started.
#[cfg(unix)]
pub(crate) fn signal(process: u32, name: &str) {
    let kill = format!("kill -s {name} {process}");
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
