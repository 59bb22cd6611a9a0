//! The page's scripts. They need no bundler: an import map holds each module as a data URL.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::files::{names_in, read};

const FOLDER: &str = "crates/site/page";

/// The map by which `site/dom.js` is `page/dom.js`.
pub(crate) fn import_map() -> Result<String> {
    let mut imports = Vec::new();
    for name in names_in(FOLDER)?.iter().filter_map(|name| name.strip_suffix(".js")) {
        // The comment names the module in a stack trace.
        let source = read(&format!("{FOLDER}/{name}.js"))? + &format!("//# sourceURL={name}.js");
        let url = format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(source));
        imports.push(format!(r#""site/{name}.js": "{url}""#));
    }
    Ok(format!(r#"{{"imports": {{{}}}}}"#, imports.join(",\n")))
}

/// What the site adds to a page of the command's, to show it in a frame. Without the base, the
/// page's links to its own parts would lead to the site.
pub(crate) fn for_frames() -> Result<String> {
    let [style, script] = ["css", "js"].map(|it| read(&format!("{FOLDER}/framed/framed.{it}")));
    let (style, script) = (style?, script?);
    Ok(format!(
        r#"<base href="about:srcdoc"><style>{style}</style><script type="module">{script}</script>"#
    ))
}
