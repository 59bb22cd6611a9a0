//! The finders against Bernhard Hobiger's regression library for `HoDoKu`.

use std::collections::BTreeSet;

use itertools::Itertools;
use ninefold_core::{Board, Digit, Spot};
use ninefold_logic::Technique::{self, *};
use ninefold_logic::{Candidate, Candidates, Move, Step};

const LIBRARY: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/hodoku-reglib-1.3.txt");

/// How the steps that a finder yields must match a case.
#[derive(Clone, Copy)]
enum Match {
    /// One step has all of the conclusions.
    OneStep,
    /// The steps have them between them. The library merges dual
    /// patterns into one case, and its chains may take another path.
    Together,
    /// Two fish on the same base lines have them, and the second may be of this kind.
    Siamese(Technique),
}

use Match::{OneStep, Siamese, Together};

#[rustfmt::skip]
const CODES: &[(&[&str], Technique, Match)] = &[
    (&["0000", "0003"], NakedSingle, OneStep), (&["0002"], HiddenSingle, OneStep),
    (&["0100", "0101"], LockedCandidates, OneStep),
    (&["0110", "0200"], NakedPair, OneStep), (&["0210"], HiddenPair, OneStep),
    (&["0111", "0201"], NakedTriple, OneStep), (&["0211"], HiddenTriple, OneStep),
    (&["0202"], NakedQuad, OneStep), (&["0212"], HiddenQuad, OneStep),
    (&["0300"], XWing, OneStep), (&["0301"], Swordfish, OneStep), (&["0302"], Jellyfish, OneStep),
    (&["0400"], Skyscraper, OneStep),
    (&["0310"], FinnedXWing, OneStep), (&["0320"], SashimiXWing, OneStep),
    (&["0311"], FinnedSwordfish, OneStep), (&["03111"], FinnedSwordfish, Siamese(SashimiSwordfish)),
    (&["0321"], SashimiSwordfish, OneStep), (&["03211"], SashimiSwordfish, Together),
    (&["0312"], FinnedJellyfish, OneStep), (&["03121"], FinnedJellyfish, Siamese(SashimiJellyfish)),
    (&["0322"], SashimiJellyfish, OneStep), (&["03221"], SashimiJellyfish, Together),
    (&["0401"], TwoStringKite, OneStep), (&["0404"], TwoStringKite, Together),
    (&["0402"], EmptyRectangle, OneStep), (&["0405"], EmptyRectangle, Together),
    (&["0800"], XyWing, OneStep), (&["0801"], XyzWing, OneStep), (&["0803"], WWing, OneStep),
    (&["0600"], UniqueRectangle1, OneStep), (&["0601"], UniqueRectangle2, OneStep),
    (&["0602"], UniqueRectangle3, OneStep), (&["0603"], UniqueRectangle4, OneStep),
    (&["0610"], BugPlusOne, OneStep),
    (&["0403", "0701"], XChain, Together), (&["0702", "0703"], XyChain, Together),
    (&["0706", "0707", "0708"], Aic, Together),
    (&["0901"], AlsXz, OneStep),
];

struct Case<'a> {
    code: &'a str,
    /// Whether the finder must find nothing.
    is_negative: bool,
    candidates: Candidates,
    conclusions: Vec<Move>,
}

impl<'a> Case<'a> {
    fn parse(line: &'a str) -> Self {
        let fields = line.split(':').collect_vec();
        let board: Board = fields[3].replace('+', "").parse().unwrap();
        let mut candidates = Candidates::new(&board.validate().unwrap());
        listed(fields[4]).for_each(|deleted| candidates.apply(Move::Eliminate(deleted)));
        let eliminations = listed(fields[5]).map(Move::Eliminate);
        let conclusions = eliminations.chain(listed(fields[6]).map(Move::Place)).collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        Self { code, is_negative: variant == "x", candidates, conclusions }
    }

    fn is_met_by(&self, steps: &[Step]) -> bool {
        let mut after = self.candidates.clone();
        steps.iter().flat_map(Step::moves).for_each(|change| after.apply(change));
        self.conclusions.iter().all(|conclusion| match *conclusion {
            Move::Place(Candidate { spot, digit }) => after.board()[spot] == Some(digit),
            Move::Eliminate(target) => !after.contains(target),
        })
    }

    fn passes(&self, technique: Technique, kind: Match) -> bool {
        let steps = technique.find_all(&self.candidates);
        match kind {
            _ if self.is_negative => steps.is_empty(),
            OneStep => steps.chunks(1).any(|step| self.is_met_by(step)),
            Together => self.is_met_by(&steps),
            Siamese(twin) => {
                !steps.is_empty()
                    && self.is_met_by(&[steps, twin.find_all(&self.candidates)].concat())
            }
        }
    }
}

/// Candidates written as digit, row and column: `436 257`.
fn listed(field: &str) -> impl Iterator<Item = Candidate> {
    field.split_whitespace().map(|text| {
        let [digit, row, column] =
            text.chars().filter_map(Digit::from_char).collect_array().unwrap();
        Candidate::new(Spot::at(row.index(), column.index()).unwrap(), digit)
    })
}

#[test]
#[ignore = "needs ../shared"]
fn every_case_of_our_techniques_passes() {
    let library = std::fs::read(LIBRARY).expect(LIBRARY);
    let library = String::from_utf8_lossy(&library);
    let lines = (1..).zip(library.lines()).filter(|(_, line)| line.starts_with(':'));
    let cases = lines.map(|(number, line)| (number, Case::parse(line))).collect_vec();

    let mut missed = BTreeSet::new();
    for (technique, rows) in &CODES.iter().chunk_by(|(_, technique, _)| *technique) {
        let (mut passed, mut total) = (0, 0);
        for &(codes, _, kind) in rows {
            for (number, case) in cases.iter().filter(|(_, case)| codes.contains(&case.code)) {
                total += 1;
                if case.passes(technique, kind) {
                    passed += 1;
                } else {
                    missed.insert(*number);
                }
            }
        }
        println!("{technique:20} {passed} of {total}");
        assert!(total > 0, "the library has no case of {technique}");
    }
    assert!(missed.is_empty(), "missed the cases on lines {missed:?}");
}
