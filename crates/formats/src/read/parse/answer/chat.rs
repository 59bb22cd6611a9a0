//! The reply in a JSON value: a chat, a message, or an object that a model wrote.

use itertools::Itertools;

use super::thoughts::is_thought;
use crate::read::split::{Member, Value, get, too_deep};

/// The roles whose turns are not the model's.
const OTHERS: [&str; 5] = ["user", "human", "system", "developer", "tool"];
/// The keys that say where the answer is, so that nothing beside them counts.
const PLACES: [&str; 5] = ["answer", "final_answer", "content", "choices", "response"];

/// The value that this text spells, if it is an object or a list of them. It may be fenced.
pub(super) fn parse(text: &str) -> Option<Value<'_>> {
    let text = text.trim().trim_matches('`').trim_start_matches("json");
    let has_object = text.trim_start_matches(['[', ' ', '\r', '\n', '\t']).starts_with('{');
    (has_object && too_deep(text).is_none()).then(|| serde_json::from_str(text).ok())?
}

/// The JSON for a value as Python prints it, which is how pandas writes a chat to a CSV file.
pub(super) fn from_python(text: &str) -> Option<String> {
    text.trim_start_matches(['[', ' ']).strip_prefix("{'")?;
    let (mut json, mut quote, mut characters) = (String::new(), None, text.chars());
    while let Some(next) = characters.next() {
        match (quote, next) {
            (None, '\'' | '"') | (Some('\''), '\'') | (Some('"'), '"') => {
                quote = quote.xor(Some(next));
                json.push('"');
            }
            (None, 'N') if characters.by_ref().take(3).eq("one".chars()) => json += "null",
            (None, _) => json.push(next.to_ascii_lowercase()),
            (Some(_), '"') => json += "\\\"",
            (Some(_), '\\') => match characters.next()? {
                '\'' => json.push('\''),
                'x' => json += "\\u00",
                escaped => json.extend(['\\', escaped]),
            },
            (Some(_), _) => json.push(next),
        }
    }
    Some(json)
}

/// The value as text, less its thoughts and every turn but the model's last.
pub(super) fn reply(value: Value) -> String {
    if value.is_scalar() {
        let text = value.text();
        return parse(&text).map_or_else(|| text.to_string(), reply);
    }
    let elements = value.all_elements();
    match value.array_board() {
        Some(Ok(board)) => board.to_string(),
        Some(Err(_)) => value.source().to_owned(),
        None if elements.is_empty() => of_object(&value.members()),
        None if elements.iter().any(|turn| role(&turn.members()).is_some()) => {
            let last = elements.into_iter().rfind(|turn| !is_of_another(&turn.members()));
            last.map(reply).unwrap_or_default()
        }
        None => elements.into_iter().map(reply).join("\n"),
    }
}

fn of_object(members: &[Member]) -> String {
    let is_of_thoughts = get(members, "type").is_some_and(|it| is_thought(&it.text()))
        || get(members, "thought").is_some_and(|it| it.source() == "true");
    if is_of_another(members) || is_of_thoughts {
        return String::new();
    } else if let Some(turn) = get(members, "message").filter(|it| role(&it.members()).is_some()) {
        return reply(turn);
    }
    let spoken = members.iter().filter(|(key, _)| !is_thought(key));
    let texts = spoken.map(|(key, value)| (key.to_lowercase(), reply(*value)));
    // An empty answer is still the answer, but an empty `content` may leave that to a tool call.
    let texts = texts.filter(|(key, text)| !text.is_empty() || key == "answer").collect_vec();
    match PLACES.iter().find_map(|place| texts.iter().rfind(|(key, _)| key == place)) {
        Some((_, text)) => text.clone(),
        // A key may be a row's label, so it stays.
        None => texts.iter().map(|(key, text)| format!("{key}: {text}")).join("\n"),
    }
}

fn role<'a>(turn: &[Member<'a>]) -> Option<Value<'a>> {
    let kind = || get(turn, "type").filter(|it| matches!(&*it.text(), "ai" | "human"));
    get(turn, "role").or_else(|| get(turn, "from")).or_else(kind)
}

fn is_of_another(turn: &[Member]) -> bool {
    role(turn).is_some_and(|role| OTHERS.contains(&role.text().to_lowercase().as_str()))
}
