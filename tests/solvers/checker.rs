//! The rules of Sudoku on plain text. It shares no code with the solvers.

/// Whether `answer` keeps the puzzle's digits, and repeats none in a row, column or box.
pub(crate) fn is_solution(puzzle: &str, answer: &str) -> bool {
    let (puzzle, answer) = (puzzle.as_bytes(), answer.as_bytes());
    let see_each_other = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)
    };
    answer.len() == 81
        && (0..81).all(|a| {
            (b'1'..=b'9').contains(&answer[a])
                && [b'.', b'0', answer[a]].contains(&puzzle[a])
                && (0..a).all(|b| answer[a] != answer[b] || !see_each_other(a, b))
        })
}

/// A full board whose rows are 1 to 9, each turned by its own shift.
fn turned_rows(shifts: [usize; 9]) -> String {
    shifts.iter().flat_map(|&shift| "123456789".chars().cycle().skip(shift).take(9)).collect()
}

#[test]
fn each_rule_is_checked() {
    let (blank, good) = (".".repeat(81), turned_rows([0, 3, 6, 1, 4, 7, 2, 5, 8]));
    assert!(is_solution(&blank, &good));

    let mut row_repeats = good.clone().into_bytes();
    row_repeats.swap(0, 9);
    let row_repeats = String::from_utf8(row_repeats).unwrap();
    let column_repeats = turned_rows([0, 3, 6, 0, 3, 6, 0, 3, 6]);
    let box_repeats = turned_rows([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    let has_a_blank = good.replacen('1', "0", 1);
    for bad in [&row_repeats, &column_repeats, &box_repeats, &has_a_blank, &good[..80]] {
        assert!(!is_solution(&blank, bad), "{bad}");
    }
    assert!(!is_solution(&format!("{:.<81}", 2), &good));
}
