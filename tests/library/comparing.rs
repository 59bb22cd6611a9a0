//! `ninefold::compare`

use std::convert::Infallible;
use std::time::Duration;

use ninefold::compare::{Stop, Stopped, Verdict};
use ninefold::{Board, Cursor, Solver, Threads, Trial};
use pretty_assertions::assert_eq;
use serde_json::json;

fn corpus() -> Vec<Board> {
    ninefold::read("fixtures/corpus.csv").unwrap().boards().unwrap()
}

#[test]
fn any_number_of_threads_gives_the_contests_in_order() {
    for threads in [1, 3] {
        let mut seen = Vec::new();
        let compare =
            ninefold::compare(&[Solver::NAIVE, Solver::FAST]).threads(Threads::new(threads));
        let Ok(compared) =
            compare.each(corpus().into_iter().map(Ok::<_, Infallible>), |board, contest| {
                assert_eq!(contest.unwrap().board, board);
                seen.push(board);
                Ok(())
            });
        assert_eq!(seen, corpus());
        assert_eq!(compared.verdict(), Verdict::AllAgree { solvers: 2, puzzles: 100 });
    }
}

#[test]
fn a_stop_gives_the_result_so_far() {
    let (boards, stop) = (corpus(), Stop::new());
    let (third, handle) = (boards[2], stop.clone());
    let quitter = Solver::custom("quitter", move |puzzle| {
        if *puzzle.givens() == third {
            handle.request();
        }
        Cursor::new(puzzle).find_map(Trial::solution)
    });
    let compared = ninefold::compare(&[quitter, Solver::FAST]).until(&stop).boards(&boards);
    assert_eq!(compared.stopped(), Some(Stopped::Interrupted));
    assert_eq!(compared.verdict(), Verdict::AllAgree { solvers: 2, puzzles: 2 });
    assert!(compared.to_string().contains("interrupted after 2 of 100 puzzles"));
}

#[test]
fn a_time_limit_ends_an_endless_source() {
    let endless = std::iter::repeat(Ok::<_, Infallible>(Board::EMPTY));
    let time = Duration::from_millis(50);
    let Ok(compared) =
        ninefold::compare(&[Solver::NAIVE, Solver::FAST]).time(time).records(endless);
    assert_eq!(compared.stopped(), Some(Stopped::OutOfTime(time)));
}

#[test]
fn an_error_among_the_records_is_returned() {
    let records = [Ok(Board::EMPTY), Err("damaged"), Ok(Board::EMPTY)];
    let compare = ninefold::compare(&[Solver::NAIVE, Solver::FAST]);
    assert_eq!(compare.records(records).err(), Some("damaged"));
    assert_eq!(compare.sample(1, 0).records(records).err(), Some("damaged"));
}

#[test]
fn no_note_names_a_flag() {
    let boards = [corpus()[0], format!("{:.<81}", 77).parse().unwrap()];
    for solvers in [&[Solver::LEGACY, Solver::LOGIC, Solver::FAST][..], &[Solver::CURSOR]] {
        let text = ninefold::compare(solvers).max_trials(5).boards(&boards).to_string();
        assert!(text.contains("gives up after 5 trials") && !text.contains("--"), "{text}");
    }
}

#[test]
fn the_result_serializes_as_plain_data() {
    let pessimist = Solver::custom("pessimist", |_| None);
    let compared = ninefold::compare(&[Solver::CURSOR, pessimist]).boards(&corpus()[..1]);
    let data = serde_json::to_value(&compared).unwrap();
    assert_eq!(
        [&data["agree"], &data["records"], &data["stopped"]],
        [&json!(false), &json!(1), &json!(null)]
    );
    assert_eq!(
        [&data["scores"][0]["trials"], &data["scores"][1]["trials"]],
        [&json!(3681), &json!(null)]
    );
    let dispute = &data["disputes"][0];
    assert_eq!(dispute["puzzle"], corpus()[0].to_string());
    assert_eq!(
        [&dispute["faults"][0]["solver"], &dispute["faults"][0]["kind"]],
        ["pessimist", "missed"]
    );
}

#[test]
fn a_name_is_stored_once_however_many_solvers_have_it() {
    let [one, other] = [(); 2].map(|()| Solver::custom(String::from("mine"), |_| None));
    assert!(std::ptr::eq(one.name(), other.name()) && one != other);
}
