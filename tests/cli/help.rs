//! `--help` and completions.

use crate::support::ninefold;

fn commands() -> Vec<String> {
    let help = ninefold(&["--help"]).exits(0).stdout;
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let names = listed.lines().filter_map(|line| line[2..].split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).map(String::from).collect()
}

#[test]
fn every_help_has_an_example_of_its_command() {
    assert!(ninefold(&["--help"]).stdout.contains("Examples:\n  ninefold "));
    assert!(commands().len() >= 5);
    for command in commands() {
        let help = ninefold(&[&command, "--help"]).exits(0).stdout;
        let examples = help.split("\nExample").nth(1).unwrap_or_default();
        assert!(examples.contains(&format!("ninefold {command} ")), "{help}");
    }
}

#[test]
fn completions_know_every_command_and_the_values_of_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let script = ninefold(&["completions", shell]).exits(0).stdout;
        for word in commands().iter().map(String::as_str).chain(["keep-columns", "legacy", "jsonl"])
        {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn a_usage_error_exits_with_2_and_offers_the_choices() {
    ninefold(&[]).exits(2).says("Usage: ninefold");
    ninefold(&["solve", "--solver", "fastest"]).exits(2).says("'fast'");
    ninefold(&["validate", "--format", "grid"]).exits(2).says("csv, jsonl, xlsx");
    ninefold(&["solve", "--threads", "0"]).exits(2).says("--threads").says("1 or more");
}
