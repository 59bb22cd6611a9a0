//! A model's thoughts, which are never its answer.

use super::markup::split_at_tag;

/// How some models spell `<think>` and `</think>`.
const OTHER_TAGS: [(&str, &str); 5] = [
    ("[THINK]", "<think>"),
    ("[/THINK]", "</think>"),
    ("◁think▷", "<think>"),
    ("◁/think▷", "</think>"),
    ("seed:think>", "think>"),
];

/// Those of JSON, and of a value as Python prints it.
const QUOTES: [char; 2] = ['"', '\''];

/// Whether a tag or a key such as `think` or `reasoning_content` holds a model's thoughts.
pub(super) fn is_thought(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["think", "thought", "reasoning"].iter().any(|start| name.starts_with(start))
}

/// The reply, less what stands in `<think>`, closed or not.
pub(super) fn without_thoughts(reply: &str) -> String {
    let reply =
        OTHER_TAGS.iter().fold(reply.to_owned(), |text, (own, ours)| text.replace(own, ours));
    let (mut spoken, mut rest) = (String::new(), &*reply);
    while let Some((before, tag, after)) = split_at_tag(rest, |tag| is_thought(tag.name)) {
        if tag.is_closing {
            // The prompt opened this tag, so all that came before was thought.
            spoken.clear();
            rest = after;
        } else {
            spoken.extend([before, "\n"]);
            let end = split_at_tag(after, |it| it.is_closing && it.is_named(tag.name));
            rest = end.map_or("", |(_, _, after)| after);
        }
    }
    without_keyed_thoughts(&(spoken + rest))
}

/// The text, less the value of each key such as `"reasoning"`, in JSON that is too broken to parse.
fn without_keyed_thoughts(mut text: &str) -> String {
    let ends_in_key = |before: &str| {
        let key = before.trim_end().strip_suffix(QUOTES).and_then(|it| it.rsplit_once(QUOTES));
        key.is_some_and(|(_, key)| is_thought(key))
    };
    let mut kept = String::new();
    while let Some((colon, _)) = text.match_indices(':').find(|it| ends_in_key(&text[..it.0])) {
        kept += &text[..=colon];
        text = after_value(&text[colon + 1..]);
    }
    kept + text
}

/// What follows the value that the text starts with. One that is cut off runs to the end.
fn after_value(text: &str) -> &str {
    let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
    let end = text.find(|next| {
        match (quote, next) {
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(_), _) => quote = quote.filter(|&open| open != next),
            (None, _) if QUOTES.contains(&next) => quote = Some(next),
            (None, ',' | '}') if depth == 0 => return true,
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') => depth = depth.saturating_sub(1),
            (None, _) => {}
        }
        false
    });
    end.map_or("", |end| &text[end..])
}
