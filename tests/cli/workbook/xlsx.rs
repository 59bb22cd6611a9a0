//! Looking inside a workbook, and typing into one without recalculating it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Write};

use calamine::{Data, Reader, Xlsx};
use itertools::Itertools;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The stored value of every cell that is not empty, by sheet, row and column.
pub(super) struct Book(pub(super) BTreeMap<(String, usize, usize), String>);

impl Book {
    /// Fails if any cell holds an error.
    pub(super) fn open(path: &str) -> Self {
        let mut workbook: Xlsx<_> = calamine::open_workbook(path).unwrap();
        let names = workbook.sheet_names();
        assert_eq!(names, ["Puzzle", "Route", "Candidates", "Peers", "Eliminations"]);
        let mut cells = BTreeMap::new();
        for name in names {
            let range = workbook.worksheet_range(&name).unwrap();
            assert_eq!(range.start(), Some((0, 0)));
            for (row, column, value) in range.used_cells() {
                assert!(!matches!(value, Data::Error(_)), "{value} in {name} at {row}, {column}");
                cells.insert((name.clone(), row, column), value.to_string());
            }
        }
        cells.retain(|_, text| !text.is_empty());
        Self(cells)
    }

    /// The cell in this row and column, counting from 0.
    pub(super) fn at(&self, sheet: &str, row: usize, column: usize) -> String {
        self.0.get(&(sheet.to_owned(), row, column)).cloned().unwrap_or_default()
    }

    /// The cell with an address such as `C7`.
    pub(super) fn text(&self, sheet: &str, address: &str) -> String {
        let row: usize = address[1..].parse().unwrap();
        self.at(sheet, row - 1, (address.as_bytes()[0] - b'A').into())
    }
}

fn part(path: &str, name: &str) -> String {
    let mut archive = ZipArchive::new(File::open(path).unwrap()).unwrap();
    io::read_to_string(archive.by_name(name).unwrap()).unwrap()
}

fn sheet_part(sheet: usize) -> String {
    format!("xl/worksheets/sheet{sheet}.xml")
}

/// The source of a sheet, counting from 1.
pub(super) fn sheet_xml(path: &str, sheet: usize) -> String {
    part(path, &sheet_part(sheet))
}

/// The sheet and address of each cell that protection leaves open.
pub(super) fn unlocked_cells(path: &str) -> Vec<(usize, String)> {
    let styles = part(path, "xl/styles.xml");
    let styles = styles.split("cellXfs").nth(1).unwrap().split("<xf ").skip(1);
    let open = styles.positions(|style| style.contains(r#"locked="0""#)).collect_vec();
    let mut cells = Vec::new();
    for sheet in 1..=5 {
        for cell in sheet_xml(path, sheet).split(r#"<c r=""#).skip(1) {
            let (address, _, style) = cell.split('"').next_tuple().unwrap();
            cells.extend(open.contains(&style.parse().unwrap()).then(|| (sheet, address.into())));
        }
    }
    cells
}

/// Types rows of a row, a column and a digit into the route. Every stored value goes stale.
pub(super) fn type_into(path: &str, moves: &[[impl AsRef<str>; 3]]) {
    let mut cells = Vec::new();
    for (row, typed) in (15..).zip(moves) {
        let addresses = ["B", "C", "D"].map(|column| format!("{column}{row}"));
        cells.extend(addresses.into_iter().zip(typed.iter().map(AsRef::as_ref)));
    }
    cells.retain(|(_, text)| !text.is_empty());
    edit_sheet(path, 2, &cells);
}

/// Replaces cells of a sheet with numbers or text.
pub(super) fn edit_sheet(path: &str, sheet: usize, cells: &[(String, &str)]) {
    let mut xml = sheet_xml(path, sheet);
    for (address, text) in cells {
        let start = xml.find(&format!(r#"<c r="{address}" "#)).unwrap();
        let tag_end = start + xml[start..].find('>').unwrap();
        let is_empty = xml[..tag_end].ends_with('/');
        let end =
            if is_empty { tag_end + 1 } else { start + xml[start..].find("</c>").unwrap() + 4 };
        let cell = match text.parse::<f64>() {
            Ok(number) => format!(r#"<c r="{address}"><v>{number}</v></c>"#),
            Err(_) => format!(r#"<c r="{address}" t="inlineStr"><is><t>{text}</t></is></c>"#),
        };
        xml.replace_range(start..end, &cell);
    }
    let mut old = ZipArchive::new(Cursor::new(fs::read(path).unwrap())).unwrap();
    let mut new = ZipWriter::new(File::create(path).unwrap());
    let edited = old.index_for_name(&sheet_part(sheet));
    for index in (0..old.len()).filter(|&index| Some(index) != edited) {
        new.raw_copy_file(old.by_index(index).unwrap()).unwrap();
    }
    new.start_file(sheet_part(sheet), SimpleFileOptions::default()).unwrap();
    new.write_all(xml.as_bytes()).unwrap();
    new.finish().unwrap();
}
