//! What a player has done: a route, or the position that it reached.

use std::io::{Cursor, Read};

use anyhow::{Context, Result};
use ninefold::RouteEntry;
use ninefold::position::Position;

use super::cure::NoPuzzles;
use super::single::MAX_ROUTE_BYTES;
use super::source::{Bytes, Input};

pub(crate) enum Played {
    Route(Vec<RouteEntry>),
    /// A position, and the line where it starts.
    Position(Box<Position>, u64),
}

impl Input {
    /// Reads moves, a saved workbook or a position, whichever this is.
    pub(crate) fn played(&self) -> Result<Played> {
        let mut held = Vec::new();
        let mut start = self.bytes()?.take(MAX_ROUTE_BYTES + 1);
        start.read_to_end(&mut held).with_context(|| self.to_string())?;
        let again = || -> Bytes { Box::new(Cursor::new(held.clone())) };
        let route = self.route_in(again());
        // A grid's row may pass for a move, as `005 003 001` does, but most will not.
        let is_route = |entries: &Vec<RouteEntry>| {
            entries.iter().filter(|entry| entry.read.is_ok()).count() * 2 >= entries.len()
        };
        if route.as_ref().is_ok_and(is_route) {
            return route.map(Played::Route);
        }
        match self.only_in(again()) {
            Ok(only) if only.route.is_none() => {
                Ok(Played::Position(only.position()?.into(), only.record.line))
            }
            Err(error) if !error.is::<NoPuzzles>() => Err(error),
            _ => route.map(Played::Route),
        }
    }
}
