//! What the name of a column or a key says of its contents.

pub(crate) fn names_puzzle(name: &str) -> bool {
    const NAMES: [&str; 8] =
        ["puzzle", "quiz", "quizze", "question", "problem", "board", "grid", "sudoku"];
    let name = name.trim().trim_start_matches(['#', ' ']).to_ascii_lowercase();
    NAMES.contains(&name.strip_suffix('s').unwrap_or(&name))
}

pub(crate) fn names_solution(name: &str) -> bool {
    mentions(name, &["solution", "answer", "solved"])
}

/// Whether it could hold nothing else, as it ends with the word. `solution_time` only mentions it.
pub(crate) fn names_only_solution(name: &str) -> bool {
    let lower = name.trim().to_ascii_lowercase();
    let lower = lower.strip_suffix('s').unwrap_or(&lower);
    names_solution(name) && (lower.ends_with("solution") || lower.ends_with("answer"))
}

/// Whether it would hold another form of the column `puzzle`, and so gives way to that.
pub(crate) fn names_other_form(name: &str) -> bool {
    name == "canonical" || name.ends_with("_puzzle")
}

/// Whether it would hold rules that classic Sudoku does not have.
pub(crate) fn names_variant(name: &str) -> bool {
    mentions(
        name,
        &[
            "cage",
            "killer",
            "thermo",
            "thermometer",
            "arrows",
            "jigsaw",
            "kropki",
            "sandwich",
            "sandwiches",
        ],
    )
}

/// Whether it would only say something about a puzzle.
pub(crate) fn names_label(name: &str) -> bool {
    const IDS: [&str; 9] = ["", "#", "id", "index", "key", "n", "name", "no", "number"];
    const REMARKS: [&str; 7] =
        ["comment", "difficulty", "level", "note", "rating", "score", "source"];
    let word = name.rsplit([' ', '_']).next().unwrap_or_default().to_ascii_lowercase();
    let word = word.strip_suffix('s').filter(|stem| !stem.is_empty()).unwrap_or(&word);
    IDS.contains(&word) || REMARKS.contains(&word)
}

/// Whether one of these, or its plural, is a whole word of a name such as `y_true` or `theAnswer`.
fn mentions(name: &str, words: &[&str]) -> bool {
    let is_one_word = |a: &u8, b: &u8| {
        a.is_ascii_alphabetic() && b.is_ascii_lowercase()
            || a.is_ascii_uppercase() && b.is_ascii_uppercase()
    };
    let is_known = |word: &[u8]| words.iter().any(|known| known.as_bytes() == word);
    let mut own = name.as_bytes().chunk_by(is_one_word).map(<[u8]>::to_ascii_lowercase);
    own.any(|word| is_known(&word) || word.strip_suffix(b"s").is_some_and(is_known))
}
