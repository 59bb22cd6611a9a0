//! `ninefold completions`

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Ninefold;
use crate::exit::Ending;
use crate::output::Output;

pub(super) const EXAMPLES: &str = "\
Examples:
  source <(ninefold completions bash)
  ninefold completions zsh > ~/.zfunc/_ninefold
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish";

#[derive(Args, Debug)]
pub(crate) struct Completions {
    /// The shell that will run the script
    shell: Shell,
}

impl Completions {
    pub(super) fn run(&self) -> Result<Ending> {
        // The generator panics if a write fails, so it gets a place where none can.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Ninefold::command(), "ninefold", &mut script);
        Output::open(None, &[])?.save(&script)?;
        Ok(Ending::AllWell)
    }
}
