//! The public collections, whose numbers of different puzzles are known.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use ninefold_core::Board;
use pretty_assertions::assert_eq;

use crate::{Transform, canonical};

/// The first board on each line that has one.
fn corpus(name: &str) -> Vec<Board> {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/corpora").join(name);
    let text = fs::read_to_string(path).unwrap();
    let boards =
        text.lines().map(|line| line.split([' ', ',']).find_map(|field| field.parse().ok()));
    boards.flatten().collect()
}

#[test]
#[ignore = "needs ../shared"]
fn shared_corpora_have_their_known_classes_however_they_are_shuffled() {
    let corpora = [
        ("17-clue.txt", 49_158),
        ("exchange-diabolical.txt", 39_719),
        ("forum-hardest-11.txt", 48_766),
        ("hardest-375.txt", 375),
        ("qqwing-levels.csv", 4_000),
        ("serg-multiple.txt", 9_979),
        ("top1465.txt", 1_464),
    ];
    for (name, classes) in corpora {
        let boards = corpus(name);
        let forms = boards.iter().map(canonical).collect_vec();
        assert_eq!(forms.iter().unique().count(), classes, "{name}");
        for (row, (board, form)) in (0..).zip(boards.iter().zip(forms)) {
            assert_eq!(canonical(&Transform::draw(1, row, 0).apply(board)), form, "{board}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_17_clue_puzzles_are_stored_in_minlex_form_but_for_1505() {
    let boards = corpus("17-clue.txt");
    assert_eq!(boards.iter().filter(|&board| canonical(board).board < *board).count(), 1_505);
}
