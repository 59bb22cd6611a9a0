//! `crates/web`, compiled to WebAssembly.

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::files::in_repository;

const TARGET: &str = "wasm32-unknown-unknown";

pub(crate) struct Engine {
    /// The module. The browser unpacks it.
    pub(crate) gzipped: Vec<u8>,
    /// The script that lets a worker call it.
    pub(crate) glue: String,
}

pub(crate) fn build() -> Result<Engine> {
    check_target()?;
    compile()?;
    let module = in_repository(&format!("target/{TARGET}/release/ninefold_web.wasm"));
    // Binding takes some seconds, so its results are kept until the module changes.
    let [gzipped, glue] = ["wasm.gz", "glue.js"].map(|extension| module.with_extension(extension));
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(&glue) <= changed(&module) {
        let engine = bind(&module)?;
        fs::write(&gzipped, engine.gzipped)?;
        fs::write(&glue, engine.glue)?;
    }
    Ok(Engine { gzipped: fs::read(gzipped)?, glue: fs::read_to_string(glue)? })
}

fn check_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let asked = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    let folder = String::from_utf8(asked.context("cannot run rustc")?.stdout)?;
    ensure!(
        Path::new(folder.trim()).is_dir(),
        "the site needs Rust's WebAssembly target; add it with\n\n    rustup target add {TARGET}\n"
    );
    Ok(())
}

fn compile() -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--package", "ninefold-web", "--target", TARGET]);
    cargo.args(["--target-dir", "target"]).current_dir(in_repository(""));
    // Flags that were meant for this machine would replace those of `.cargo/config.toml`.
    cargo.env_remove("RUSTFLAGS");
    ensure!(cargo.status().context("cannot run cargo")?.success(), "crates/web does not build");
    Ok(())
}

/// A page that is opened from disk can start only a worker that is not a module.
fn bind(module: &Path) -> Result<Engine> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).no_modules(true)?.remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&output.wasm_mut().emit_wasm())?;
    Ok(Engine { gzipped: packer.finish()?, glue: output.js().to_owned() })
}
