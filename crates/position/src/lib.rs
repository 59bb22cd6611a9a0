//! A player's [`Position`]: givens, entered digits and candidates.

use std::{array, fmt};

use ninefold_core::{Board, Digit, DigitSet, Spot};

/// A puzzle part of the way through: its givens, the digits entered since, and
/// the candidates that remain. Any of them may be wrong.
///
/// It prints on one line, in a spelling that reads back.
///
/// ```
/// use ninefold_core::{Board, Digit, Spot};
/// use ninefold_position::Position;
///
/// let mut position = Position::from(format!("{:.<81}", "53").parse::<Board>()?);
/// position.enter(Spot::ALL[2], Digit::ALL[3]);
/// position.strike(Spot::ALL[3], Digit::ALL[8]);
/// assert_eq!(position.to_string(), format!(":0000:x:53+4{}:914::", ".".repeat(78)));
/// # Ok::<(), ninefold_core::ParseBoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    givens: Board,
    entered: Board,
    /// As they were written. A spot that nobody has marked has all nine.
    marks: [DigitSet; 81],
}

impl Position {
    /// Pencil marks alone. They do not tell givens from entered digits, so each
    /// spot with one candidate counts as given.
    pub fn of_marks(marks: [DigitSet; 81]) -> Self {
        Self { givens: marks.map(DigitSet::single).into(), entered: Board::EMPTY, marks }
    }

    /// The digits that came with the puzzle.
    pub const fn givens(&self) -> &Board {
        &self.givens
    }

    /// The digits that the player has entered.
    pub const fn entered(&self) -> &Board {
        &self.entered
    }

    /// The grid as the player sees it: the givens, and the entered digits over them.
    pub fn board(&self) -> Board {
        Spot::ALL.map(|spot| self.entered[spot].or(self.givens[spot])).into()
    }

    /// What each spot may hold, going by what is written at that spot alone.
    pub fn allowed(&self) -> [DigitSet; 81] {
        Spot::ALL.map(|spot| match (self.givens[spot], self.entered[spot]) {
            (None, None) => self.marks[spot.index()],
            (Some(_), Some(_)) => DigitSet::EMPTY,
            (given, entered) => given.or(entered).into(),
        })
    }

    /// The candidates that are gone though no digit on the board rules them out.
    pub fn struck(&self) -> impl Iterator<Item = (Spot, Digit)> {
        let board = self.board();
        let blanks = Spot::ALL.into_iter().filter(move |&spot| board[spot].is_none());
        blanks.flat_map(move |spot| {
            let gone = board.free_digits(spot) - self.marks[spot.index()];
            gone.into_iter().map(move |digit| (spot, digit))
        })
    }

    /// Whether it says more than its givens do.
    pub fn has_progress(&self) -> bool {
        self.entered != Board::EMPTY || self.struck().next().is_some()
    }

    /// Its marks, if they are all that it has, as after [`Position::of_marks`].
    pub fn as_marks(&self) -> Option<&[DigitSet; 81]> {
        (*self == Self::of_marks(self.marks)).then_some(&self.marks)
    }

    /// Whether a full grid obeys the rules, and keeps to all of the position.
    pub fn is_solved_by(&self, grid: &Board) -> bool {
        let allowed = self.allowed();
        grid.solves(&self.givens)
            && grid.filled().all(|(spot, digit)| allowed[spot.index()].contains(digit))
    }

    /// Writes a digit, whatever the rules say. Writing a given again changes nothing.
    pub fn enter(&mut self, spot: Spot, digit: Digit) {
        self.entered[spot] = Some(digit).filter(|&digit| self.givens[spot] != Some(digit));
    }

    /// Rubs out an entered digit. Its spot gets every candidate back, and its peers that digit.
    pub fn erase(&mut self, spot: Spot) {
        if let Some(digit) = self.entered[spot].take() {
            self.marks[spot.index()] = DigitSet::ALL;
            spot.peers().iter().for_each(|&peer| self.restore(peer, digit));
        }
    }

    /// Strikes a candidate out.
    pub fn strike(&mut self, spot: Spot, digit: Digit) {
        self.marks[spot.index()].remove(digit);
    }

    /// Puts a candidate back.
    pub fn restore(&mut self, spot: Spot, digit: Digit) {
        self.marks[spot.index()].insert(digit);
    }

    /// The same digits and candidates, as a game of the puzzle with these `givens`.
    /// Every other digit counts as entered.
    pub fn over(&self, givens: &Board) -> Self {
        let board = self.board();
        let is_open = |at: usize| board.as_array()[at].or(givens.as_array()[at]).is_none();
        let marks = array::from_fn(|at| if is_open(at) { self.marks[at] } else { DigitSet::ALL });
        let mut game = Self { marks, ..Self::from(*givens) };
        board.filled().for_each(|(spot, digit)| game.enter(spot, digit));
        game
    }
}

/// The start of the puzzle with these givens.
impl From<Board> for Position {
    fn from(givens: Board) -> Self {
        Self { givens, entered: Board::EMPTY, marks: [DigitSet::ALL; 81] }
    }
}

/// Pencil marks alone print as nine characters for each spot. Anything else prints as
/// `HoDoKu` writes it: `+` before an entered digit, then each struck digit, row and column.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(marks) = self.as_marks() {
            let nine = |digits: &DigitSet| {
                Digit::ALL.map(|own| if digits.contains(own) { own.to_char() } else { '.' })
            };
            return f.write_str(&marks.iter().flat_map(nine).collect::<String>());
        }
        let cell = |spot| match (self.entered[spot], self.givens[spot]) {
            (Some(entered), _) => format!("+{entered}"),
            (None, given) => given.map_or('.', Digit::to_char).into(),
        };
        let deletion = |(spot, digit): (Spot, Digit)| {
            format!("{digit}{}{}", spot.row() + 1, spot.column() + 1)
        };
        let deletions: Vec<_> = self.struck().map(deletion).collect();
        write!(f, ":0000:x:{}:{}::", Spot::ALL.map(cell).concat(), deletions.join(" "))
    }
}

/// A position is serialized as it prints.
#[cfg(feature = "serde")]
impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
