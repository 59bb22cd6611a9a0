//! The site's front door. A worker asks it one thing about one file, and gets one answer.
//!
//! Requests and reports are JSON, which `crates/site/page/protocol.d.ts` types for the scripts.

mod host;
mod input;
mod pages;
mod save;
mod solve;

use std::panic;

use serde::Deserialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::input::Input;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum Task {
    Solve,
    Save { format: String, keeps_columns: bool },
    Fill,
    Steps { index: u64 },
    Compare { solvers: Vec<String>, seconds: u64 },
}

/// Does a `task` on the host's file, which `input` describes. The answer is a page, or empty.
///
/// # Errors
///
/// With a message for the user, if the file cannot be read or does not suit the task.
#[wasm_bindgen]
pub fn answer(task: &str, input: &str) -> Result<String, JsError> {
    panic::set_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    let input: Input = serde_json::from_str(input)?;
    let answer = match serde_json::from_str(task)? {
        Task::Solve => solve::survey(&input).map(|()| String::new()),
        Task::Save { format, keeps_columns } => {
            save::results(&input, &format, keeps_columns).map(|()| String::new())
        }
        Task::Fill => save::filled(&input).map(|()| String::new()),
        Task::Steps { index } => pages::steps(&input, index),
        Task::Compare { solvers, seconds } => pages::compare(&input, &solvers, seconds),
    };
    answer.map_err(|error| JsError::new(&format!("{}: {error:#}", input.name)))
}

/// The label of the control for one of the library's settings.
fn label(setting: &str) -> String {
    let setting = if setting == "fill" { "download it filled in" } else { setting };
    let (first, rest) = setting.split_at(1);
    format!("“{}{}”", first.to_uppercase(), rest.replace('_', " "))
}
