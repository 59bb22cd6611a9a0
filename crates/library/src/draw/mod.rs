//! Boards and pencil marks, drawn as text or as a picture.

mod grid;
mod pencil;
mod picture;

pub use grid::{Grid, sized_grid};
pub use pencil::PencilGrid;
pub use picture::Picture;
