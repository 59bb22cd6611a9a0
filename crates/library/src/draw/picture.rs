//! A board, or a step on its pencil marks, as an SVG image.

use std::fmt;

use crate::{Board, Candidate, Candidates, Spot, Step};

/// The side of a spot, in pixels. Each of its marks gets a ninth.
const SIDE: usize = 42;
const MARK: usize = SIDE / 3;
/// Room for the thick line round the board.
const EDGE: usize = 2;

const INK: &str = "#222";
const FOUND: &str = "#1a5fb4";
const UNIT: &str = "#fdf6dc";
const PATTERN: &str = "#ffd966";
const PLACED: &str = "#8fd9a0";
const ELIMINATED: &str = "#ffa8a0";

/// A picture for a notebook or a page. It prints as one `<svg>` element.
///
/// ```
/// let board = format!("{:.<81}", "53..7").parse()?;
/// assert_eq!(ninefold::draw::Picture::new(&board).to_string().matches("<text").count(), 3);
/// # Ok::<(), ninefold::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    board: &'a Board,
    givens: &'a Board,
    step: Option<(&'a Step, &'a Candidates)>,
}

impl<'a> Picture<'a> {
    /// Just the digits.
    pub const fn new(board: &'a Board) -> Self {
        Self { board, givens: board, step: None }
    }

    /// A step on the marks that it was found in: its pattern in yellow, what it places
    /// in green, and what it eliminates in red and struck through.
    pub const fn of_step(step: &'a Step, before: &'a Candidates) -> Self {
        Self { step: Some((step, before)), ..Self::new(before.board()) }
    }

    /// Says which digits were given. The others are blue.
    pub const fn givens(self, givens: &'a Board) -> Self {
        Self { givens, ..self }
    }

    fn digits(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.filled().try_for_each(|(spot, digit)| {
            let [x, y] = corner(spot).map(|edge| edge + SIDE / 2);
            let ink = if self.givens[spot].is_some() { INK } else { FOUND };
            write!(
                f,
                r#"<text x="{x}" y="{y}" dy=".35em" font-size="26" fill="{ink}">{digit}</text>"#
            )
        })
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = 9 * SIDE + 2 * EDGE;
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{size}" viewBox="0 0 {size} {size}" role="img" aria-label="{}" font-family="sans-serif" text-anchor="middle">"#,
            self.board
        )?;
        // A notebook may be dark.
        write!(f, r#"<rect width="{size}" height="{size}" fill="white"/>"#)?;
        self.step.map_or(Ok(()), |(step, before)| marks(f, step, before))?;
        self.digits(f)?;
        lines(f)?;
        f.write_str("</svg>")
    }
}

const fn corner(spot: Spot) -> [usize; 2] {
    [EDGE + spot.column() * SIDE, EDGE + spot.row() * SIDE]
}

fn lines(f: &mut fmt::Formatter<'_>) -> fmt::Result {
    (0..=9).try_for_each(|line| {
        let (at, length) = (EDGE + line * SIDE, 9 * SIDE);
        let width = if line % 3 == 0 { 2.0 } else { 0.5 };
        write!(f, r#"<path d="M{at} {EDGE}v{length}M{EDGE} {at}h{length}" stroke="{INK}" stroke-width="{width}" stroke-linecap="square"/>"#)
    })
}

fn marks(f: &mut fmt::Formatter<'_>, step: &Step, before: &Candidates) -> fmt::Result {
    let highlights = step.highlights(before);
    for [x, y] in highlights.units.iter().flat_map(|unit| unit.spots()).map(corner) {
        write!(f, r#"<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" fill="{UNIT}"/>"#)?;
    }
    let roles = [
        (PLACED, step.placements()),
        (ELIMINATED, step.eliminations()),
        (PATTERN, &highlights.candidates),
    ];
    for spot in Spot::ALL {
        for candidate in before.at(spot).into_iter().map(|digit| Candidate { spot, digit }) {
            let role = roles.iter().find(|(_, members)| members.contains(&candidate));
            mark(f, candidate, role.map(|&(colour, _)| colour))?;
        }
    }
    Ok(())
}

fn mark(
    f: &mut fmt::Formatter<'_>,
    Candidate { spot, digit }: Candidate,
    colour: Option<&str>,
) -> fmt::Result {
    let ([left, top], radius) = (corner(spot), MARK / 2);
    let (x, y) =
        (left + digit.index() % 3 * MARK + radius, top + digit.index() / 3 * MARK + radius);
    if let Some(colour) = colour {
        write!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)?;
    }
    let struck = if colour == Some(ELIMINATED) { r#" text-decoration="line-through""# } else { "" };
    write!(
        f,
        r#"<text x="{x}" y="{y}" dy=".35em" font-size="11" fill="{INK}"{struck}>{digit}</text>"#
    )
}
