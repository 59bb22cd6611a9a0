//! Does a line that is to be skipped hold less than a board?

/// Whether 81 cells follow one another, with digits enough for a puzzle. They may be of any
/// script, and may touch or have one kind of character between them.
pub(crate) fn holds_a_board(line: &[u8]) -> bool {
    const FEWEST_GIVENS: usize = 17;
    if line.len() < 81 {
        return false;
    }
    let is_blank = |c: char| ".0_-*xX?·•□．０".contains(c);
    let is_board = |cells: &[char]| {
        cells.len() >= 81 && cells.iter().filter(|&&c| !is_blank(c)).count() >= FEWEST_GIVENS
    };
    let has_board = |text: &[char]| text.split(|&c| !c.is_numeric() && !is_blank(c)).any(is_board);
    let text = String::from_utf8_lossy(line);
    // A field of more or less than one character is no cell, and ends the run.
    let as_cell = |field: &str| field.trim().parse().unwrap_or(' ');
    has_board(&text.chars().collect::<Vec<_>>())
        || [',', ';', '\t', ' ']
            .into_iter()
            .any(|by| has_board(&text.split(by).map(as_cell).collect::<Vec<_>>()))
}
