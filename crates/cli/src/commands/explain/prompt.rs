//! The stepper's question, and the answers that it takes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};

use anyhow::{Context, Result};
use ninefold::write::printable;

use super::wrap::fill;
use crate::input::Input;

const KEYS: [&str; 7] = [
    "Enter: next",
    "b: back",
    "a number: that step",
    "h: hardest",
    "s: skip singles",
    "a: all the rest",
    "q: quit > ",
];

#[derive(Clone, Copy)]
pub(super) enum Answer {
    Next,
    Back,
    /// To the step with this number, which exists.
    Jump(usize),
    Hardest,
    SkipSingles,
    All,
    Quit,
}

/// Where the answers come from.
pub(super) struct Prompt(Box<dyn BufRead>);

impl Prompt {
    /// Reads standard input, unless the puzzle has used it up.
    pub(super) fn open(input: &Input) -> Result<Self> {
        if *input != Input::Stdin {
            return Ok(Self(Box::new(io::stdin().lock())));
        }
        let terminal = File::open(if cfg!(windows) { "CONIN$" } else { "/dev/tty" });
        let cure = "--step has no terminal to ask at; give the puzzle as a file or an argument";
        Ok(Self(Box::new(BufReader::new(terminal.context(cure)?))))
    }

    /// Asks at the step with this number, until an answer is understood.
    pub(super) fn ask(&mut self, number: usize, last: usize) -> Answer {
        let place = format!("Step {number} of {last}.");
        loop {
            say(&fill([place.as_str()].into_iter().chain(KEYS), "   ", 0));
            let Some(Ok(typed)) = (&mut self.0).lines().next() else {
                // After the last step only the ending is left, and that needs no answer.
                return if number == last { Answer::Next } else { Answer::Quit };
            };
            match understand(&typed.trim().to_lowercase(), last) {
                Ok(answer) => return answer,
                Err(complaint) => say(&format!("{}\n", printable(&complaint))),
            }
        }
    }
}

fn understand(typed: &str, last: usize) -> Result<Answer, String> {
    Ok(match (typed, typed.parse()) {
        ("" | "y" | "yes" | "next", _) => Answer::Next,
        ("b" | "back", _) => Answer::Back,
        ("h" | "hardest", _) => Answer::Hardest,
        ("s" | "skip", _) => Answer::SkipSingles,
        ("a" | "all", _) => Answer::All,
        ("q" | "quit" | "n" | "no", _) => Answer::Quit,
        (_, Ok(number)) if (1..=last).contains(&number) => Answer::Jump(number),
        (_, Ok(_)) => return Err(format!("The steps are 1 to {last}.")),
        (_, Err(_)) => return Err(format!("\"{typed}\" is not one of the keys.")),
    })
}

fn say(text: &str) {
    // If standard error is closed, the answers may still come.
    let _ = io::stderr().write_all(text.as_bytes());
}
