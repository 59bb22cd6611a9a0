//! An explanation as a numbered list.

use crate::draw::PencilGrid;
use crate::{Explanation, Notation, Told};

impl Explanation {
    /// Each step with its number, the marks that it was found in, and what is said of it.
    pub fn told(&self, notation: Notation) -> Vec<Told<'_>> {
        ninefold_logic::tell(&self.start, &self.steps, notation)
    }

    /// Each step as it is listed: ` 12. X-Wing: In rows...`. The first that can't be
    /// checked from the digits alone has the pencil marks drawn before it.
    pub fn lines(&self, notation: Notation) -> impl Iterator<Item = String> {
        let told = self.told(notation);
        let first_to_need_marks = told.iter().position(Told::needs_marks);
        told.into_iter().enumerate().map(move |(index, told)| {
            if Some(index) == first_to_need_marks {
                format!("\nThe pencil marks are now:\n{}\n{told}", PencilGrid::new(&told.before))
            } else {
                told.to_string()
            }
        })
    }
}
