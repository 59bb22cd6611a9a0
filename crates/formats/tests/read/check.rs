//! The check that accounts for the input, whatever the guessing made of it.

use itertools::Itertools;
use ninefold_core::Board;
use ninefold_formats::read::{Layout, Note, Options, Reader, Record};
use pretty_assertions::assert_eq;

use super::workbooks::workbook;
use crate::support::{A, B, C, cells, column, grid, outline, read, read_with, rows};

const SPACER: &str = ",,,,,,,,\n";

/// The records of a file whose layout was spoiled after it was detected.
fn read_spoiled(file: &str, spoil: fn(&mut Layout)) -> Vec<Record> {
    let mut reader = Reader::new(file.as_bytes(), &Options::default()).unwrap();
    reader.layouts_mut().for_each(spoil);
    let chunks = std::iter::from_fn(|| reader.next_chunk(4096).unwrap());
    chunks.flat_map(|chunk| chunk.parse().records).collect()
}

fn notes(file: impl AsRef<[u8]>) -> Vec<Option<Note>> {
    read(file).records.iter().map(|record| record.note).collect()
}

/// The board with only those spots that are kept.
fn thinned(board: &str, is_kept: impl Fn(usize) -> bool) -> String {
    board.char_indices().map(|(spot, cell)| if is_kept(spot) { cell } else { '.' }).collect()
}

/// Digits on a diagonal, with the first row and column empty. No placing repeats one.
fn loose() -> String {
    (0..81_u8)
        .map(|at| if at > 0 && at % 10 == 0 { char::from(b'0' + at / 10) } else { '.' })
        .collect()
}

#[test]
fn it_catches_a_detector_that_starts_a_column_late() {
    let labelled = ('A'..).zip(rows(A, "", ",")).map(|(label, row)| format!("{label},{row},\n"));
    let file = labelled.collect_vec().concat();
    assert_eq!(read_spoiled(&file, |_| {})[0].note, None);

    let [record] = &read_spoiled(&file, |layout| layout.puzzle[0] += 1)[..] else { panic!() };
    assert!(record.board.as_ref().is_ok_and(|board| board.to_string() != A));
    assert_eq!(record.note, Some(Note::StrayDigit(2)));
}

#[test]
fn it_catches_a_detector_that_takes_a_puzzle_for_the_header() {
    for file in [A, B].map(|board| format!("{}\n", cells(board, "0", ","))) {
        let records = read_spoiled(&file.repeat(2), |layout| layout.header = Some(1));
        assert_eq!(records.iter().map(|record| record.line).collect_vec(), [1, 2]);
    }
}

#[test]
fn a_row_that_was_skipped_as_a_title_is_noted() {
    let lone_last = thinned(A, |spot| spot < 72);
    let mut lines = rows(&lone_last, "", ",");
    lines.insert(4, SPACER.trim().into());
    lines[9] = "2,,,,,,,,".into();
    let file = format!("One,,,,,,,,\n{}\nTwo,,,,,,,,\n{}", lines.join("\n"), grid(B, "", ","));
    assert_eq!(notes(file), [Some(Note::StrayDigit(11)), None]);
}

#[test]
fn numbers_headers_and_labels_need_no_note() {
    let sparse = thinned(A, |spot| spot / 9 != 4);
    let labelled =
        (1..).zip(rows(&sparse, "", ",")).map(|(at, row): (u8, _)| format!("{at},{row}\n"));
    let block = format!(",1,2,3,4,5,6,7,8,9\n{}", labelled.collect::<String>());
    for count in [1, 2, 12] {
        let file = (1..=count).map(|number| format!("{number},,,,,,,,,\n{block}")).join("");
        assert_eq!(notes(file), vec![None; count]);
    }
    assert_eq!(notes(format!("Level,3,,,,,,,\n{}", grid(A, "", ","))), [None]);
}

#[test]
fn a_grid_that_took_in_a_spare_row_is_spaced_unlike_the_others() {
    let titled = |board: &str| format!("Puzzle,,,,,,,,\n{}{SPACER}", grid(board, "", ","));
    let short = titled(&thinned(A, |spot| spot < 72)).replacen(&SPACER.repeat(2), SPACER, 1);
    let records = read([titled(B), titled(C), short, titled(B), titled(C)].concat()).records;
    let is_silent = records.iter().map(|it| it.board.is_ok() && it.note.is_none());
    assert_eq!(is_silent.collect_vec(), [true, true, false, true, true]);

    let long = titled(&thinned(A, |spot| spot / 9 != 4)) + SPACER;
    let file = [titled(B), titled(C), long, titled(B), titled(C)].concat();
    assert_eq!(notes(file), [None, None, Some(Note::Spacing), None, None]);
}

#[test]
fn a_grid_that_could_lie_elsewhere_is_noted() {
    let own = grid(&loose(), "", ",");
    assert_eq!(notes(&own), [None]);
    assert_eq!(notes(format!("{own}{SPACER}{}{SPACER}", grid(A, "", ","))), [None, None]);

    let wide = own.replace('\n', ",\n");
    assert_eq!(notes(&wide), [Some(Note::OtherColumn(2))]);
    assert_eq!(read_with(&wide, &column("1")).unwrap().records[0].note, None);
    assert_eq!(notes(format!("A,B,C,D,E,F,G,H,I,\n{wide}")), [None]);

    let titled = format!("1,,,,,,,,\n{}", grid(&thinned(A, |spot| spot < 72), "", ","));
    let records = read(format!("{SPACER}{titled}")).records;
    assert!(records.iter().all(|it| it.board.is_err() || it.note.is_some()), "{records:?}");
}

#[test]
fn a_first_row_in_any_script_is_no_header() {
    for zero in ['０', '٠', '०'] {
        let foreign =
            |digit: char| char::from_u32(u32::from(zero) + digit.to_digit(10).unwrap_or(0));
        let first: String = A.chars().filter_map(foreign).collect();
        for file in [
            format!("a,{first}\nb,{B}\n"),
            format!("{}\n{}\n", first.chars().join(","), cells(B, "0", ",")),
        ] {
            assert_eq!(outline(&read(&file)), "! B", "{file}");
            let reader = Reader::new(file.as_bytes(), &Options::default()).unwrap();
            assert_eq!(reader.layouts().next().unwrap().header, None);
        }
    }
}

#[test]
fn an_error_value_in_a_cell_is_no_comment() {
    for (junk, column) in [("#N/A", 1), ("#NV", 4), ("#WERT!", 8), ("#", 3)] {
        let mut lines = rows(A, "", "\t");
        let mut row = lines[2].split('\t').collect_vec();
        row[column] = junk;
        lines[2] = row.join("\t");
        let text = lines.join("\n");
        assert_eq!(outline(&read(workbook(&[&text]))), "!", "{junk}");
        assert_eq!(outline(&read(text)), "!", "{junk}");
    }
}

#[test]
fn a_header_needs_no_note_and_excuses_no_other_line() {
    let header = "0.0,1.0,2.0,3.0,4.0,5.0,6.0,7.0,8.0\n";
    let titled = |rows: &str| format!("Puzzle,,,,,,,,\n{header}{rows}");
    let sparse = grid(&thinned(A, |spot| spot / 9 != 4), "", ",");
    assert_eq!(notes(titled(&sparse)), [None]);
    let file = [titled(&sparse), titled(&format!("5,,,,,,,,\n{sparse}")), titled(&sparse)];
    assert_eq!(notes(file.concat()), [None, Some(Note::StrayDigit(14)), None]);
}

#[test]
fn a_repeat_in_one_grid_does_not_vouch_for_the_grid_beside_it() {
    // Eight digits on a diagonal and a 9, so that no cut of its rows repeats one.
    let sparse = loose().replacen('.', "9", 1);
    let beside = |left: &str| {
        let pairs = rows(left, "", ",").into_iter().zip(rows(&sparse, "", ","));
        pairs.map(|(left, right)| format!("{left},,{right}\n")).collect_vec()
    };
    let mut lines = [A, B, C].map(beside).concat();
    lines.remove(4);
    lines.insert(22, lines[22].clone());
    for record in read(lines.concat()).records {
        let is_silent = |board: &&Board| board.validate().is_ok() && record.note.is_none();
        let silent = record.board.iter().find(is_silent).map(Board::to_string);
        assert!(silent.is_none_or(|it| [A, B, C, &sparse].contains(&&*it)), "{record:?}");
    }
}
