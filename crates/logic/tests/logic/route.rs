use itertools::Itertools;
use ninefold_logic::read_route;
use pretty_assertions::assert_eq;

/// Each entry as `line:move`, or `line:?` if it is unreadable.
fn read(text: &str) -> String {
    let entries = read_route(text).into_iter();
    entries
        .map(|entry| (entry.line, entry.read.map_or("?".into(), |read| read.to_string())))
        .map(|(line, read)| format!("{line}:{read}"))
        .join(" ")
}

#[test]
fn placements_are_read_as_people_type_them() {
    let typed = ["r4c2=7", "R4C2 = 7", " r4 c2: 7 ", "r4c2 7", "r4c2,7", "r4,c2,7", "3. r4c2=7"];
    let columns = ["4,2,7", "4 2 7", "4;2;7;", "4\t2\t7", "\"4\",\"2\",\"7\"", "\u{feff}4,2,7"];
    for text in typed.into_iter().chain(columns) {
        assert_eq!(read(text), "1:r4c2=7", "{text}");
    }
}

#[test]
fn eliminations_are_read_as_people_type_them() {
    for text in ["r4c2<>5", "r4c2-5", "R4C2 != 5", "r4c2 ≠ 5", "r4c2 – 5", "4,2,-5", "4,2,<>,5"]
    {
        assert_eq!(read(text), "1:r4c2<>5", "{text}");
    }
    assert_eq!(read("r4c2<>58"), "1:r4c2<>5 1:r4c2<>8");
}

#[test]
fn lines_are_counted_through_comments_and_any_line_ending() {
    let text = "# mine\r\nr1c1=1, r1c2<>2 # both\r\n\rr1c3=3\n";
    assert_eq!(read(text), "2:r1c1=1 2:r1c2<>2 4:r1c3=3");
}

#[test]
fn a_header_picks_the_columns() {
    assert_eq!(read("Digit;Row;Column;Why\n7;4;2;\"a; b\"\n\n# x\n-5;1;1;"), "2:r4c2=7 5:r1c1<>5");
    assert_eq!(read("line,move,note\n9,r4c2=7,\"not r1c1=1\"\n"), "2:r4c2=7");
    assert_eq!(read("row col digit\n4 2 7\n4 2"), "2:r4c2=7 3:?");
}

#[test]
fn a_header_or_a_title_loses_no_move() {
    assert_eq!(read("move\nr1c9=6, r1c1=8"), "2:r1c9=6 2:r1c1=8");
    assert_eq!(read("My moves\nr1c9 = 6"), "2:r1c9=6");
    assert_eq!(read("row column digit\n1    9      6\n\n1 1 4"), "2:r1c9=6 4:r1c1=4");
    assert_eq!(read("move,spot,digit\n1,r1c9,6"), "2:r1c9=6");
}

#[test]
fn words_and_remarks_lose_no_move() {
    assert_eq!(read("r2c6<>1,5, r2c2 is 1"), "1:r2c6<>1 1:r2c6<>5 1:r2c2=1");
    assert_eq!(read("r2c3=5 (as r1c1=5) r2c4 can't be 5"), "1:r2c3=5 1:r2c4<>5");
    assert_eq!(read("r1c9=6 then r1c1=4"), "1:r1c9=6 1:? 1:r1c1=4");
}

#[test]
fn what_is_not_a_move_is_kept_as_an_error() {
    for text in ["hello", "r4c2", "r4c27", "r4c2=77", "r0c2=7", "r10c2=7", "4,2", "4,2,7,1", "4 27"]
    {
        assert_eq!(read(text), "1:?", "{text}");
    }
    assert_eq!(read("r4c2=7 maybe\nr4c2=0 r1c1=1"), "1:r4c2=7 1:? 2:? 2:r1c1=1");
    let error = read_route("r4c2=0").remove(0).read.unwrap_err().to_string();
    assert_eq!(error, "\"r4c2=0\" is not a move: rows, columns and digits run from 1 to 9");
}
