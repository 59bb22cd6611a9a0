//! The steps, in order. Each file is the one before it with one move made.

use crate::{Stage, ends};

mod ask_peers;
mod extract_check_solved;
mod extract_cursor;
mod extract_is_valid;
mod extract_write;
mod flatten_loop;
mod introduce_types;
mod keep_one_board;
mod merge_arms;
mod preallocate_nodes;

/// `legacy`, each step of the refactoring, and `cursor`.
pub const LADDER: &[Stage] = &[
    Stage::new(
        "legacy",
        "the original linked-list solver, with its first-clue fault repaired",
        ends::legacy,
    ),
    Stage::new(
        "extract-write",
        "step 1: a node writes itself into the board",
        extract_write::solve,
    ),
    Stage::new(
        "extract-is-valid",
        "step 2: a node says whether its value is valid",
        extract_is_valid::solve,
    ),
    Stage::new(
        "extract-check-solved",
        "step 3: a node pins itself to its given",
        extract_check_solved::solve,
    ),
    Stage::new(
        "merge-arms",
        "step 4: one arm retreats, and the unread index is gone",
        merge_arms::solve,
    ),
    Stage::new(
        "preallocate-nodes",
        "step 5: 81 nodes in an array replace the list",
        preallocate_nodes::solve,
    ),
    Stage::new("keep-one-board", "step 6: one board, erased on retreat", keep_one_board::solve),
    Stage::new("flatten-loop", "step 7: one loop does the work of two", flatten_loop::solve),
    Stage::new("introduce-types", "step 8: spots and digits get types", introduce_types::solve),
    Stage::new("ask-peers", "step 9: a node asks its peers once", ask_peers::solve),
    Stage::new("extract-cursor", "step 10: a cursor owns the moving", extract_cursor::solve),
    Stage::new("cursor", "step 11: the search is an iterator", ends::cursor),
];
