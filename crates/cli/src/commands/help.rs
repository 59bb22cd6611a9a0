//! The front page of `--help`, which lists the commands in the README's groups.
//!
//! Clap has headings for flags but none for subcommands, so the list is part of a template.

use clap::Command;
use itertools::Itertools;

/// What stands under a heading.
enum Group {
    Commands(&'static [&'static str]),
    Text(&'static str),
}

const GROUPS: [(&str, Group); 6] = [
    ("Solve a file", Group::Commands(&["solve", "inspect", "validate", "count"])),
    ("Compare solvers", Group::Commands(&["compare"])),
    ("Read the refactoring", Group::Text(CASE_STUDY)),
    ("For data sets", Group::Commands(&["dedupe", "rate", "shuffle", "score", "canonical"])),
    ("For players", Group::Commands(&["explain", "audit", "generate", "print", "workbook"])),
    ("For your shell", Group::Commands(&["completions"])),
];

const CASE_STUDY: &str = "\
The case study, docs/case-study.md in the source, goes from legacy to cursor
one step at a time. `ninefold compare FILE --solvers stages` runs every step.";

/// Gives the command a help that lists its subcommands under headings.
pub(super) fn grouped(command: Command) -> Command {
    let groups = GROUPS.iter().map(|(title, group)| {
        let lines = group.lines(&command).into_iter().map(|line| format!("  {line}\n")).join("");
        format!("{}\n{lines}\n", heading(&command, title))
    });
    let (groups, options) = (groups.collect::<String>(), heading(&command, "Options"));
    command.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{groups}{options}\n{{options}}{{after-help}}"
    ))
}

impl Group {
    fn lines(&self, command: &Command) -> Vec<String> {
        match self {
            Self::Commands(names) => names.iter().filter_map(|name| entry(command, name)).collect(),
            Self::Text(text) => text.lines().map(String::from).collect(),
        }
    }
}

fn heading(command: &Command, title: &str) -> String {
    let style = command.get_styles().get_header();
    format!("{style}{title}:{style:#}")
}

/// A subcommand's name and its own description. Clap does not wrap a template, so a test keeps
/// these within 80 columns.
fn entry(command: &Command, name: &str) -> Option<String> {
    let about = command.find_subcommand(name)?.get_about()?;
    let width = command.get_subcommands().map(|it| it.get_name().len()).max()?;
    let style = command.get_styles().get_literal();
    Some(format!("{style}{name:width$}{style:#}  {about}"))
}
