//! What is left of a puzzle, as groups of candidates. In each group exactly one is true.
//!
//! There is a group for each blank spot, and one for each digit that a row, a column or a box
//! still lacks. So a candidate is in four.

use crate::Board;
use crate::bits::ones;
use crate::literal::Literal;
use crate::singles::Blank;

/// A candidate's place in one group.
#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub(crate) group: u16,
    pub(crate) place: u8,
}

/// A digit that a spot may take.
pub(crate) struct Candidate {
    pub(crate) spot: u16,
    pub(crate) digit: u8,
    pub(crate) seats: [Seat; 4],
}

pub(crate) struct Rules {
    pub(crate) candidates: Vec<Candidate>,
    /// How many members each group has. One that the givens have settled has none.
    pub(crate) lengths: Vec<u8>,
    /// The members of all groups, each with room for as many as there are digits.
    members: Vec<Literal>,
    side: usize,
}

impl Rules {
    pub(crate) fn of(board: &Board, blanks: &[Blank]) -> Self {
        let (side, spots) = (board.size.side(), board.size.spots());
        let (lengths, members) = (vec![0; 4 * spots], vec![Literal::default(); 4 * spots * side]);
        let mut rules = Self { candidates: Vec::new(), lengths, members, side };
        for &Blank { spot, units, candidates } in blanks {
            for digit in ones(candidates) {
                let [row, column, own_box] = units.map(|unit| usize::from(unit) * side + digit);
                let own_spot = 3 * spots + usize::from(spot);
                let seats = [own_spot, row, column, own_box].map(|group| rules.seat_next(group));
                rules.candidates.push(Candidate { spot, digit: digit as u8 + 1, seats });
            }
        }
        rules
    }

    /// Makes the next candidate a member of this group.
    fn seat_next(&mut self, group: usize) -> Seat {
        let place = self.lengths[group];
        self.members[group * self.side + usize::from(place)] = Literal::of(self.candidates.len());
        self.lengths[group] += 1;
        Seat { group: group as u16, place }
    }

    pub(crate) fn member(&self, group: u16, place: usize) -> Literal {
        self.members[usize::from(group) * self.side + place]
    }

    pub(crate) fn members(&self, group: u16) -> &[Literal] {
        let group = usize::from(group);
        &self.members[group * self.side..][..self.lengths[group].into()]
    }

    pub(crate) fn seats(&self, literal: Literal) -> [Seat; 4] {
        self.candidates[literal.candidate()].seats
    }
}
