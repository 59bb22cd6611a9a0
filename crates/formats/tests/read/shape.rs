//! The reader's own shape: five steps, each of which uses only those before it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const STEPS: [&str; 10] = [
    "model", "spelling", "decode", "split", "detect", "parse", "diagnose", "sizes", "check", "run",
];

/// The names that follow this prefix in a file.
fn named(source: &str, prefix: &str) -> Vec<String> {
    let imports = source.lines().filter_map(|line| line.strip_prefix(prefix));
    let names = imports.flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(", ").collect(),
        None => vec![rest],
    });
    names
        .map(|name| name.chars().take_while(|&c| c == '_' || c.is_alphanumeric()).collect())
        .collect()
}

/// A module's text, whether it is a file or a folder.
fn source(path: &Path) -> String {
    if path.is_dir() {
        // Inside a folder, `super` is the folder itself.
        let files = fs::read_dir(path).unwrap().map(|file| source(&file.unwrap().path()));
        return files.collect::<String>().replace("use super::", "use self::");
    }
    fs::read_to_string(path).unwrap()
}

#[test]
fn no_import_goes_backwards_or_round_in_a_circle() {
    for (rank, step) in STEPS.iter().enumerate() {
        let mut siblings = BTreeMap::new();
        for file in
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/read").join(step)).unwrap()
        {
            let path = file.unwrap().path();
            let source = source(&path);
            for used in named(&source, "use crate::read::") {
                assert!(STEPS[..rank].contains(&&*used), "{} uses {used}", path.display());
            }
            siblings.insert(
                path.file_stem().unwrap().to_str().unwrap().to_owned(),
                named(&source, "use super::"),
            );
        }
        // Files that use none of the rest are struck off, until only a circle could be left.
        while let Some((free, _)) =
            siblings.iter().find(|(_, uses)| uses.iter().all(|it| !siblings.contains_key(it)))
        {
            siblings.remove(&free.clone());
        }
        assert_eq!(siblings, BTreeMap::new(), "in {step}");
    }
}

#[test]
fn the_check_shares_no_code_with_the_guessing() {
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/read/check")).unwrap()
    {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for used in source.split("crate::").skip(1) {
            assert!(used.starts_with("read::model::"), "{used}");
        }
        assert!(!source.contains("super::super"));
    }
}
