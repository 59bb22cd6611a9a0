//! `cargo scratch [FILE]...`: says whether `stage.rs` makes the same trials as the original.

mod stage;

use std::env;
use std::ffi::OsString;
use std::io::{self, Error, Result, Write};
use std::path::Path;
use std::process::ExitCode;

use ninefold_stages::net::Puzzles;
#[allow(
    clippy::wildcard_imports,
    reason = "a copied stage looks for these at the crate's root"
)]
use ninefold_stages::*;

const USAGE: &str = "\
usage: cargo scratch [FILE]...

Holds crates/stages/examples/scratch/stage.rs to the trials and answers of legacy.
Each FILE has a puzzle a line, as 81 characters with . or 0 for a blank. It may have a
header and other columns. With no FILE, it takes fixtures/original-runs.csv.
Exits with 0 if nothing differs, 1 if something does, and 2 if it could not check.";

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let scratch = Stage::new("scratch", "your copy", stage::solve);
    run(scratch, &arguments, &mut io::stdout()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(copy: Stage, arguments: &[OsString], out: &mut impl Write) -> Result<ExitCode> {
    if let Some(flag) = arguments.iter().find(|it| it.as_encoded_bytes().starts_with(b"-")) {
        if flag != "--help" && flag != "-h" {
            return Err(Error::other(format!("there is no flag {}\n{USAGE}", flag.display())));
        }
        writeln!(out, "{USAGE}")?;
        return Ok(ExitCode::SUCCESS);
    }
    let puzzles = match arguments {
        [] => Puzzles::read(Path::new(REPOSITORY), &["fixtures/original-runs.csv"]),
        files => Puzzles::read(Path::new(""), files),
    };
    Ok(if net::check(copy, &puzzles?, out)? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// None of these runs `stage.rs`, which is the reader's to break.
#[cfg(test)]
mod tests {
    use super::*;

    fn scratch(copy: Stage, arguments: &[&str]) -> Result<(ExitCode, String)> {
        let arguments: Vec<_> = arguments.iter().map(Into::into).collect();
        let mut out = Vec::new();
        let code = run(copy, &arguments, &mut out)?;
        Ok((code, String::from_utf8_lossy(&out).into()))
    }

    #[test]
    fn with_no_file_the_recorded_runs_are_taken_and_they_show_the_first_clue_fault() {
        let (code, said) = scratch(PUBLISHED, &[]).unwrap();
        assert_eq!(code, ExitCode::FAILURE);
        assert!(said.contains("to legacy on 43 puzzles."), "{said}");
    }

    #[test]
    fn a_flag_is_never_taken_for_a_file() {
        let (_, help) = scratch(PUBLISHED, &["--help"]).unwrap();
        assert!(help.starts_with("usage: cargo scratch [FILE]..."));
        let error = scratch(PUBLISHED, &["--quick"]).unwrap_err().to_string();
        assert!(error.starts_with("there is no flag --quick\nusage:"), "{error}");
    }
}
