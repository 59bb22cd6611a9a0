//! Where a link in the Markdown leads, once all its pages are in one file.

/// A Markdown file that the site shows.
pub(super) struct Page {
    pub(super) path: &'static str,
    /// The id of its article.
    pub(super) id: &'static str,
}

pub(super) const PAGES: [Page; 5] = [
    Page { path: "docs/case-study.md", id: "refactoring" },
    Page { path: "docs/case-study/net.md", id: "net" },
    Page { path: "docs/case-study/answers.md", id: "answers" },
    Page { path: "docs/kata/README.md", id: "kata" },
    Page { path: "docs/kata/hints.md", id: "hints" },
];

pub(super) enum Target {
    /// An id in the site, after a `#`, or an address on the web.
    Address(String),
    /// A source file, which the site carries.
    Source(String),
    /// A page of the manual, which it does not.
    Absent,
}

impl Page {
    pub(super) fn is_main(&self) -> bool {
        self.id == PAGES[0].id
    }

    /// The id of a heading. The case study's are those that GitHub gives them.
    pub(super) fn anchor(&self, title: &str) -> String {
        let mut slug = title.to_lowercase().replace(' ', "-");
        slug.retain(|it| it.is_alphanumeric() || "-_".contains(it));
        if self.is_main() { slug } else { format!("{}/{slug}", self.id) }
    }

    pub(super) fn resolve(&self, link: &str) -> Target {
        if link.contains("://") {
            return Target::Address(link.to_owned());
        }
        let (file, section) = link.split_once('#').unwrap_or((link, ""));
        let path = if file.is_empty() { self.path.to_owned() } else { self.beside(file) };
        match PAGES.iter().find(|page| page.path == path) {
            Some(page) if section.is_empty() => Target::Address(format!("#{}", page.id)),
            Some(page) => Target::Address(format!("#{}", page.anchor(section))),
            None if path.starts_with("crates/") => Target::Source(path),
            None => Target::Absent,
        }
    }

    /// The path from the repository's root of a file that is named from this page.
    fn beside(&self, file: &str) -> String {
        let mut parts: Vec<_> = self.path.split('/').collect();
        parts.pop();
        for part in file.split('/') {
            if part == ".." {
                parts.pop();
            } else {
                parts.push(part);
            }
        }
        parts.join("/")
    }
}

impl Target {
    /// What goes before the link's text, and what goes after.
    pub(super) fn tags(&self) -> (String, &'static str) {
        match self {
            Self::Address(address) => (format!(r#"<a href="{address}">"#), "</a>"),
            Self::Source(path) => {
                (format!(r#"<button class="link" data-source="{path}">"#), "</button>")
            }
            Self::Absent => (String::new(), ""),
        }
    }
}
