//! Rows to bytes, in each format.

use std::io::{self, Cursor, Write};

use calamine::{Data, Reader, Xlsx};
use ninefold_core::Board;
use ninefold_formats::write::{Format, Gzip, Table, Value, Writer};
use pretty_assertions::assert_eq;
use rand::prelude::*;

use crate::support::{cases, few_or_many};

fn file(format: Format, row: &[Value]) -> io::Result<Vec<u8>> {
    let table = Table::new(format, (1..=row.len()).map(|column| format!("c{column}")));
    let mut bytes = Vec::new();
    table.encode(&mut bytes, &[row]);
    let mut writer = Writer::new(&table, Vec::new())?;
    writer.write(&bytes)?;
    writer.finish()
}

fn last_line(format: Format, row: &[Value]) -> String {
    String::from_utf8(file(format, row).unwrap()).unwrap().lines().last().unwrap().to_owned()
}

fn cells(row: &[Value]) -> Vec<Data> {
    let mut workbook = Xlsx::new(Cursor::new(file(Format::Xlsx, row).unwrap())).unwrap();
    assert!(workbook.worksheet_formula("Results").unwrap().is_empty());
    workbook.worksheet_range("Results").unwrap().rows().nth(1).unwrap().to_vec()
}

#[test]
fn every_kind_of_value_has_its_form_in_every_format() {
    let moves = ["r1c1=2".to_owned(), "r1c2<>3".to_owned()];
    let row = [
        Value::Integer(7),
        Value::Decimal(2.0),
        Value::Flag(true),
        Value::Empty,
        Value::Word("unique"),
        Value::List(&moves),
    ];
    assert_eq!(last_line(Format::Csv, &row), "7,2.0,true,,unique,r1c1=2 r1c2<>3");
    assert_eq!(
        last_line(Format::Jsonl, &row),
        r#"{"c1":7,"c2":2.0,"c3":true,"c4":null,"c5":"unique","c6":["r1c1=2","r1c2<>3"]}"#
    );
    let words = ["unique", "r1c1=2 r1c2<>3"].map(Data::from);
    let plain = [Data::Float(7.0), Data::Float(2.0), Data::Bool(true), Data::Empty];
    assert_eq!(cells(&row), [&plain[..], &words].concat());
}

#[test]
fn csv_defuses_formulas_and_leaves_numbers_alone() {
    let written = |text| last_line(Format::Csv, &[Value::Text(text)]);
    for formula in ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "-inf", "--1"] {
        assert_eq!(written(formula), format!("'{formula}"));
    }
    for harmless in ["-1.5", "+44", "-2e-3", "-", "a=b", "naïve"] {
        assert_eq!(written(harmless), harmless);
    }
    assert_eq!(written("-1,5"), "\"-1,5\"");
    assert_eq!(written("a;=1"), "\"a;=1\"");
    assert_eq!(written("a\rb\x07"), r"a\rb\u{7}");
}

#[test]
fn a_sheet_keeps_as_text_what_a_number_would_spoil() {
    let digits = "123456789".repeat(9);
    let board: Board = digits.parse().unwrap();
    assert_eq!(cells(&[Value::Board(&board)]), [Data::from(&*digits)]);
    for text in ["=1+1", "007", "1.50", "1e5", "NaN", "123456789012345678"] {
        assert_eq!(cells(&[Value::Text(text)]), [Data::from(text)]);
    }
    assert_eq!(cells(&[Value::Text("-1.5")]), [Data::Float(-1.5)]);
}

#[test]
fn a_sheet_refuses_more_than_excel_can_hold() {
    let long = "x".repeat(32_768);
    assert!(file(Format::Xlsx, &[Value::Text(&long)]).unwrap_err().to_string().contains("32,767"));

    let table = Table::new(Format::Xlsx, ["nothing"]);
    let mut row = Vec::new();
    table.encode(&mut row, &[&[Value::Empty]]);
    let mut writer = Writer::new(&table, io::sink()).unwrap();
    writer.write(&row.repeat(1_048_575)).unwrap();
    assert!(writer.write(&row).unwrap_err().to_string().contains("1,048,575 rows"));
}

#[test]
fn gzip_makes_the_same_bytes_however_they_arrive() {
    let text: String =
        (0..few_or_many(20_000, 60_000_u64)).map(|number| (number * number).to_string()).collect();
    let compress = |piece| {
        let mut gzip = Gzip::new(Vec::new());
        text.as_bytes().chunks(piece).for_each(|piece| gzip.write_all(piece).unwrap());
        gzip.finish().unwrap()
    };
    assert!(compress(7) == compress(text.len()));
    assert!(io::read_to_string(flate2::read::GzDecoder::new(&*compress(7))).unwrap() == text);
}

#[test]
fn csv_text_comes_back_whole() {
    let pieces = (' '..='~').chain("é数\t\n".chars()).map(String::from).chain(["\r\n".into()]);
    let pieces: Vec<_> = pieces.collect();
    for mut random in cases() {
        let mut text = random.random_range('a'..='z').to_string();
        text.extend(
            (0..random.random_range(0..=40)).map(|_| &**pieces.choose(&mut random).unwrap()),
        );
        let file = file(Format::Csv, &[Value::Text(&text), Value::Empty]).unwrap();
        let row = csv::Reader::from_reader(&*file).records().next().unwrap().unwrap();
        assert_eq!(row, vec![&*text, ""]);
    }
}

#[test]
fn json_text_comes_back_whole_with_no_raw_control() {
    for mut random in cases() {
        let length = random.random_range(1..=40);
        let text: String = (0..length).map(|_| char::from(random.random::<u8>())).collect();
        let line = last_line(Format::Jsonl, &[Value::Text(&text)]);
        assert!(!line.contains(char::is_control));
        assert_eq!(&serde_json::from_str::<serde_json::Value>(&line).unwrap()["c1"], &*text);
    }
}

#[test]
fn tsv_has_tabs_and_json_is_one_array() {
    let row = [Value::Integer(7), Value::Text("a\tb"), Value::Empty];
    assert_eq!(file(Format::Tsv, &row).unwrap(), b"c1\tc2\tc3\n7\t\"a\tb\"\t\n");
    let table = Table::new(Format::Json, ["n"]);
    for count in 0..3 {
        let mut writer = Writer::new(&table, Vec::new()).unwrap();
        for number in 0..count {
            let mut row = Vec::new();
            table.encode(&mut row, &[&[Value::Integer(number)]]);
            writer.write(&row).unwrap();
        }
        let rows: serde_json::Value = serde_json::from_slice(&writer.finish().unwrap()).unwrap();
        assert_eq!(
            rows,
            (0..count).map(|n| serde_json::json!({ "n": n })).collect::<serde_json::Value>()
        );
    }
}
