//! `cargo site`: writes `target/site/index.html`, which needs no other file.
//!
//! It fills each `{{slot}}` of `page/index.html`. Everything is read when this runs, so an edit
//! of a script, a style or the case study recompiles nothing.

mod engine;
mod essay;
mod files;
mod kata;
mod scripts;

use std::fs;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::files::{escape, in_repository, read};

const PAGE: &str = "target/site/index.html";

/// The page must stay small enough to send by mail.
const MOST_BYTES: usize = 5_000_000;

const STYLES: [&str; 4] = [
    "crates/report/assets/page.css",
    "crates/site/page/site.css",
    "crates/site/page/solve.css",
    "crates/site/page/essay.css",
];

fn main() -> Result<()> {
    let engine = engine::build()?;
    let essay = essay::render()?;
    let slots = [
        ("version", env!("CARGO_PKG_VERSION").to_owned()),
        ("styles", STYLES.into_iter().map(read).collect::<Result<_>>()?),
        ("import-map", scripts::import_map()?),
        ("worker", escape(&(engine.glue + &read("crates/site/page/worker/worker.js")?))),
        ("framed", escape(&scripts::for_frames()?)),
        ("engine", BASE64_STANDARD.encode(engine.gzipped)),
        ("sample", escape(&read("fixtures/sample.csv")?)),
        ("corpus", escape(&read("fixtures/corpus.csv")?)),
        ("kata", BASE64_STANDARD.encode(kata::zip()?)),
        ("contents", essay.contents),
        ("essay", essay.pages),
        ("sources", essay.sources),
    ];
    let page = fill(&read("crates/site/page/index.html")?, &slots)?;
    ensure!(page.len() < MOST_BYTES, "the page has grown to {} bytes", page.len());
    let path = in_repository(PAGE);
    fs::create_dir_all(in_repository("target/site"))?;
    fs::write(&path, &page).with_context(|| format!("cannot write {PAGE}"))?;
    println!("{} ({:.1} MB)", path.display(), page.len() as f64 / 1e6);
    Ok(())
}

/// One pass, so that braces in what is put in are left alone.
fn fill(template: &str, slots: &[(&str, String)]) -> Result<String> {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("}}").context("a slot is not closed")?;
        let slot = slots.iter().find(|slot| slot.0 == name);
        page.extend([&slot.with_context(|| format!("there is no slot {name}"))?.1, rest]);
    }
    Ok(page)
}
