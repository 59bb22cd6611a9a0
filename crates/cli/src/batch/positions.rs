//! The records that are positions. A file of puzzles has none, so they are dealt
//! with apart, and the worker's own loop sees only boards.

use ninefold::read::{Note, Record};

use super::Job;

/// Has the job examine each position, and fits the result in among the `findings`
/// for the boards. Such a record's board becomes all the digits of its position.
///
/// A position that the job cannot take stays as the reader gave it: its givens
/// with a note, or malformed. This counts the first kind.
#[cold]
pub(super) fn examine<J: Job>(
    job: &J,
    records: &mut [Record],
    findings: &mut Vec<J::Finding>,
) -> u64 {
    let (mut of_boards, mut cut_down) = (std::mem::take(findings).into_iter(), 0);
    for record in records {
        let of_board = record.board.is_ok().then(|| of_boards.next()).flatten();
        let position = record.position.take();
        let of_position = position.as_deref().and_then(|it| job.examine_position(it));
        match position {
            Some(position) if of_position.is_some() => {
                record.board = Ok(position.board());
                if record.note == Some(Note::GivensOnly) {
                    record.note = position.has_progress().then_some(Note::Position);
                }
                record.position = Some(position);
            }
            Some(position) => {
                cut_down += u64::from(record.board.is_ok() && position.has_progress());
            }
            None => {}
        }
        findings.extend(of_position.or(of_board));
    }
    cut_down
}
