// Rust, and diffs of it, in colour. The case study's code needs only a few kinds of token.

import { carried, make } from "site/dom.js";

const KEYWORDS =
  "as|break|const|continue|else|enum|false|fn|for|if|impl|in|let|loop|match|mod|move|mut|pub|" +
  "ref|return|self|static|struct|trait|true|type|use|where|while";

/** Each group is named for its class. */
const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*)/.source,
    /(?<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\b\d[\d_]*\b)/.source,
    `(?<keyword>\\b(?:${KEYWORDS})\\b)`,
    /(?<type>\b[A-Z]\w*)/.source,
    /\w+|[^\w"'/]+|./.source,
  ].join("|"),
  "g",
);

/** @param {string} line */
function tokens(line) {
  return [...line.matchAll(TOKEN)].map(({ 0: text, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name]);
    return kind ? make("span", kind, text) : text;
  });
}

/** @param {string} line */
const rustLine = (line) => make("span", "line", ...tokens(line), "\n");

/** @param {string} line */
function diffLine(line) {
  if (line.startsWith("@@")) return make("span", "line hunk", line, "\n");
  const tag = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
  return make(tag, "line", ...tokens(line), "\n");
}

/**
 * Colours a block of code, if it is in a language that we know.
 * @param {HTMLElement} code
 */
export function colour(code) {
  if (!code.matches(".language-rust, .language-diff")) return;
  const lines = code.textContent.trimEnd().split("\n");
  code.replaceChildren(...lines.map(code.matches(".language-diff") ? diffLine : rustLine));
  code.normalize();
}

/**
 * All of one of the repository's files that the page carries.
 * @param {string} path
 */
export function listing(path) {
  const code = make("code", "language-rust", carried(`template[data-path="${path}"]`));
  colour(code);
  return Object.assign(make("pre", "code", code), { tabIndex: 0 });
}
