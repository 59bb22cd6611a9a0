//! Where in a reply its answer is.

use super::markup::{Tag, split_at_tag};

/// What stands in the last `<answer>` or `\boxed{}`, or else after the last `Answer:`.
/// One that is not closed runs to the end.
pub(super) fn last_marked(text: &str) -> Option<&str> {
    let (mut tagged, mut later) = (None, text);
    let is_answer = |tag: Tag| tag.is_named("answer") || tag.is_named("final_answer");
    while let Some((_, _, after)) = split_at_tag(later, |tag| is_answer(tag) && !tag.is_closing) {
        tagged = Some(split_at_tag(after, is_answer).map_or(after, |(inside, ..)| inside));
        later = after;
    }
    let mut boxes = later.rmatch_indices(r"\boxed").map(|(at, name)| &later[at + name.len()..]);
    let last = boxes.find_map(|rest| rest.trim_start().strip_prefix('{')).map(up_to_its_brace);
    last.or(tagged).or_else(|| after_label(text))
}

/// What follows the last label such as `**Final answer**:`. Words there may point back to
/// "the grid above", so a label with any lower-case letter after it marks nothing.
fn after_label(text: &str) -> Option<&str> {
    let lower_case = text.to_ascii_lowercase();
    let is_label =
        |at: usize| lower_case[..at].trim_end_matches(['"', '\'', '*', ' ']).ends_with("answer");
    let (colon, _) = text.rmatch_indices(':').find(|it| is_label(it.0))?;
    Some(&text[colon + 1..]).filter(|rest| !rest.contains(char::is_lowercase))
}

/// The text up to the first `}` that it did not open itself.
fn up_to_its_brace(text: &str) -> &str {
    let (mut depth, mut is_escaped) = (1_usize, false);
    let end = text.bytes().position(|byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'{' => depth += 1,
            b'}' => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    end.map_or(text, |end| &text[..end])
}
