//! The rules, applied to a board as it stands. Nothing here is shared with the search.

use crate::{Board, Size};

/// A digit that stands twice in one row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// The digit.
    pub digit: u8,
    /// `row`, `column` or `box`.
    pub unit: &'static str,
    /// Which of those it is, counting from 1 in reading order.
    pub number: usize,
    /// The places of the two among the board's digits.
    pub spots: [usize; 2],
}

impl Board {
    /// Whether it is full, repeats nothing, and keeps each given of the `puzzle`.
    #[expect(clippy::needless_bitwise_bool, reason = "a branch would stop the vector code")]
    pub fn solves(&self, puzzle: &Self) -> bool {
        let keeps = |(&own, &given): (&u8, &u8)| (own != 0) & ((given == 0) | (given == own));
        self.size == puzzle.size
            && self.digits.iter().zip(&puzzle.digits).fold(true, |all, pair| all & keeps(pair))
            && self.is_valid()
    }

    /// Whether no row, column or box has a digit twice.
    pub fn is_valid(&self) -> bool {
        let (side, mut repeated) = (self.size.side(), 0);
        let mut columns = [0_u32; Size::LONGEST];
        for band in self.digits.chunks(side * self.size.box_rows()) {
            let mut boxes = [0; Size::LONGEST / 2];
            for digits in band.chunks(side) {
                let (mut row, mut column) = (0, 0);
                for seen_in_box in &mut boxes[..self.size.box_rows()] {
                    for _ in 0..self.size.box_columns() {
                        let digit = 1 << digits[column];
                        repeated |= digit & (row | columns[column] | *seen_in_box);
                        row |= digit;
                        columns[column] |= digit;
                        *seen_in_box |= digit;
                        column += 1;
                    }
                }
            }
        }
        // The lowest bit stands for a blank, which may repeat.
        repeated <= 1
    }

    /// Each digit that a unit has had before: those of the rows, the columns, and then the boxes.
    pub fn repeats(&self) -> Vec<Repeat> {
        let (side, rows, columns) =
            (self.size.side(), self.size.box_rows(), self.size.box_columns());
        let mut repeats = Vec::new();
        for (unit, height, width) in [("row", 1, side), ("column", side, 1), ("box", rows, columns)]
        {
            for number in 0..side {
                let (top, left) = (number / height * height, number % height * width);
                let mut firsts = [None; Size::LONGEST + 1];
                for spot in (0..side).map(|at| (top + at / width) * side + left + at % width) {
                    let digit = self.digits[spot];
                    let first = *firsts[usize::from(digit)].get_or_insert(spot);
                    if digit != 0 && first != spot {
                        repeats.push(Repeat {
                            digit,
                            unit,
                            number: number + 1,
                            spots: [first, spot],
                        });
                    }
                }
            }
        }
        repeats
    }
}
