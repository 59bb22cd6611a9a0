//! Markup is not content: LaTeX, HTML, the labels of rows, and signs that only decorate.
//!
//! Each piece of it leaves nothing, a space or a line break, as it would on the page.
//! So `<b>4</b>57<br>` and `\mathbf{4}57\\` are both `457` and a line break.

use std::iter;

use crate::read::spelling::{ends_word, is_cell};

/// The HTML tags that style a word, and so may stand inside a row such as `4<b>5</b>7`.
const STYLES: [&str; 10] = ["b", "i", "u", "em", "strong", "span", "font", "mark", "code", "tt"];
/// The HTML tags that part the cells of a row. Any other tag parts two lines.
const CELLS: [&str; 2] = ["td", "th"];

/// How many bytes a piece of text takes, and what it leaves.
type Piece<'a> = (usize, &'a str);

/// The text without its markup.
pub(super) fn plain(text: &str) -> String {
    pieces(text).map(|(_, left)| left).collect()
}

/// The rest of the text as it was written, after the first `length` bytes of [`plain`].
pub(super) fn after(text: &str, length: usize) -> &str {
    let (mut taken, mut given) = (0, 0);
    for (width, left) in pieces(text) {
        if given >= length {
            break;
        }
        (taken, given) = (taken + width, given + left.len());
    }
    &text[taken..]
}

fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    iter::from_fn(move || {
        let piece = first_piece(text)?;
        text = &text[piece.0..];
        Some(piece)
    })
}

fn first_piece(text: &str) -> Option<Piece<'_>> {
    let first = text.chars().next()?;
    let as_written = |length: usize| (length, &text[..length]);
    let markup = match first {
        '\\' => Some(command(text)),
        '{' if text.starts_with(r"{\") => Some((1, "")),
        '}' => Some((1, "")),
        '<' => Tag::at_start_of(text).map(|tag| (tag.length, tag.leaves())),
        '&' => entity(text),
        _ if first.is_alphanumeric() => {
            row_label(text).or_else(|| Some(as_written(span(text, char::is_alphanumeric))))
        }
        // `-`, `*` and `_` stay, since only the whole grid shows whether they are its blanks.
        _ if u8::try_from(first).is_ok_and(|byte| is_cell(byte) || ends_word(byte)) => None,
        _ => Some((first.len_utf8(), " ")),
    };
    Some(markup.unwrap_or_else(|| as_written(first.len_utf8())))
}

/// A LaTeX command, up to its content.
fn command(text: &str) -> Piece<'_> {
    // Text that was escaped twice has more backslashes, and `\n` for a line break.
    let slashes = span(text, |it| it == '\\');
    let name = &text[slashes..][..span(&text[slashes..], |it| it.is_ascii_alphabetic())];
    let mut end = slashes + name.len();
    match name.as_bytes() {
        [] if slashes == 1 => return (1, ""),
        [_, ..] if slashes > 2 => return (slashes - 1, "\n"),
        [b'n' | b'r'] | [b'n', b'A'..=b'Z', ..] => return (slashes + 1, "\n"),
        _ => {}
    }
    while let Some(length) = setting(name, &text[end..]) {
        end += length;
    }
    match name {
        "" | "begin" | "end" => (end, "\n"),
        _ if text[end..].starts_with('{') => (end + 1, ""),
        "color" => (end, ""),
        _ => (end, " "),
    }
}

/// The length of a command's next argument, if that is no content: `{red}`, `[2pt]`, `{ccc|ccc}`.
fn setting(command: &str, text: &str) -> Option<usize> {
    let inside = text.strip_prefix(['{', '['])?;
    let inside = &inside[..span(inside, |it| !"{}[]\\".contains(it))];
    let is_word = inside.contains(|it: char| it.is_alphabetic() && !"xX".contains(it));
    let is_setting = command == "cline" || is_word && super::digits(inside) < 9;
    let length = 1 + inside.len();
    (is_setting && text[length..].starts_with(['}', ']'])).then_some(length + 1)
}

/// An HTML entity, such as `&nbsp;`.
fn entity(text: &str) -> Option<Piece<'_>> {
    let name = span(&text[1..], |it| it.is_ascii_alphanumeric() || it == '#');
    (name > 1 && text[1 + name..].starts_with(';')).then_some((name + 2, " "))
}

/// A label such as `Row 3`, `row_3` or `r16`.
fn row_label(text: &str) -> Option<Piece<'_>> {
    let starts_with =
        |name: &&str| text.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
    let name = ["row #", "row ", "row_", "row", "r", "line "].into_iter().find(starts_with)?;
    let number = &text[name.len()..][..span(&text[name.len()..], char::is_alphanumeric)];
    let is_a_row = matches!(number.as_bytes(), [b'0'..=b'9'] | [b'1' | b'2', b'0'..=b'9']);
    is_a_row.then_some((name.len() + number.len(), " "))
}

/// How many bytes at the start of the text are such characters.
fn span(text: &str, is_such: impl Fn(char) -> bool) -> usize {
    text.find(|it| !is_such(it)).unwrap_or(text.len())
}

/// A tag of HTML or XML, such as `<td class="given">` or `</answer>`.
#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    pub(super) is_closing: bool,
    pub(super) length: usize,
}

impl<'a> Tag<'a> {
    pub(super) fn at_start_of(text: &'a str) -> Option<Self> {
        let inside = text.strip_prefix('<')?;
        let inside = &inside[..span(inside, |it| !"<>\n".contains(it))];
        let named = inside.trim_start_matches('/');
        let name = &named[..span(named, |it| it.is_ascii_alphanumeric() || it == '_')];
        let is_tag =
            name.starts_with(char::is_alphabetic) && text[1 + inside.len()..].starts_with('>');
        is_tag.then(|| Self { name, is_closing: inside.starts_with('/'), length: inside.len() + 2 })
    }

    pub(super) fn is_named(self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn leaves(self) -> &'static str {
        let is_among = |names: &[&str]| names.iter().any(|it| self.is_named(it));
        if is_among(&STYLES) {
            ""
        } else if is_among(&CELLS) {
            " "
        } else {
            "\n"
        }
    }
}

/// The first such tag, between the text before it and the text after it.
pub(super) fn split_at_tag(
    text: &str,
    is_such: impl Fn(Tag) -> bool,
) -> Option<(&str, Tag<'_>, &str)> {
    text.match_indices('<').find_map(|(at, _)| {
        let tag = Tag::at_start_of(&text[at..]).filter(|&tag| is_such(tag))?;
        Some((&text[..at], tag, &text[at + tag.length..]))
    })
}
