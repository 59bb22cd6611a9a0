//! Grids with a row lost, added or spoilt, which must not be misread or shift the others.

use itertools::{Itertools, iproduct};
use ninefold_formats::read::Note;
use pretty_assertions::assert_eq;

use super::grids::{each, ruled, with_row, without_line};
use crate::support::{
    A, B, C, SA, SB, SC, assert_cause, assert_reads, cells, few_or_many, grid, outline, read, rows,
    some,
};

#[test]
fn a_header_does_not_make_up_for_a_lost_row() {
    let ruler = "0,1,2,3,4,5,6,7,8\n";
    let [a, b] = [A, B].map(|board| grid(board, "0", ","));
    let (short, zeros) = (without_line(&a, 8), "0,0,0,0,0,0,0,0,0\n".repeat(8));
    assert_cause(format!("{ruler}{short}"), "9 rows, not 8");
    assert_reads(&[
        (format!("{ruler}{short}{ruler}{b}{ruler}{a}"), "! B A"),
        (format!("{ruler}{a}{ruler}{zeros}{ruler}{b}"), "A ! B"),
        ("1,2,3,4,5,6,7,8,9\n".repeat(9), &"123456789".repeat(9)),
    ]);
}

#[test]
fn an_extra_row_does_not_make_up_for_a_lost_one() {
    let boards = || [SA, SB, SC].into_iter().cycle().take(20);
    let mut lines = boards().flat_map(|board| rows(board, "0", "")).collect_vec();
    lines.insert(18 * 9 + 4, lines[18 * 9 + 4].clone());
    lines.remove(9 + 4);
    let mut expected = ["SA", "SB", "SC"].into_iter().cycle().take(20).collect_vec();
    (expected[1], expected[18]) = ("!", "!");
    assert_reads(&[(lines.join("\n"), &expected.join(" "))]);

    let invalid =
        iproduct!(0..9, [A, B, C]).map(|(row, b)| with_row(b, row, "55.......")).collect_vec();
    let file = invalid.iter().map(|board| grid(board, "0", "")).collect();
    assert_reads(&[(file, &invalid.join(" "))]);
}

#[test]
fn a_grid_with_an_unknown_blank_is_an_attempt() {
    let [a, c] = [A, C].map(|board| grid(board, ".", ""));
    for (blank, gap) in iproduct!(["?", "o", "O", "·", "#"], ["", "\n"]) {
        let b = grid(B, blank, "");
        assert_reads(&[(format!("{a}{gap}{b}{gap}{c}"), "A ! C")]);
    }
    assert_cause(grid(B, "?", ""), "neither a digit nor a blank");
}

#[test]
fn only_empty_cells_are_padded() {
    let ragged = each(A, "", ",", |i, row| row[..row.len() - usize::from(i == 1)].to_owned());
    let padded = with_row(A, 1, &format!("{}.", &A[9..17]));
    let batch = read(ragged);
    assert_eq!(batch.records[0].board, Ok(padded.parse().unwrap()));
    assert!(matches!(batch.records[0].note, None | Some(Note::Padded(1))));

    let trimmed = read(each(A, "", ",", |_, row| format!("{},", row.trim_end_matches(','))));
    let short = rows(A, ".", "").iter().filter(|row| row.ends_with("..")).count();
    assert_eq!(trimmed.records[0].note, Some(Note::Padded(short as u8)));

    let shorten = |cut| move |i, row: &str| row[if i == 2 { cut } else { 0 }..].to_owned();
    assert_cause(each(A, "0", ",", shorten(2)), "line 3: a row has 9 cells, not 8 (");
    assert_cause(each(A, "0", "", shorten(2)), "not 7; leading zeros");
    assert_cause(each(A, ".", "", shorten(1)), "not 8 (");
    assert_cause(each(SA, "", ",", shorten(2)), "not 8");
    assert_cause(each(A, "0", ",", |i, row| shorten(2)(i, row) + ","), "not 8");
    assert_cause(
        each(A, "", ",", |i, r| format!("{}{r}", if i == 2 { "," } else { "" })),
        "not 10",
    );
}

#[test]
fn a_damaged_grid_does_not_shift_the_others() {
    let mut cases = Vec::new();
    for (blank, between) in [("0", ""), ("0", ","), ("", ","), (".", " ")] {
        let [a, b, c] = [A, B, C].map(|board| grid(board, blank, between));
        for row in 0..9 {
            let short = without_line(&b, row);
            let stray = grid(&with_row(B, row, "1.3.z.7.."), blank, between);
            let junk = each(B, blank, between, |i, r| if i == row { "oops" } else { r }.to_owned());
            let long =
                each(B, blank, between, |i, r| [r].repeat(1 + usize::from(i == row)).join("\n"));
            for bad in [&short, &stray, &junk, &long] {
                cases.push((format!("{a}\n{bad}\n{c}"), "A ! C"));
                cases.push((format!("One\n{bad}Two\n{bad}Three\n{c}"), "! ! C"));
            }
            cases.push((format!("{a}{stray}{c}"), "A ! C"));
        }
        cases.push((format!("{a}\n{}", rows(B, blank, between)[..2].join("\n")), "A !"));
        cases.push((format!("{a}\n{}", rows(B, blank, between)[0]), "A !"));
    }
    for rule in ["", "---+---+---"] {
        let [a, b, c] = [A, B, C].map(|board| ruled(board, ".", "", "|", rule));
        for line in [0, 2, 5, 10] {
            cases.push((format!("{a}\n{}\n{c}", without_line(&b, line)), "A ! C"));
        }
    }
    let numbers = each(B, "0", "", |_, row| row.parse::<u32>().unwrap().to_string());
    cases.push((format!("{}{numbers}{}", grid(A, "0", ""), grid(C, "0", "")), "A ! C"));
    assert_reads(&some(cases).collect_vec());
}

#[test]
fn a_long_run_finds_its_step_again() {
    let (count, grids) =
        few_or_many((40, &[0, 17, 39][..]), (800, &[0, 240, 247, 255, 256, 600, 799]));
    let text = [SA, SB].map(|board| grid(board, "0", ",")).concat().repeat(count / 2);
    for &grid in grids {
        let found = outline(&read(without_line(&text, grid * 9 + 4)));
        let expected =
            (0..count).map(|i| if i == grid { "!" } else { ["SA", "SB"][i % 2] }).join(" ");
        assert!(found == expected, "grid {grid}: {found}");
    }
}

#[test]
fn a_repeated_digit_is_not_blamed_on_a_row() {
    let repeating = with_row(B, 4, "55.......");
    let batch = read([A, &repeating, C].map(|board| grid(board, "0", "")).concat());
    assert_eq!(batch.records.iter().map(|record| record.note).collect_vec(), [None; 3]);
}

#[test]
fn a_ruin_says_what_was_seen_and_how_many_lines_it_has() {
    let [a, b] = [A, B].map(|board| grid(board, "", ","));
    assert_cause(format!("{a},,,,,,,,55\n\n{b}"), "line 10: column 9 of the row");
    assert_cause(without_line(&a, 3), "stands for 8 lines");
    assert_cause(format!("{}\n", &cells(A, "0", "")[..80]), "81 cells, not 80");
}

#[test]
fn an_empty_row_that_lost_a_cell_is_noted() {
    let own = grid(&with_row(A, 4, "........."), "", ",").replace("\n,,,,,,,,\n", "\n,,,,,,,\n");
    assert_eq!(read(own).records[0].note, Some(Note::Padded(1)));
}
