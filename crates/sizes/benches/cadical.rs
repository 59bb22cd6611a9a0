//! Times the search beside the SAT solver `CaDiCaL`, on the same puzzles.
//!
//! `cargo bench -p ninefold-sizes -- SECONDS FILE...` needs Linux, with `cadical` and `prlimit` on
//! the path. A line of a file starts with a puzzle in `1-9A-P`, with `.` or `0` for a blank. Each
//! side must find a solution and prove that there is no other, and has about `SECONDS` of CPU
//! time for that. The two take turns, and no time is reported unless they agree.

use std::error::Error;
use std::fmt::Write as _;
use std::io::Write as _;
use std::process::{Command, Stdio};
use std::{env, fs};

use ninefold_sizes::{Board, Budget, Size, solutions};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The first two solutions, or `None` if time ran out.
type Proof = Option<Vec<Board>>;

/// Puzzles up to this side take milliseconds. They need no limit, and are timed many at once.
const QUICK_SIDE: usize = 16;
/// The quick puzzles in one turn.
const TURN: usize = 500;
/// The clock ticks a hundred times a second, so our side repeats a quick turn for this long.
const SHORTEST_SECONDS: f64 = 0.5;

fn main() -> Fallible<()> {
    let arguments: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    let [limit, files @ ..] = &arguments[..] else {
        println!("Give a limit in seconds, and files of puzzles.");
        return Ok(());
    };
    files.iter().try_for_each(|file| race(file, limit.parse()?))
}

fn race(file: &str, limit: f64) -> Fallible<()> {
    let puzzle = |line: &str| {
        let text = line.split(',').next()?.replace('0', ".");
        Board::parse(Size::of_side(text.len().isqrt()).ok()?, &text)
    };
    let puzzles: Vec<Board> = fs::read_to_string(file)?.lines().filter_map(puzzle).collect();
    let is_quick = puzzles.first().ok_or("no puzzle")?.size().side() <= QUICK_SIDE;
    let (limit, turn) = if is_quick { (None, TURN) } else { (Some(limit), 1) };
    let (mut seconds, mut shared) = ([0.0; 2], 0);
    for (number, puzzles) in (1..).zip(puzzles.chunks(turn)) {
        let (own, own_seconds) =
            timed(is_quick, || Ok(puzzles.iter().map(|it| ours(it, limit)).collect()))?;
        let (rival, rival_seconds) =
            timed(false, || puzzles.iter().map(|it| theirs(it, limit)).collect())?;
        let proven = [&own, &rival].map(|all| all.iter().flatten().count());
        println!(
            "turn {number}: we prove {} in {own_seconds:.4} s, CaDiCaL {} in {rival_seconds:.2} s",
            proven[0], proven[1]
        );
        if proven == [puzzles.len(); 2] {
            let agree = |(a, b): (&Vec<Board>, &Vec<Board>)| a == b || a.len() + b.len() == 4;
            own.iter()
                .flatten()
                .zip(rival.iter().flatten())
                .all(agree)
                .then_some(())
                .ok_or("the answers differ")?;
            (seconds[0], seconds[1]) = (seconds[0] + own_seconds, seconds[1] + rival_seconds);
            shared += puzzles.len();
        }
    }
    let [own, rival] = seconds.map(|all| all * 1e3 / shared as f64);
    let start = timed(true, || cadical("", 0, 0, None).map(|_| Vec::new()))?.1 * 1e3;
    println!("{file}: both prove {shared} of {}", puzzles.len());
    println!("  {own:.4} ms a puzzle against {rival:.2} ms: {:.1}×", rival / own);
    println!(
        "  {:.1}× without the {start:.2} ms that CaDiCaL takes to start, twice",
        (rival - 2.0 * start) / own
    );
    Ok(())
}

/// What the `work` gives, and the CPU time of one go at it.
fn timed(is_short: bool, work: impl Fn() -> Fallible<Vec<Proof>>) -> Fallible<(Vec<Proof>, f64)> {
    let (started, mut goes) = (cpu_seconds(), 0.0);
    loop {
        let (proofs, seconds) = (work()?, cpu_seconds() - started);
        goes += 1.0;
        if !is_short || seconds >= SHORTEST_SECONDS {
            return Ok((proofs, seconds / goes));
        }
    }
}

/// The CPU time of this process, and of its children that have ended.
fn cpu_seconds() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").expect("Linux has this file");
    let ticks = stat.split(' ').skip(13).take(4).filter_map(|it| it.parse::<f64>().ok());
    ticks.sum::<f64>() / 100.0
}

fn ours(puzzle: &Board, limit: Option<f64>) -> Proof {
    let deadline = limit.map(|limit| cpu_seconds() + limit);
    let is_late = || deadline.is_some_and(|deadline| cpu_seconds() > deadline);
    let found = solutions(puzzle, Budget::UNLIMITED.until(&is_late)).take(2);
    found.map(|it| it.ok().inspect(|it| assert!(it.solves(puzzle)))).collect()
}

/// One run finds a solution, and a second has a clause more, which forbids that one.
fn theirs(puzzle: &Board, limit: Option<f64>) -> Fallible<Proof> {
    let deadline = limit.map(|limit| cpu_seconds() + limit);
    let (candidates, mut formula, mut clauses) = formula(puzzle);
    let mut found = Vec::new();
    while found.len() < 2 {
        let left = deadline.map(|deadline| (deadline - cpu_seconds()).ceil().max(1.0));
        let answer = cadical(&formula, candidates.len(), clauses, left)?;
        if answer.starts_with("s UNSATISFIABLE") {
            break;
        } else if !answer.starts_with("s SATISFIABLE") {
            return Ok(None);
        }
        let mut digits = puzzle.digits().to_vec();
        for variable in
            answer.split_whitespace().filter_map(|it| it.parse::<usize>().ok()).filter(|&it| it > 0)
        {
            let (spot, digit) = candidates[variable - 1];
            digits[spot] = digit;
            write!(formula, "-{variable} ")?;
        }
        (formula, clauses) = (formula + "0\n", clauses + 1);
        found.extend(Board::new(puzzle.size(), digits));
    }
    Ok(Some(found))
}

/// The usual encoding, less all that the givens rule out: the spot and the digit of each variable,
/// the clauses, and how many they are. Each spot, and each digit of a unit, is used exactly once.
fn formula(puzzle: &Board) -> (Vec<(usize, u8)>, String, usize) {
    let (shape, side) = (puzzle.size(), puzzle.size().side());
    let needs = |spot: usize, digit: u8| {
        let (row, column) = (spot / side, spot % side);
        let own_box = row - row % shape.box_rows() + column / shape.box_columns();
        let [a, b, c] = [side + row, 2 * side + column, 3 * side + own_box]
            .map(|unit| unit * side + usize::from(digit) - 1);
        [spot, a, b, c]
    };
    let mut is_met = vec![false; 4 * shape.spots()];
    for (spot, &digit) in puzzle.digits().iter().enumerate().filter(|(_, digit)| **digit != 0) {
        for need in needs(spot, digit) {
            is_met[need] = true;
        }
    }
    let all = (0..shape.spots()).flat_map(|spot| (1..=side as u8).map(move |digit| (spot, digit)));
    let candidates: Vec<_> =
        all.filter(|&(spot, digit)| needs(spot, digit).iter().all(|&it| !is_met[it])).collect();
    let mut groups = vec![Vec::new(); is_met.len()];
    for (variable, &(spot, digit)) in (1..).zip(&candidates) {
        for need in needs(spot, digit) {
            groups[need].push(variable.to_string());
        }
    }
    let mut text = String::new();
    for (group, _) in groups.iter().zip(is_met).filter(|(_, is_met)| !is_met) {
        text.extend([&group.join(" "), " 0\n"]);
        for (at, a) in group.iter().enumerate() {
            text.extend(group[..at].iter().flat_map(|b| ["-", a, " -", b, " 0\n"]));
        }
    }
    let clauses = text.lines().count();
    (candidates, text, clauses)
}

fn cadical(
    formula: &str,
    variables: usize,
    clauses: usize,
    limit: Option<f64>,
) -> Fallible<String> {
    let mut command = Command::new(if limit.is_some() { "prlimit" } else { "cadical" });
    command.args(limit.iter().flat_map(|limit| [format!("--cpu={limit}"), "cadical".to_owned()]));
    let mut child = command.arg("-q").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    write!(child.stdin.take().ok_or("no pipe")?, "p cnf {variables} {clauses}\n{formula}")?;
    Ok(String::from_utf8(child.wait_with_output()?.stdout)?)
}
