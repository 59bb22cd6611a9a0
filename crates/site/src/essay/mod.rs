//! The case study and the kata's instructions, from the Markdown in `docs`.

mod links;
mod marks;

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::{Context, Result};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use self::links::{PAGES, Page, Target};
use crate::files::{escape, read};

/// Three parts of the site's HTML.
#[derive(Default)]
pub(crate) struct Essay {
    /// A link to each section of the case study, as the items of a list.
    pub(crate) contents: String,
    /// An article for each page.
    pub(crate) pages: String,
    /// A template for each source file that those show.
    pub(crate) sources: String,
}

pub(crate) fn render() -> Result<Essay> {
    let (mut essay, mut sources) = (Essay::default(), BTreeSet::new());
    for page in &PAGES {
        let text = read(page.path)?;
        let mut events: Vec<_> = Parser::new_ext(&text, Options::ENABLE_TABLES).collect();
        name_headings(page, &mut events, &mut essay.contents)?;
        let events = adapt(page, events, &mut sources).context(page.path)?;
        write!(essay.pages, r#"<article id="{}">"#, page.id)?;
        html::push_html(&mut essay.pages, events.into_iter());
        essay.pages += "</article>\n";
    }
    for path in sources {
        let text = escape(&read(&path)?);
        writeln!(essay.sources, r#"<template data-path="{path}">{text}</template>"#)?;
    }
    Ok(essay)
}

/// Gives each heading its id, and lists the case study's sections in the `contents`.
fn name_headings(page: &Page, events: &mut [Event], contents: &mut String) -> Result<()> {
    for start in 0..events.len() {
        let [Event::Start(Tag::Heading { level, id, .. }), rest @ ..] = &mut events[start..] else {
            continue;
        };
        let title = title(rest);
        let anchor = page.anchor(&title);
        if *level == HeadingLevel::H2 && page.is_main() {
            writeln!(contents, r##"<li><a href="#{anchor}">{}</a></li>"##, escape(&title))?;
        }
        *id = Some(anchor.into());
    }
    Ok(())
}

/// The text of the heading that these events start in.
fn title(events: &[Event]) -> String {
    let inside = events.iter().take_while(|it| !matches!(it, Event::End(TagEnd::Heading(_))));
    let texts = inside.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(&**text),
        _ => None,
    });
    texts.collect()
}

/// Points links into the site, and turns the generator's comments into places for controls.
/// The files that are to be shown join the `sources`.
fn adapt<'a>(
    page: &Page,
    events: Vec<Event<'a>>,
    sources: &mut BTreeSet<String>,
) -> Result<Vec<Event<'a>>> {
    let (mut link_end, mut part_end) = ("", "");
    let adapt = |event| {
        let html = match &event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                let target = page.resolve(dest_url);
                if let Target::Source(path) = &target {
                    sources.insert(path.clone());
                }
                let start;
                (start, link_end) = target.tags();
                start
            }
            Event::End(TagEnd::Link) => link_end.to_owned(),
            Event::Html(html) if html.trim() == marks::END => part_end.to_owned(),
            Event::Html(html) if html.starts_with("<!--") => {
                let start;
                (start, part_end) = marks::tags(html, sources)?;
                start
            }
            _ => return Ok(event),
        };
        Ok(Event::InlineHtml(html.into()))
    };
    events.into_iter().map(adapt).collect()
}
