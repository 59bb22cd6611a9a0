//! A column for each spot.

use itertools::Itertools;
use ninefold_formats::read::Options;
use pretty_assertions::assert_eq;

use crate::support::{
    A, B, C, SA, SB, assert_cause, assert_reads, assert_refused, cells, column, outline, read_with,
    rows, some,
};

fn names(stem: &str) -> String {
    (0..81).map(|spot| format!("{stem}{spot}")).join(",")
}

#[test]
fn ids_headers_and_solutions_may_surround_the_cells() {
    let mut cases = Vec::new();
    for blank in ["", "0", ".", " ", "0.0"] {
        let [a, b, c, sa, sb] = [A, B, C, SA, SB].map(|board| cells(board, blank, ","));
        cases.extend([
            (format!("{a}\n{b}\n"), "A B"),
            (format!("{a},\n{b},\n{c},\n"), "A B C"),
            (format!("{}\n{a}\n", names("")), "A"),
            (format!(",{}\n0,{a}\n1,{b}\n", names("")), "A B"),
            (format!("Title\nid,{},level\n7,{a},3\n", names("c")), "A"),
            (format!("1,{a}\n"), "A"),
            (format!("1,{a}\n2,{b}\n3,{c}\n"), "A B C"),
            (format!("5,{a}\n2,{b}\n9,{c}\n"), "A B C"),
            (format!("{a},easy\n{b},hard\n"), "A B"),
            (format!("{a},{sa}\n{b},{sb}\n"), "A=SA B=SB"),
            (format!("{sa},{a}\n{sb},{b}\n"), "A=SA B=SB"),
            (format!("id,{},{}\n1,{a},{sa}\n", names("p"), names("s")), "A=SA"),
            (format!("1,{sa}\n2,{sb}\n"), "SA SB"),
            (format!("{a}\n{}\n{b}\n", ",".repeat(80)), "A B"),
        ]);
    }
    let mut cases = some(cases).collect_vec();
    cases.push((format!("1 {}\n2 {}\n", cells(A, "0", " "), cells(B, "0", " ")), "A B"));
    cases.push((format!("{}\n", cells(A, "", "\t")), "A"));
    cases.push((format!("\"{}\"\n", cells(A, "", ";")), "A"));
    assert_reads(&cases);
}

#[test]
fn a_row_of_another_width_is_never_shifted() {
    let [a, b, sa, sb] = [A, B, SA, SB].map(|board| cells(board, "0", ","));
    let short = &a[2..];
    assert_reads(&[
        (format!("{short}\n{b}\n{a},0\n"), "! B !"),
        (format!("{short}\n{short}\n"), "! !"),
        (format!("1,{short}\n2,{b}\n"), "! B"),
        (format!("1,{short}\n2,{short}\n3,{short}\n4,{short}\n"), "! ! ! !"),
        (format!("id,{}\n1,{short}\n", names("c")), "!"),
        (format!("{short},{sa}\n{b},{sb}\n"), "! B=SB"),
        (format!("{short},{sa}\n{short},{sa}\n"), "! !"),
        (format!("id,{}\n1,{short}\n", names("c").replace(",c80", "")), "!"),
        (format!("z,{short},{sa}\n"), "!"),
        (format!("{a},z,{}\n{b},{sb}\n", &sa[2..]), "A=? B=SB"),
    ]);
    assert_cause(format!("12,{short}\n"), "r1c1 holds \"12\"");
    assert_cause(["0,12,0,3"; 64].join(","), "16 × 16");
}

#[test]
fn two_puzzles_in_a_row_need_a_choice() {
    let file = format!("{},{}\n", cells(A, "0", ","), cells(B, "0", ","));
    assert_refused(&file, &Options::default(), "column 1 or at column 82");
    assert_eq!(outline(&read_with(&file, &column("82")).unwrap()), "B");
}

#[test]
fn numbered_names_give_the_order_of_the_cells() {
    let columns = A.chars().enumerate().map(|(spot, cell)| (format!("c{spot}"), cell)).sorted();
    let (names, cells): (Vec<_>, Vec<_>) = columns.unzip();
    assert_reads(&[(format!("{},id\n{},7\n", names.join(","), cells.iter().join(",")), "A")]);
}

#[test]
fn names_say_which_number_is_the_row() {
    for pattern in ["cCrR", "Col_C_Row_R", "rRcC"] {
        let name = |spot: usize| {
            let (head, tail) = pattern.split_at(1);
            let tail = tail.replace("Row", "row").replace('R', &(spot / 9 + 1).to_string());
            head.to_owned() + &tail.replace('C', &(spot % 9 + 1).to_string())
        };
        let file = |spots: Vec<usize>| {
            let names = spots.iter().map(|&spot| name(spot)).join(",");
            format!("{names}\n{}\n", spots.iter().map(|&spot| &A[spot..=spot]).join(","))
        };
        let by_columns = (0..81).sorted_by_key(|spot| spot % 9).collect();
        assert_reads(&[(file((0..81).collect()), "A"), (file(by_columns), "A")]);
    }
}

#[test]
fn a_board_in_one_field_may_stand_beside_the_cells() {
    let [a, b, sa] = [A, B, SA].map(|board| cells(board, "0", ","));
    assert_reads(&[
        (format!("{a},{SA}\n{b},{SB}\n"), "A=SA B=SB"),
        (format!("{SA},{a}\n{SB},{b}\n"), "A=SA B=SB"),
        (format!("{},solution\n{a},{SA}\n{b},oops\n", names("c")), "A=SA B=?"),
        (format!("{} {SA}\n", cells(A, "0", " ")), "A=SA"),
        (format!("{a},9.7E+80\n"), "A"),
        (format!("{},{SA}\n", &a[2..]), "!"),
        (format!("{sa},{A}\n"), "A"),
        (format!("{sa},7.4E+79\n"), "!"),
    ]);
}

#[test]
fn the_cells_show_which_column_a_short_header_leaves_out() {
    let [a, b, c] = [A, B, C].map(|board| cells(board, "0", ","));
    let names = names("V");
    assert_reads(&[
        (format!("{names}\n\"1\",{a}\n"), "A"),
        (format!("{names}\n5,{a}\n2,{b}\n9,{c}\n"), "A B C"),
        (format!("{names}\n{a},\n{b},\n"), "A B"),
        (format!("{names}\n{a},easy\n"), "A"),
        (format!("id,{names}\n1,{a},easy\n"), "A"),
    ]);
}

#[test]
fn a_first_row_with_unknown_blanks_is_not_a_header() {
    for blank in ["?", "#N/A"] {
        let (a, b) = (cells(A, blank, ","), cells(B, "0", ","));
        assert_reads(&[(format!("{a}\n{b}\n"), "! B"), (format!("{a}\n{a}\n"), "! !")]);
    }
}

#[test]
fn a_list_in_source_code_may_be_on_one_line() {
    let list = rows(A, ".", "\", \"").iter().map(|row| format!("[\"{row}\"]")).join(", ");
    assert_reads(&[(format!("board = [{list}]\n"), "A")]);
}

#[test]
fn a_typo_does_not_shift_the_cells_towards_a_rating() {
    let repeating = A.replacen("8.", "88", 1);
    assert_reads(&[(format!("{},3\n", cells(&repeating, "0", ",")), &repeating)]);
    assert_cause(format!("{},3\n", cells(&A.replacen('.', "o", 1), "0", ",")), r#"r1c1 holds "o""#);
}
