//! Chosen items of a source file. Like `code`, this leans on rustfmt's layout.

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::code::{Code, is_doc};

/// How much of a function or a constant is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Whole,
    /// Its doc comment and its signature.
    Outline,
}

/// The items with these names, in the file's order, and the `impl` round any that has one.
pub(crate) fn render(code: &Code, names: &[&str], detail: Detail) -> Result<String> {
    for &name in names {
        let is_there = code.lines().iter().any(|line| declared(line) == Some(name));
        ensure!(is_there, "nothing is called `{name}`");
    }
    Ok(chosen(code.lines(), names, detail).join("\n\n"))
}

/// The name that this line declares, if it opens an item.
pub(crate) fn declared(line: &str) -> Option<&str> {
    let openings = ["const fn ", "fn ", "const ", "struct ", "enum ", "type "];
    let rest = openings.iter().find_map(|opening| line.trim_start().strip_prefix(opening))?;
    words(rest).next()
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

fn chosen(lines: &[String], names: &[&str], detail: Detail) -> Vec<String> {
    let show = |item: &[String]| {
        let (docs, code) = item.split_at(item.iter().take_while(|line| is_doc(line)).count());
        if let [opening, members @ .., closing] = code
            && opening.starts_with("impl")
        {
            let gap = if detail == Detail::Whole { "\n\n" } else { "\n" };
            let members = chosen(members, names, detail).join(gap);
            return (!members.is_empty()).then(|| format!("{opening}\n{members}\n{closing}"));
        }
        names.contains(&declared(&code[0])?).then(|| match signature(&code[0]) {
            Some(signature) if detail == Detail::Outline => {
                docs.iter().chain([&signature]).join("\n")
            }
            _ => item.join("\n"),
        })
    };
    items(lines).into_iter().filter_map(show).collect()
}

/// Splits lines into items. One ends with a `}` or a `;` at the margin where it began.
fn items(lines: &[String]) -> Vec<&[String]> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = lines.first().map_or(0, |line| indent(line));
    let is_end =
        |line: &String| indent(line) == margin && !is_doc(line) && line.ends_with(['}', ';']);
    let items = lines.split_inclusive(is_end);
    let items = items.map(|item| &item[item.iter().take_while(|line| line.is_empty()).count()..]);
    items.filter(|item| !item.is_empty()).collect()
}

/// The first line of a function or a constant, less its body or its value.
fn signature(line: &str) -> Option<String> {
    let is_outlined = matches!(words(line).next()?, "fn" | "const");
    let (head, _) = line.split_once(" = ").or_else(|| line.rsplit_once(" {"))?;
    is_outlined.then(|| format!("{head};"))
}
