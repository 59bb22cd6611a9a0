//! A Sudoku toolkit: read puzzles in almost any layout, then solve, count, rate,
//! explain or generate them.
//!
//! # A five-minute tour
//!
//! A [`Board`] is 81 spots. [`solve`] proves whether its solution is the only
//! one, and no answer is given unchecked.
//!
//! ```
//! use ninefold::{Board, Outcome};
//!
//! let board: Board = "\
//!     .8.27..3.6...8..4.7....6..9\
//!     ....62....2.3.9.5....85....\
//!     8..6....5.7..9...1.5..34.7."
//!     .parse()?;
//! let Outcome::Unique(solution) = ninefold::solve(&board) else { panic!("it has just one") };
//! assert!(solution.to_string().starts_with("489275136"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ## Files
//!
//! [`read()`] takes a path, and [`read_from`] takes bytes. Both work out the layout.
//! A damaged record keeps its place and says what is wrong, and the rest go on.
//!
//! ```
//! use ninefold::read::{Cause, Options};
//!
//! # let puzzle = ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.";
//! let file = format!("id,puzzle\n1,{puzzle}\n2,{}\n", &puzzle[1..]);
//! let records = ninefold::read_from(file.as_bytes(), &Options::default())?;
//! let records = records.collect::<Result<Vec<_>, _>>()?;
//!
//! assert_eq!(records[0].board, Ok(puzzle.parse()?));
//! let malformed = records[1].board.as_ref().unwrap_err();
//! assert_eq!((records[1].line, malformed.kind()), (3, &Cause::Length(80)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ## Many boards
//!
//! The functions whose names end in `_many` take a slice, keep its order, and use as many
//! [`Threads`] as you ask for. Even on one, [`solve_many`] is far quicker than a loop.
//!
//! ```
//! use ninefold::{Status, Threads};
//!
//! let boards = ninefold::read("fixtures/corpus.csv")?.boards()?;
//! let outcomes = ninefold::solve_many(&boards, Threads::all());
//! assert_eq!(outcomes.len(), 100);
//! assert!(outcomes.iter().all(|outcome| Status::from(outcome) == Status::Unique));
//! # Ok::<(), ninefold::ReadError>(())
//! ```
//!
//! ## As a person would
//!
//! [`rate`], [`explain`], [`hint`] and [`audit`] need exactly one solution. Their
//! error, [`Improper`], says why a board has none or several.
//!
//! ```
//! use ninefold::{Board, Count, Improper, Level};
//!
//! # let board: Board = ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.".parse()?;
//! assert_eq!(ninefold::rate(&board)?.level, Level::Easy);
//! let hint = ninefold::hint(&board)?;
//! assert_eq!(hint.steps[0].to_string(), "Every digit but 6 is ruled out at r1c9.");
//! assert!(!ninefold::audit(&board, "r1c9=6 r1c1=9")?.is_sound());
//!
//! assert!(matches!(ninefold::rate(&Board::EMPTY), Err(Improper::Multiple { .. })));
//! assert_eq!(ninefold::count(&Board::EMPTY, 100)?, Count::MoreThan(100));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`why_unsolvable`] finds the given that was mistyped. For a puzzle that is
//! half solved, or made of pencil marks, see [`position`].
//!
//! ## New puzzles
//!
//! A seed gives the same puzzles in every release, on any number of threads.
//! [`print()`] makes a book of them.
//!
//! ```
//! use ninefold::{Level, Symmetry};
//!
//! for made in ninefold::generate(3, 2024).level(Level::Hard).symmetry(Symmetry::Rotate180) {
//!     let board = *made?.puzzle.givens();
//!     assert_eq!(ninefold::rate(&board)?.level, Level::Hard);
//!     println!("{}", ninefold::draw::Grid::new(&board));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ## Comparing solvers
//!
//! [`compare()`] times solvers on the same boards, checks every answer, and says who is at fault.
//!
//! ```
//! use ninefold::Solver;
//!
//! let boards = ninefold::read("fixtures/corpus.csv")?.boards()?;
//! let pessimist = Solver::custom("pessimist", |_puzzle| None);
//! let compared = ninefold::compare(&[Solver::FAST, pessimist]).boards(&boards);
//! assert_eq!(compared.verdict().to_string(), "The solvers disagree on 100 puzzles.");
//! # Ok::<(), ninefold::ReadError>(())
//! ```
//!
//! ## Data sets
//!
//! [`shuffle`] gives equivalent puzzles, and [`canonical`] and [`dedupe`] see through
//! that. [`score`] marks somebody's answer, and [`details`] adds to a rating.
//!
//! ```
//! use ninefold::{Board, Novelty, SameBy, Status, Threads};
//!
//! # let board: Board = ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.".parse()?;
//! let copies: Vec<Board> = ninefold::shuffle(&board, 7, 0).take(2).collect();
//! assert_eq!(ninefold::canonical(&copies[0]), ninefold::canonical(&board));
//! let found = ninefold::dedupe(&copies, &[], SameBy::Class, Threads::all());
//! assert_eq!(found, [Novelty::New, Novelty::Duplicate(0)]);
//! assert_eq!(ninefold::score(&board, &"I give up".into()).status, Status::Unreadable);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ## The search itself
//!
//! [`Cursor`] is the backtracker of the refactoring case study, as an iterator of trials.
//!
//! ```
//! use ninefold::{Board, Cursor, Trial};
//!
//! # let board: Board = ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.".parse()?;
//! let solution = Cursor::new(&board.validate()?).find_map(Trial::solution);
//! assert_eq!(solution.as_ref(), ninefold::solve(&board).answer());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! All are on by default. A library will want `default-features = false`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `serde` | `Serialize` for results, and `Deserialize` for boards, ratings, counts and names |
//! | `xlsx` | Reading and writing workbooks, and the HTML pages in `report` |
//! | `cli` | The `ninefold` command, and `xlsx` |

// It is public only for the binary and the Python package to start, and no part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use ninefold_cli as cli;
#[doc(inline)]
pub use ninefold_library::*;

/// Runs the README's Rust as a test.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
