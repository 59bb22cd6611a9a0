//! Positions: entered digits and candidates, in each spelling.

use itertools::Itertools;
use ninefold_core::{Board, Digit, DigitSet, Spot};
use ninefold_formats::position::{Flaw, Position};
use ninefold_formats::read::{Cause, Malformed, Note, Solution};
use pretty_assertions::assert_eq;
use rand::prelude::*;

use super::workbooks::workbook;
use crate::support::{A, B, SA, assert_cause, cases, few_or_many, grid, lines, read};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// Each record's position, or the start of its puzzle.
#[track_caller]
fn positions(input: impl AsRef<[u8]>) -> Vec<Position> {
    read(input).records.iter().map(|record| record.to_position().unwrap()).collect()
}

/// The candidates of puzzle A, less the 5 at r1c4.
fn marks() -> [DigitSet; 81] {
    let givens = board(A);
    let mut marks = Spot::ALL.map(|at| givens[at].map_or(givens.free_digits(at), DigitSet::only));
    marks[3].remove(digit(5));
    marks
}

/// Those as nine rows of nine lists.
fn lists() -> Vec<Vec<String>> {
    let lists = marks().map(|digits| digits.into_iter().join(""));
    lists.chunks(9).map(<[String]>::to_vec).collect()
}

fn delimited(between: &str) -> String {
    lists().iter().map(|row| row.join(between) + "\n").collect()
}

/// The same, in a forum's frame, after `adorn` has had each list and its index.
fn framed(adorn: impl Fn(usize, &str) -> String) -> String {
    let rule = format!("+{}\n", format!("{}+", "-".repeat(29)).repeat(3));
    let cells = lists().concat().into_iter().enumerate();
    let cells = cells.map(|(at, list)| format!("{:9}", adorn(at, &list))).collect_vec();
    let row = |row: &[String]| format!("| {} |\n", row.chunks(3).map(<[_]>::concat).join(" | "));
    let bands = cells.chunks(27).map(|band| band.chunks(9).map(row).join("") + &rule);
    rule.clone() + &bands.collect::<String>()
}

/// Puzzle A, with 9 entered at r1c1.
fn begun() -> Position {
    let mut game = Position::from(board(A));
    game.enter(Spot::FIRST, digit(9));
    game
}

fn less(mut position: Position, struck: &[(usize, u8)]) -> Position {
    for &(spot, value) in struck {
        position.strike(Spot::ALL[spot], digit(value));
    }
    position
}

#[test]
fn a_grid_of_pencil_marks_reads_however_it_is_drawn() {
    let plain = framed(|_, list| list.into());
    let pointed = |at: usize, list: &str| match at % 7 {
        0 => format!("#{list}"),
        1 => format!("{list}*"),
        2 => format!("{list} #"),
        3 => format!("a{list}"),
        4 => format!("{}-{}", &list[1..], &list[..1]),
        _ => list.into(),
    };
    let labelled =
        (1..).zip(lists()).map(|(at, row)| format!("r{at} | {}", row.join(" "))).join("\n");
    for text in [
        framed(pointed),
        plain.replace('|', "│").replace('-', "─").replace('+', "┼"),
        format!("I am stuck here:\n[code]\n{plain}[/code]\nAny ideas at all?\n"),
        plain,
        labelled,
        delimited(" "),
        format!("#{}", delimited(" #").replacen('\n', "\n#", 2)),
        delimited(","),
        delimited(".0,").replace('\n', ".0\n"),
    ] {
        assert_eq!(positions(&text), [Position::of_marks(marks())], "{text}");
    }
    assert_eq!(positions(workbook(&[&delimited("\t")])), [Position::of_marks(marks())]);
}

#[test]
fn a_blank_among_pencil_marks_has_every_candidate() {
    let mut expected = marks();
    expected[0] = DigitSet::ALL;
    let first = &lists()[0][0];
    for text in [delimited(" ").replacen(first, ".", 1), delimited(",").replacen(first, "", 1)] {
        assert_eq!(positions(&text), [Position::of_marks(expected)], "{text}");
    }
}

#[test]
fn grids_of_marks_mix_with_other_puzzles() {
    let own = delimited(" ");
    let batch = read(format!("{own}{own}\n{}\n{B}\n", grid(B, ".", " ")));
    assert_eq!(lines(&batch), [1, 10, 20, 30]);
    assert!(batch.records.iter().all(|record| record.is_sound() && record.note.is_none()));
}

#[test]
fn marks_in_a_comment_stay_a_comment() {
    let commented = delimited(" ").lines().map(|row| format!("# {row}\n")).join("");
    assert_eq!(positions(commented + &grid(B, ".", " ")), [Position::from(board(B))]);
}

#[test]
fn a_damaged_grid_of_marks_is_never_guessed_at() {
    let sound = delimited(" ");
    let second = &lists()[1];
    for damaged in [second[1..].join(" "), format!("{} 52", second[1..].join(" "))] {
        assert_cause(sound.replace(&second.join(" "), &damaged), "line 2: a row of pencil marks");
    }
    assert_cause(sound.split_once('\n').unwrap().1, "nine rows of nine lists");
    assert_cause(grid(A, ".", " ").replacen('7', "27", 1), "line 1: column 2");
}

#[test]
fn nine_characters_a_spot_read_wherever_a_puzzle_would() {
    let position = Position::of_marks(marks());
    let text = position.to_string();
    assert!(text.len() == 729 && text.starts_with("....5...9......7.....4.....123....8."));
    for file in [
        text.replace('.', "0"),
        format!("My marks\nas of today\n{text}\n"),
        format!(r#"[{{"id":1,"puzzle":"{text}"}}]"#),
    ] {
        assert_eq!(positions(&file), std::slice::from_ref(&position), "{file}");
    }
    let table = read(format!("id,marks,answer\n1,{text},{SA}\n"));
    assert_eq!(table.records[0].solution, Solution::Board(board(SA)));
    assert_cause(&text[1..], "exactly 729 characters");
    assert_cause(text.replacen('5', "6", 1), r#"r1c1 is "....6...9""#);
}

#[test]
fn hodoku_lines_keep_placed_digits_and_deletions() {
    let plus = A.replacen('.', "+9", 1);
    let (two, start) = ([(3, 5), (4, 8)], Position::from(board(A)));
    for (line, expected) in [
        (plus.clone(), begun()),
        (format!("{plus}:514 815"), less(begun(), &two)),
        (format!(":0301:2:{plus}:514:217 919::"), less(begun(), &two[..1])),
        (format!(":0000:x:{A}:514::"), less(start.clone(), &two[..1])),
        (format!("{A}:514 815"), less(start.clone(), &two)),
        (format!("id,puzzle\n7,{plus}:514 815"), less(begun(), &two)),
        // This is how other programs write a count of solutions.
        (format!("{A}:514"), start.clone()),
    ] {
        assert_eq!(positions(&line), [expected], "{line}");
    }
    assert_cause(format!("{plus}:514 81"), r#""81" is not a deleted candidate"#);
    assert_cause(plus[2..].replace('7', "+7"), "besides its + signs, not 80");
    let crowded = read(format!("{B}\n{plus} {B}\n")).records.remove(1).board.unwrap_err();
    assert_eq!(crowded.kind(), &Cause::Position(Flaw::Crowded));
}

#[test]
fn deletions_count_long_after_the_sample() {
    let count = few_or_many(300, 2000);
    let file = format!("{}:0000:x:{A}:514::\n", format!(":0000:x:{B}:::\n").repeat(count));
    assert_eq!(positions(file)[count], less(board(A).into(), &[(3, 5)]));
    let file = format!("{}{A}:514 815:{SA}\n", format!("{A}:1:{SA}\n").repeat(count));
    assert_eq!(positions(file)[count], less(board(A).into(), &[(3, 5), (4, 8)]));
}

#[test]
fn a_saved_game_is_one_record() {
    let saved =
        |state: &str| format!("[Puzzle]\n{}[State]\n{}", grid(A, ".", ""), grid(state, ".", ""));
    let game = saved(&A.replacen('.', "9", 1));
    // The many are more than the reader holds at once.
    let count = few_or_many(3, 1200);
    assert_eq!(positions(game.repeat(count)), vec![begun(); count]);
    assert_eq!(positions(saved(SA))[0].board(), board(SA));
    assert_cause(game.replace("974", "97?"), "line 12: column 3");
}

#[test]
fn open_sudoku_keeps_entered_digits_and_notes() {
    for (version, none, noted) in
        [(1, "-", "5,8,"), (3, "0", "144"), (4, "0|0", "16|128"), (5, "0|0|3", "0|144|3")]
    {
        let spot = |(at, given): (usize, char)| match (at, given) {
            (0, _) => format!("9|{noted}|1|"),
            (3, _) => format!("0|{noted}|1|"),
            (_, '.') => format!("0|{none}|1|"),
            _ => format!("{given}|{none}|0|"),
        };
        let data = A.chars().enumerate().map(spot).join("");
        let file = format!("<opensudoku><game data='version: {version}&#10;{data}'/></opensudoku>");
        let struck = [1, 2, 3, 4, 6, 7, 9].map(|value| (3, value));
        assert_eq!(positions(&file), [less(begun(), &struck)], "version {version}");
        assert_cause(file.replace(noted, &none.replacen(['0', '-'], "?", 1)), "the notes at r1c4");
    }
}

#[test]
fn a_caller_that_takes_only_boards_is_told() {
    let records = read(format!("{}\n{}\n", begun(), Position::of_marks(marks()))).records;
    assert_eq!((&records[0].board, records[0].note), (&Ok(board(A)), Some(Note::GivensOnly)));
    assert_eq!(records[1].board.as_ref().map_err(Malformed::kind), Err(&Cause::NoBoard));
}

#[test]
fn a_position_reads_back_as_it_prints() {
    for mut random in cases() {
        let mut position = Position::from(board(A));
        for _ in 0..random.random_range(0..200) {
            let value = digit(random.random_range(1..=9));
            match Spot::ALL[random.random_range(0..81)] {
                spot if position.givens()[spot].is_some() => {}
                spot if random.random_bool(0.1) => position.enter(spot, value),
                spot => position.strike(spot, value),
            }
        }
        let back = positions(position.to_string()).remove(0);
        assert_eq!((back.givens(), back.entered()), (position.givens(), position.entered()));
        assert!(back.struck().eq(position.struck()));
    }
}

#[test]
fn simple_sudoku_keeps_its_moves_under_the_grid() {
    let saved = format!("{}\n\nI009\nI035\nI030\nE03005\n", grid(A, ".", ""));
    let expected = less(begun(), &[(3, 5)]);
    assert_eq!(positions(&saved), std::slice::from_ref(&expected));
    let two = positions(format!("{saved}\n{}", grid(B, ".", "")));
    assert_eq!(two, [expected, board(B).into()]);
    assert_cause(saved + "I819\n", r#"line 16: the move "I819" is at no spot"#);

    let titled = format!("I001\n{}I002\n{}", grid(A, ".", ""), grid(B, ".", ""));
    assert_eq!(positions(titled), [A, B].map(|it| Position::from(board(it))));
}

#[test]
fn an_sdx_file_marks_the_digits_that_were_entered() {
    let game = positions(delimited(" ").replacen(&lists()[0][0], "u9", 1)).remove(0);
    assert_eq!((game.entered(), game.givens()[Spot::FIRST]), (begun().entered(), None));

    let spot = |(given, digit)| if given == '.' { format!("u{digit}") } else { format!("{digit}") };
    let spots = A.chars().zip(SA.chars()).map(spot).collect_vec();
    let finished = positions(spots.chunks(9).map(|row| row.join(" ")).join("\n")).remove(0);
    assert_eq!((*finished.givens(), finished.board()), (board(A), board(SA)));
}

#[test]
fn a_copied_game_is_one_record() {
    let [givens, state] = [A, &A.replacen('.', "9", 1)].map(|board| grid(board, ".", ""));
    let marks = delimited(" ").replacen(&lists()[0][0], "9", 1);
    let [game] = &positions(format!("{givens}\n\n{state}\n\n{marks}"))[..] else { panic!() };
    assert_eq!((game.givens(), game.entered()), (&board(A), begun().entered()));
    assert_eq!(game.struck().collect_vec(), [(Spot::ALL[3], digit(5))]);

    assert_eq!(positions(format!("{givens}\n{}", delimited(" "))).len(), 1);
    assert_eq!(positions(format!("{}\n{marks}", grid(B, ".", ""))).len(), 2);
}

#[test]
fn the_text_of_a_step_under_marks_is_a_title() {
    let struck = (1..=9).map(|row| format!("r{row}c1<>2, r{row}c2<>3")).join(", ");
    for step in [
        "Naked Quadruple: 1,2,3,4 in r1c1,r2c2,r3c3,r1c2 => r2c1<>1",
        "XY-Chain: 5 5- r1c1 -9- r2c2 -3- r4c4 -5 => r1c4<>5",
        "2 r1c1 =5= r2c2 7 r3c3 8 r4c4 9",
        &struck,
    ] {
        let file = format!("{}{step}\n", framed(|_, list| list.into()));
        assert_eq!(positions(file), [Position::of_marks(marks())], "{step}");
    }
}

#[test]
fn corner_notes_alone_strike_nothing() {
    let spot =
        |given: char| if given == '.' { "0|16|0|1|".into() } else { format!("{given}|0|0|0|") };
    let data = A.chars().map(spot).join("");
    let file = format!("<opensudoku><game data='version: 4&#10;{data}'/></opensudoku>");
    assert_eq!(positions(&file), [Position::from(board(A))]);
    assert_eq!(read(file).records[0].note, Some(Note::CornerNotes));
}
