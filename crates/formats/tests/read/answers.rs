//! Somebody's answers: boards, lists, and the last grid of a reply.

use itertools::Itertools;
use ninefold_formats::read::{Answer, Cause, Options, SolutionColumn};
use pretty_assertions::assert_eq;

use crate::support::{
    A, B, C, SA, SB, assert_refused, cells, grid, lines, outline, read_with, rows,
};

fn answers_in(column: &str) -> Options {
    let mut options = Options::default();
    options.solution_column = column.parse().ok().map(SolutionColumn::Answers);
    options
}

fn nested(board: &str) -> String {
    format!("[[{}]]", rows(board, "0", ", ").join("], ["))
}

/// A line for each row, given its number and its cells with this between them.
fn by_row(board: &str, between: &str, line: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(rows(board, ".", between)).map(|(number, row)| line(number, &row)).join("\n")
}

/// The ways in which people and models write out an answer.
fn spellings(board: &str) -> Vec<String> {
    let placed = [format!("<answer>{board}</answer>"), format!("\\boxed{{{board}}}")];
    grids(board).into_iter().chain(placed).collect()
}

/// Those of them that do not say that this is the answer.
pub(super) fn grids(board: &str) -> Vec<String> {
    let boxed = |bar: &str, rule: &str| {
        by_row(board, " ", |number, row| {
            let rule = if number % 3 == 0 { format!("\n{rule}") } else { String::new() };
            format!("{bar} {} {bar} {} {bar} {} {bar}{rule}", &row[..5], &row[6..11], &row[12..])
        })
    };
    let table = |line: fn(usize, &str) -> String| by_row(board, " | ", line);
    let heading =
        "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|";
    vec![
        board.to_owned(),
        format!("**{board}**"),
        cells(board, "0", ","),
        nested(board),
        nested(board).replace(", ", ",\n  "),
        format!("```json\n{{\"grid\": {}}}\n```", nested(board)),
        grid(board, ".", ""),
        grid(board, "0", " ").replace('\n', "\r\n"),
        rows(board, ".", "").join("\\n"),
        format!("```\n{}```", grid(board, ".", " ")),
        boxed("|", "+-------+-------+-------+"),
        boxed("│", "├───────┼───────┼───────┤"),
        by_row(board, ", ", |number, row| format!("- **Row {number}:** {row}")),
        by_row(board, "", |number, row| format!("{number}. {row}")),
        by_row(board, " ", |number, row| format!("r{number}: {row}")),
        by_row(board, " & ", |_, row| format!("{row} \\\\ \\hline")),
        table(|_, row| format!("| {} |", row.replace('4', "**4**"))),
        format!("{heading}\n{}", table(|number, row| format!("| {number} | {row} |"))),
        table(|number, row| format!("| {} | {row} |", char::from(b'@' + number as u8))),
    ]
}

#[track_caller]
fn assert_gives(reply: &str, board: &str) {
    assert_eq!(Answer::from(reply), Answer::Board(board.parse().unwrap()), "{reply}");
}

#[track_caller]
fn cause(reply: &str) -> Cause {
    match Answer::from(reply) {
        Answer::Unreadable(why) => why.kind().clone(),
        other => panic!("{reply} gives {other:?}"),
    }
}

#[test]
fn a_grid_is_read_however_it_is_written_and_whatever_stands_round_it() {
    for board in [SA, A] {
        for grid in spellings(board) {
            assert_gives(&grid, board);
            assert_gives(&format!("Step 2\n{grid}\n\n1. Each row has 1 to 9."), board);
            assert_gives(&format!("{B}\n\n## Solution 1:\n{grid}\nDone in 3 steps."), board);
        }
    }
    assert_gives(&format!("Attempt 2: {}.", cells(SA, "", " ")), SA);
    assert_gives(&format!("So it is {}.", rows(SA, "", "").join(" ")), SA);
}

#[test]
fn the_last_grid_counts_even_if_it_is_unfinished() {
    for (earlier, later) in grids(SB).into_iter().cartesian_product(spellings(A)) {
        assert_gives(&format!("First:\n{earlier}\nThat fails, so all I have is\n{later}"), A);
    }
    assert_gives(&format!("{}\n{}", grid(A, ".", " "), grid(SA, "", " ")), SA);
}

#[test]
fn a_first_row_that_counts_up_is_no_heading() {
    let least = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    for grid in spellings(least) {
        assert_gives(&format!("It is:\n{grid}"), least);
    }
}

#[test]
fn a_check_of_the_columns_is_no_grid() {
    let check = by_row(SB, ", ", |number, column| format!("Column {number}: {column}"));
    assert_eq!(cause(&check), Cause::NoGrid);
    // It could as well be another answer, unless the reply says where its answer is.
    assert_eq!(cause(&format!("{}\n{check}", grid(SA, "", " "))), Cause::DigitsFollow);
    assert_gives(&format!("<answer>{SA}</answer>\n{check}"), SA);
}

#[test]
fn an_earlier_grid_never_stands_in_for_a_damaged_one() {
    let damaged = [
        (SA[1..].to_owned(), Cause::LostZeros(80)),
        (format!("{SA}1"), Cause::Length(82)),
        (rows(SA, "", " ")[1..].join("\n"), Cause::Length(72)),
        (nested(SA).replacen("7, ", "", 1), Cause::Length(80)),
        (grid(SA, "", "").replacen("1\n", "\n1", 1), Cause::Uneven),
        (SA.replacen('9', "g", 1), Cause::Character(ninefold_core::Spot::FIRST, 'g')),
    ];
    for (last, expected) in damaged {
        assert_eq!(cause(&last), expected, "{last}");
        assert_eq!(cause(&format!("Not {SB}, but:\n{last}")), expected, "{last}");
        assert!(matches!(Answer::from(&*format!("{SB}\n{last}")), Answer::Unreadable(_)), "{last}");
    }
}

#[test]
fn words_are_unreadable_and_nothing_is_missing() {
    assert_eq!(cause("I cannot solve this in 3 steps."), Cause::NoGrid);
    assert_eq!(cause("9.74586E+80"), Cause::Destroyed);
    for nothing in ["", " \n", "[]", "nan", "null", "None"] {
        assert_eq!(Answer::from(nothing), Answer::Missing, "{nothing:?}");
    }
}

#[test]
fn unfinished_answers_are_not_taken_for_the_puzzles() {
    let files = [
        format!("guess,puzzle,solution\n{B},{A},{SA}\n{C},{B},{SB}\n"),
        format!("prompt,solution,guess\nSolve {A} now,{SA},{B}\nSolve {B} now,{SB},{C}\n"),
        format!("{{\"p\":\"{A}\",\"guess\":{}}}\n{{\"p\":\"{B}\",\"guess\":\"{C}\"}}\n", nested(B)),
    ];
    for file in files {
        assert_eq!(outline(&read_with(&file, &answers_in("guess")).unwrap()), "A=B B=C", "{file}");
    }
}

#[test]
fn a_quoted_reply_is_one_field_whatever_it_holds() {
    let thinking = format!("Try this, {SB}, or\n{}", grid(SB, "", " ")).repeat(300);
    let replies = spellings(SA).into_iter().map(|grid| format!("{A}\nSo, {B}, no:\n{grid}"));
    for reply in replies.chain([format!("{thinking}Final answer: {SA}")]) {
        let row = format!("{A},\"{}\"\n", reply.replace('"', "\"\""));
        let batch = read_with(format!("puzzle,reply\n{row}{row}{B},\n"), &answers_in("2")).unwrap();
        assert_eq!(outline(&batch), "A=SA A=SA B", "{reply}");
        assert_eq!(lines(&batch)[1], 2 + row.matches('\n').count() as u64);
    }
}

#[test]
fn an_answer_never_changes_how_its_row_is_read() {
    let read = |file: String, column| outline(&read_with(file, &answers_in(column)).unwrap());
    let headed = format!("reply,puzzle\n{SA},{A}\n# a comment\n\"# Answer\n{SB}\",{B}\n");
    assert_eq!(read(headed, "reply"), "A=SA B=SB");
    assert_eq!(read(format!("puzzle,reply\n{A},{SA}\n{SB},{B}\n"), "reply"), "A=SA SB=B");
    assert_eq!(read(format!("{A} {SA}\n{B} {C}\n{C} oops\n{A}\n"), "2"), "A=SA B=C C=? A");
}

#[test]
fn a_json_answer_may_be_an_object_or_a_chat() {
    let chat = format!(r#"[{{"role":"user","text":"Solve {A}"}},{{"text":"It is {SA}","n":2}}]"#);
    let object = format!(r#"{{"grid":{},"why":"singles"}}"#, nested(SA));
    let answers = [&*chat, &object, "null", "[]", "7", r#"{"why":"too hard"}"#];
    let file = answers.map(|it| format!("{{\"puzzle\":\"{A}\",\"reply\":{it}}}\n")).concat();
    let batch = read_with(file, &answers_in("reply")).unwrap();
    assert_eq!(outline(&batch), "A=SA A=SA A A A=? A=?");
}

#[test]
fn only_the_models_last_words_are_its_answer() {
    let turn = |role: &str, text: &str| format!(r#"{{"role":"{role}","content":"{text}"}}"#);
    let (right, lost) = (turn("assistant", SA), turn("assistant", "No idea"));
    for reply in [
        format!("[{},{lost}]", turn("user", SA)),
        format!("[{right},{},{lost}]", turn("user", "Sure?")),
        format!(r#"{{"content":"No idea","reasoning_content":"{SA}"}}"#),
        format!(r#"{{"answer":"No idea","draft":"{SA}"}}"#),
        format!("```json\n{{\"answer\": \"No idea\", \"draft\": \"{SA}\"}}\n```"),
        format!(r#"["{SA}","<answer>No idea</answer>"]"#),
        format!(r#"{{"response":"No idea","ground_truth":"{SA}"}}"#),
        format!(r#"[{{"type":"ai","content":"No idea"}},{{"type":"human","content":"{SA}"}}]"#),
        format!(r#"[{{"text":"{SA}","thought":true}},{{"text":"No idea"}}]"#),
        format!(
            r#"{{'content': "I can't", 'tool': None, 'reasoning': 'It\'s "{SA}"', 'a': True}}"#
        ),
        format!("[{{'from': 'gpt', 'value': 'No idea'}}, {{'from': 'human', 'value': '{SA}'}}]"),
        format!("[THINK]{SA}[/THINK]No idea"),
        format!("◁think▷{SA}◁/think▷No idea"),
        format!("<final_answer>No idea</final_answer> {SA}"),
        turn("assistant", &format!(r#"{{\"reasoning\":\"{SA}\",\"grid\":\"none\"}}"#)),
        format!("<think><reasoning>Hm.</reasoning> {SA}"),
        format!("<answer>{SA}</answer> No: <answer>I do not"),
    ] {
        assert_eq!(cause(&reply), Cause::NoGrid, "{reply}");
    }
    assert_eq!(Answer::from(&*format!("[{}]", turn("user", SA))), Answer::Missing);
    assert_gives(&format!("<think>I must use <think> and <answer>.</think><answer>{SA}"), SA);
}

#[test]
fn thoughts_stay_thoughts_in_json_that_cannot_be_parsed() {
    for reply in [
        format!(r#"{{"reasoning": "Try {SA}"#),
        format!(r#"Here: {{"reasoning": "It's \"easy\", so {SA}", "grid": "none"}}"#),
        format!("{{\"thinking\" : \"One,\n{SA}\", \"answer\": \"No idea\"}}"),
        format!(r#"So {{"thoughts": ["a, b", {{"step": "]"}}, {}], "grid": "#, nested(SA)),
        format!("{{'reasoning': 'Hm, {SA}', 'grid': 'I do"),
    ] {
        assert_eq!(cause(&reply), Cause::NoGrid, "{reply}");
    }
    assert_gives(&format!(r#"Here: {{"grid": "{SA}", "reasoning": "Not {SB}"}}"#), SA);
    assert_gives(&format!(r#"Here: {{"reasoning": "Not {SB}"}} So it is {SA}"#), SA);
    assert_gives(&format!("My reasoning: it is {SA}"), SA);
}

#[test]
fn a_draft_is_not_marked_when_the_final_answer_is_cut_off() {
    for end in ["Final answer: 123456789123", "**Answer**:\n1 2 3", "ANSWER:", r#"{"answer": ""#] {
        assert_eq!(cause(&format!("Draft {SA}. No, wrong. {end}")), Cause::NoGrid, "{end}");
    }
    assert_gives(&format!("{SA}\nFinal answer: the grid above."), SA);
}

#[test]
fn the_digits_of_an_explanation_may_follow_the_grid() {
    let steps = |count| format!("{SA}\nFirst, {}", "r1c1 is 9, ".repeat(count));
    assert_gives(&steps(19), SA);
    assert_eq!(cause(&steps(20)), Cause::DigitsFollow);
}

#[test]
fn any_sign_may_be_the_blank_and_the_others_markup() {
    for blank in [".", "0", "-", "*", "_", "x"] {
        let stress = if blank == "*" { "__4__" } else { "**4**" };
        let lines = rows(A, blank, " ").into_iter().map(|row| format!("- {row}"));
        assert_gives(&lines.format("\n").to_string().replace('4', stress), A);
    }
}

#[test]
fn a_record_keeps_the_cause_of_an_unreadable_answer() {
    let batch = read_with(format!("{A},{SA}\n{B},{SB}1\n"), &answers_in("2")).unwrap();
    let Answer::Unreadable(why) = batch.records[1].answer() else { panic!("{batch:?}") };
    assert_eq!(*why.kind(), Cause::Length(82));
}

#[test]
fn answers_need_a_column() {
    assert_refused(grid(A, ".", ""), &answers_in("2"), "no column of answers");
    assert_refused(
        format!("puzzle,guess\n{A},{SA}\n"),
        &answers_in("reply"),
        "no column \"reply\"",
    );
}
