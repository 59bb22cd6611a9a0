//! The text keeps to the code, and shows each thing before it uses it.

use std::collections::HashSet;
use std::{env, fs, io};

use anyhow::Result;
use itertools::Itertools;
use ninefold_core::{Board, Digit, Spot};
use ninefold_stages::net::{self, Puzzles};
use ninefold_stages::{LADDER, Outcome, Stage, Trace};
use pretty_assertions::assert_eq;

use crate::code::Code;
use crate::excerpt::{self, Detail, declared, words};
use crate::figures::Measurements;
use crate::{END, PAGES, TEXT, asides, broken, diff, files, in_repository, kata, read};

fn text() -> Result<String> {
    Ok(read(TEXT)?.replace("\r\n", "\n"))
}

#[test]
fn the_text_and_the_katas_trials_show_the_code_as_it_is() -> Result<()> {
    for (path, fresh) in files(&Measurements::in_table(&text()?)?)? {
        let kept = read(&path)?.replace("\r\n", "\n");
        assert_eq!(kept, fresh, "{path} has drifted from the code; run `cargo case-study`");
    }
    Ok(())
}

/// Each diff starts where the last one ended, so that no change is skipped or shown early.
#[test]
fn the_text_shows_every_step() -> Result<()> {
    let story = read("docs/case-study/net.md")? + &text()?;
    let diffs =
        story.lines().filter_map(|line| line.strip_prefix("<!-- diff ")?.strip_suffix(" -->"));
    let mut path = vec!["legacy"];
    for (old, new) in diffs.filter_map(|pair| pair.split_once(' ')) {
        assert_eq!(Some(&old), path.last());
        // These are shown, and then taken back.
        if !["in-legacy", "broken"].contains(&new) {
            path.push(new);
        }
    }
    path.retain(|name| asides::MOVES.iter().all(|aside| aside.0 != *name));
    assert_eq!(path, LADDER.iter().map(|stage| stage.name()).collect_vec());
    Ok(())
}

#[test]
fn the_last_step_is_no_bigger_a_leap_than_the_others() -> Result<()> {
    let code: Vec<_> = LADDER.iter().map(|stage| Code::of(stage.name())).try_collect()?;
    let mut leaps = code.windows(2).map(|pair| diff::size(&pair[0], &pair[1]));
    let last = leaps.next_back().unwrap();
    assert!(Some(last) <= leaps.max());
    Ok(())
}

/// Whether an aside makes the trials of `legacy`: on a few puzzles, or for `.ci/run` on many.
fn passes(name: &str) -> Result<bool> {
    let many = env::var_os("NINEFOLD_MANY_CASES").map(|_| "fixtures/original-runs.csv");
    asides::check(name, many.unwrap_or(kata::PUZZLES), &mut io::sink())
}

#[test]
fn every_move_within_a_step_makes_the_trials_of_legacy() -> Result<()> {
    for (name, _) in asides::MOVES {
        assert!(passes(name)?, "{name}");
    }
    Ok(())
}

/// The text's words depend on these verdicts, so regenerating must not be able to change them.
#[test]
fn the_answers_and_the_slip_pass_or_fail_as_the_text_says() -> Result<()> {
    for name in ["board-before-array", "digits-as-bits", "recursive"] {
        assert!(passes(name)?, "{name}");
    }
    for (name, answers) in
        [("broken", "agree"), ("free-digits-only", "agree"), ("never-erase", "differ")]
    {
        let said = asides::transcript(name)?;
        assert!(said.contains("The trials differ"), "{said}");
        assert!(said.contains(&format!("The answers {answers}")), "{said}");
    }
    Ok(())
}

/// The types and functions of the three crates that the text draws on. A function with a one-word
/// name is left out, since a variable or the standard library may have it too.
fn our_names() -> Result<HashSet<String>> {
    let mut names = HashSet::new();
    for folder in ["crates/core/src", "crates/legacy/src", "crates/stages/src"] {
        for entry in fs::read_dir(in_repository(folder))? {
            let file = format!("{folder}/{}", entry?.file_name().display());
            if in_repository(&file).is_file() {
                let code = Code::of(&file)?;
                let is_associated_type = |line: &&String| line.starts_with("    type ");
                let lines = code.lines().iter().filter(|line| !is_associated_type(line));
                names.extend(lines.filter_map(|line| declared(line)).map(String::from));
            }
        }
    }
    names.retain(|name| name.contains(|it: char| it == '_' || it.is_uppercase()));
    // The text meets these as the standard library's methods and as a field, not as our functions.
    names.retain(|name| !["into_iter", "is_empty", "possible_values"].contains(&name.as_str()));
    Ok(names)
}

/// The first of these names that a listing or a diff uses before one has declared it, or the
/// prose has set it in bold.
fn first_unshown<'a>(text: &'a str, names: &HashSet<String>) -> Option<&'a str> {
    let mut shown = HashSet::new();
    for section in text.split(END) {
        let (prose, part) = section.split_once("<!-- ").unwrap_or((section, ""));
        shown.extend(prose.split("**`").skip(1).filter_map(|bold| words(bold).next()));
        let code = part.lines().skip_while(|line| !matches!(*line, "```rust" | "```diff"));
        let lines = code.map(|line| line.trim_start_matches(['+', '-']));
        shown.extend(lines.clone().filter_map(declared));
        let mut used = lines.flat_map(words).filter(|&word| names.contains(word));
        if let Some(name) = used.find(|name| !shown.contains(name)) {
            return Some(name);
        }
    }
    None
}

#[test]
fn no_listing_uses_a_name_before_the_text_has_shown_it() -> Result<()> {
    let (text, names) = (text()?, our_names()?);
    // The opening shows the end, on purpose.
    let (_, story) = text.split_once("\n## The search\n").unwrap();
    assert_eq!(first_unshown(story, &names), None);

    let less_a_definition = story.replacen("**`BoxIndex`**", "", 1);
    assert_eq!(first_unshown(&less_a_definition, &names), Some("BoxIndex"));
    Ok(())
}

#[test]
fn every_link_leads_to_a_file() -> Result<()> {
    for page in PAGES.into_iter().chain(["docs/kata/README.md", "docs/kata/teacher/README.md"]) {
        let text = read(page)?;
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            assert!(in_repository(page).with_file_name(target).exists(), "{page}: {target}");
        }
    }
    Ok(())
}

#[test]
fn the_types_are_as_small_as_step_8_says() {
    assert_eq!([size_of::<Spot>(), size_of::<Option<Digit>>(), size_of::<Board>()], [1, 1, 81]);
}

#[test]
fn the_recorded_runs_show_a_crash_on_no_solution() -> Result<()> {
    let crashing = Stage::new("crashing", "", |puzzle, observe| {
        let outcome = LADDER[LADDER.len() - 1].solve(puzzle, observe);
        assert_ne!(outcome, Outcome::NoSolution, "it backs up past the head");
        outcome
    });
    let puzzles = Puzzles::read(&in_repository(""), &["fixtures/original-runs.csv"])?;
    let error = net::check(crashing, &puzzles, &mut io::sink()).unwrap_err();
    assert!(error.to_string().starts_with("crashing panicked on "), "{error}");
    Ok(())
}

#[test]
fn an_excerpt_of_an_item_that_is_gone_is_an_error() -> Result<()> {
    let error =
        excerpt::render(&Code::of("cursor")?, &["enter", "leave"], Detail::Whole).unwrap_err();
    assert_eq!(error.to_string(), "nothing is called `leave`");
    Ok(())
}

#[test]
fn a_broken_move_is_caught_though_its_answer_is_right() -> Result<()> {
    let (broken, empty) = (Stage::new("broken", "", broken::solve), Board::EMPTY.validate()?);
    let original = Trace::record(LADDER[0], &empty, u64::MAX);
    assert_eq!(Trace::record(broken, &empty, u64::MAX).outcome(), original.outcome());
    assert_eq!(
        original.check(broken).unwrap_err().to_string(),
        "trial 81 differs: in legacy, r2c7=8 clashes; in broken, r2c7=9 clashes"
    );
    Ok(())
}
