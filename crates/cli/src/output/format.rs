use std::fmt;
use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;
use ninefold::write;

use crate::messages;

/// Every value of `--format`. Each command offers a few of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Csv,
    Tsv,
    Json,
    Jsonl,
    Xlsx,
    Line,
    Grid,
    Table,
    Text,
    Route,
    Html,
}

impl Format {
    /// The formats that hold rows and columns.
    pub(crate) const ROWS: &[Self] = &[Self::Csv, Self::Jsonl, Self::Xlsx, Self::Tsv, Self::Json];

    /// A parser of `--format` that accepts only these formats.
    pub(crate) fn parser(offered: &[Self]) -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(offered.iter().filter_map(Self::to_possible_value))
            .try_map(|name| Self::from_str(&name, false))
    }

    /// The format that `--format` asks for, or else the extension of `-o`.
    pub(crate) fn asked(
        flag: Option<Self>,
        path: Option<&Path>,
        offered: &[Self],
    ) -> Result<Option<Self>> {
        match (flag, path) {
            (None, Some(path)) => Self::of_file(path, offered),
            _ => Ok(flag),
        }
    }

    /// This default format, with a warning if the file's extension promises something else.
    pub(crate) fn despite(self, path: Option<&Path>) -> Self {
        if let Some(path) = path.filter(|path| !["", "txt"].contains(&&*extension(path))) {
            let (name, extension) = (path.display(), extension(path));
            messages::warning(format!(
                "{name} will hold {self}, as there is no .{extension} format; give --format to choose"
            ));
        }
        self
    }

    /// Whether a file's name promises no more than rows or grids of text.
    pub(crate) fn suits_any_text(path: &Path) -> bool {
        Self::of_file(path, &[Self::Csv, Self::Tsv]).is_ok()
    }

    fn of_file(path: &Path, offered: &[Self]) -> Result<Option<Self>> {
        let extension = extension(path);
        let first_offered =
            |formats: &[Self]| formats.iter().copied().find(|f| offered.contains(f));
        let format = match &*extension {
            "txt" => return Ok(first_offered(&[Self::Text, Self::Table, Self::Line])),
            "csv" => first_offered(&[Self::Csv]),
            "tsv" => first_offered(&[Self::Tsv]),
            "json" => first_offered(&[Self::Json]),
            "jsonl" | "ndjson" => first_offered(&[Self::Jsonl]),
            "xlsx" => first_offered(&[Self::Xlsx]),
            "route" => first_offered(&[Self::Route]),
            "html" | "htm" => first_offered(&[Self::Html]),
            // Other programs would trust these names, and fail on the contents.
            "xls" | "ods" | "pdf" | "zip" | "parquet" => None,
            _ => return Ok(None),
        };
        if format.is_none() {
            bail!(
                "{}: this command cannot write .{extension} files; \
                 change the extension, or give --format with one of {}",
                path.display(),
                offered.iter().format(", "),
            );
        }
        Ok(format)
    }

    /// How rows are stored, if this format holds rows and columns.
    pub(crate) const fn of_rows(self) -> Option<write::Format> {
        match self {
            Self::Csv => Some(write::Format::Csv),
            Self::Tsv => Some(write::Format::Tsv),
            Self::Json => Some(write::Format::Json),
            Self::Jsonl => Some(write::Format::Jsonl),
            Self::Xlsx => Some(write::Format::Xlsx),
            _ => None,
        }
    }
}

/// A file's extension in lower case. `.gz` is looked past.
fn extension(path: &Path) -> String {
    let name = path.to_string_lossy().to_lowercase();
    let name = Path::new(name.strip_suffix(".gz").unwrap_or(&name));
    name.extension().unwrap_or_default().to_string_lossy().into_owned()
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().expect("no format is hidden").get_name())
    }
}
