/// Nine lists of nine characters, with `'0'` for a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SudokuBoard(pub(crate) Vec<Vec<char>>);

impl SudokuBoard {
    /// Reads 81 digits in row order; anything else gives `None`.
    ///
    /// Like the original, it does not mind givens that repeat.
    pub fn parse(digits: &str) -> Option<Self> {
        let characters: Vec<char> = digits.chars().collect();
        let well_formed = characters.len() == 81 && characters.iter().all(char::is_ascii_digit);
        well_formed.then(|| Self(characters.chunks(9).map(<[char]>::to_vec).collect()))
    }
}
