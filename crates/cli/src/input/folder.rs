//! A folder as input: its files, in name order.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::bytes::Input;
use crate::messages;

pub(crate) fn is_folder(input: &Input) -> bool {
    input.path().is_some_and(Path::is_dir)
}

/// The inputs, with each folder's files in its place.
pub(crate) fn expand(inputs: &[Input]) -> Result<Vec<Input>> {
    let files = |input: &Input| match input.path().filter(|path| path.is_dir()) {
        Some(folder) => files_in(folder).with_context(|| input.to_string()),
        None => Ok(vec![input.clone()]),
    };
    let inputs: Vec<_> = inputs.iter().map(files).flatten_ok().try_collect()?;
    Input::check_all(&inputs)?;
    Ok(inputs)
}

fn files_in(folder: &Path) -> Result<Vec<Input>> {
    let entries: Vec<_> = fs::read_dir(folder)?.try_collect()?;
    let shown = entries.iter().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let (files, others): (Vec<_>, Vec<_>) =
        shown.map(fs::DirEntry::path).sorted().partition(|path| path.is_file());
    for other in others {
        messages::warning(format!("{}: this is not a file, so it was left out", other.display()));
    }
    ensure!(!files.is_empty(), "this folder holds no files");
    Ok(files.into_iter().map(Input::InFolder).collect())
}
