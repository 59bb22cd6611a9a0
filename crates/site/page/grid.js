// A small picture of a board of any size.

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** A spot's width. Browsers draw text badly at a size below 1. */
const SPOT = 20;

/**
 * The lines of a board, with this many rows and columns between them.
 * @param {number} side
 * @param {number[]} gaps
 */
function lines(side, [rows, columns]) {
  const across = (/** @type {number} */ at) => (at % rows ? "" : `M0 ${at * SPOT}H${side * SPOT}`);
  const down = (/** @type {number} */ at) => (at % columns ? "" : `M${at * SPOT} 0V${side * SPOT}`);
  return Array.from({ length: side + 1 }, (_, at) => across(at) + down(at)).join("");
}

/**
 * @param {string} puzzle A character for each spot, with `.` for a blank. Pencil marks, which
 *   take nine for each, are drawn as blanks.
 * @param {string | null} solution Its digits are drawn in the blanks.
 * @param {number[]} box Its rows and columns.
 * @param {string} remark The spots that it names, such as r4c2, are marked.
 */
export function grid(puzzle, solution, box = [3, 3], remark = "") {
  const givens = [...(puzzle.length === 9 * 81 ? ".".repeat(81) : puzzle)];
  const side = Math.sqrt(givens.length);
  const marks = [...new Set(remark.match(/\br\d+c\d+/g))].map((spot) => {
    const [, row, column] = spot.split(/[rc]/);
    const [x, y] = [column, row].map((number) => (Number(number) - 1) * SPOT);
    return shape("rect", { x, y, width: SPOT, height: SPOT });
  });
  const digits = [...(solution ?? givens)].flatMap((digit, at) => {
    const [x, y] = [at % side, Math.floor(at / side)].map((number) => (number + 0.5) * SPOT);
    const kind = givens[at] === "." ? "found" : "given";
    return digit === "." ? [] : [shape("text", { x, y, class: kind }, digit)];
  });
  const extent = side * SPOT + 2;
  return shape(
    "svg",
    { class: "grid", viewBox: `-1 -1 ${extent} ${extent}`, "aria-hidden": "true" },
    ...marks,
    shape("path", { class: "spots", d: lines(side, [1, 1]) }),
    shape("path", { class: "boxes", d: lines(side, box) }),
    ...digits,
  );
}
