use pretty_assertions::assert_eq;

use crate::support::{IMPROPER, PUZZLE, SOLUTION, ninefold};

#[test]
fn valid_and_complete_boards_are_well() {
    let run = ninefold(&["validate", PUZZLE, SOLUTION]).exits(0);
    assert_eq!(run.column("status"), ["valid", "complete"]);
}

#[test]
fn a_repeat_is_named_with_its_unit_and_spots() {
    let run = ninefold(&["validate", IMPROPER, "--only", "invalid"]).exits(1);
    assert_eq!(
        run.column("note")[..3],
        [
            "7 repeats in row 1 at r1c1 and r1c5",
            "4 repeats in column 1 at r1c1 and r9c1",
            "5 repeats in box 5 at r4c4 and r6c6",
        ]
    );
}
