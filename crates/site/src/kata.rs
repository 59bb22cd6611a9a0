//! The kata, as a student should get it.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files::{in_repository, names_in, read};

/// The teacher's folder holds an answer.
const LEFT_OUT: [&str; 2] = ["teacher", "__pycache__"];

/// A zip archive of the folder `kata`.
pub(crate) fn zip() -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    add(&mut archive, "kata")?;
    Ok(archive.finish()?.into_inner())
}

/// Adds a file or a folder, by its path in `docs`.
fn add(archive: &mut ZipWriter<Cursor<Vec<u8>>>, path: &str) -> Result<()> {
    let source = format!("docs/{path}");
    if in_repository(&source).is_file() {
        archive.start_file(path, SimpleFileOptions::default())?;
        return Ok(archive.write_all(read(&source)?.as_bytes())?);
    }
    let names = names_in(&source)?;
    let mut wanted = names.iter().filter(|it| !it.starts_with('.') && !LEFT_OUT.contains(&&***it));
    wanted.try_for_each(|name| add(archive, &format!("{path}/{name}")))
}
