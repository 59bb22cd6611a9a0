//! The lookup tables, and the three unit checks.
//!
//! They are public so that the refactoring stages can share them.

/// The spots in row order, as the strings `"00"` to `"88"`.
pub fn board_index_table() -> Vec<String> {
    (0..81).map(|index| format!("{}{}", index / 9, index % 9)).collect()
}

/// Parses a spot's string back into its row and column.
///
/// # Panics
///
/// If the string is not from [`board_index_table`].
pub fn row_and_column(board_spot: &str) -> (usize, usize) {
    let number = |text: &str| text.parse().expect("a spot is two digits");
    (number(&board_spot[..1]), number(&board_spot[1..]))
}

/// The nine spots of each box.
pub struct BoxIndex {
    boxes: Vec<Vec<String>>,
}

impl BoxIndex {
    /// Sorts the 81 spots into their boxes.
    #[expect(clippy::new_without_default, reason = "an empty index would be no use")]
    pub fn new() -> Self {
        let mut boxes = vec![Vec::new(); 9];
        for board_spot in board_index_table() {
            let (row, column) = row_and_column(&board_spot);
            boxes[row / 3 * 3 + column / 3].push(board_spot);
        }
        Self { boxes }
    }

    /// Whether the box that holds this spot repeats no digit.
    pub fn is_box_valid(&self, board: &[Vec<char>], board_spot: &str) -> bool {
        has_no_repeat(self.find_box(board_spot).iter().map(|spot| {
            let (row, column) = row_and_column(spot);
            board[row][column]
        }))
    }

    fn find_box(&self, board_spot: &str) -> &[String] {
        let holds_spot = |spots: &&Vec<String>| spots.iter().any(|spot| spot == board_spot);
        self.boxes.iter().find(holds_spot).expect("every spot is in a box")
    }
}

/// Whether the row repeats no digit.
pub fn is_row_valid(board: &[Vec<char>], row: usize) -> bool {
    has_no_repeat(board[row].iter().copied())
}

/// Whether the column repeats no digit.
pub fn is_column_valid(board: &[Vec<char>], column: usize) -> bool {
    has_no_repeat(board.iter().map(|row| row[column]))
}

/// Crosses each digit off a fresh list, and fails on one that is already gone.
fn has_no_repeat(unit: impl Iterator<Item = char>) -> bool {
    let mut unseen: Vec<char> = ('1'..='9').collect();
    for value in unit.filter(|&value| value != '0') {
        let Some(place) = unseen.iter().position(|&digit| digit == value) else {
            return false;
        };
        unseen.remove(place);
    }
    true
}
