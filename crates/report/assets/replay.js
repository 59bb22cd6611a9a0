// Replays one search on the compare page. Both panels are drawn from the same
// trials, since the linked list and the cursor make the same ones.

/** @typedef {{ spot: number, digit: string, fits: boolean }} Trial */

/**
 * The search as it stands at one trial, before the first, or after the last.
 * @typedef {object} Moment
 * @property {Trial} [trial] There is none at the start or the end.
 * @property {number} position The deepest spot that has a node, or -1.
 * @property {string[]} board The givens, under the digits up to that spot.
 * @property {number} before The position one moment earlier.
 * @property {number} backtracks The retreats by one spot so far.
 * @property {number} made The list nodes allocated so far.
 * @property {number} replayed The list's writes to its copies of the board.
 * @property {number} written The cursor's writes to its one board.
 */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

const replay = find("#replay", HTMLElement);
const play = find("#play", HTMLButtonElement);
const back = find("#back", HTMLButtonElement);
const step = find("#step", HTMLButtonElement);
const nextBacktrack = find("#next-backtrack", HTMLButtonElement);
const speed = find("#speed", HTMLSelectElement);
const scrub = find("#scrub", HTMLInputElement);

const givens = [...(replay.dataset.givens ?? "")];

/** @type {Trial[]} Each comes as four digits: two for the spot, the digit, and 1 if it fits. */
const trials = (replay.dataset.trials?.match(/..../g) ?? []).map((text) => ({
  spot: Number(text.slice(0, 2)),
  digit: text[2],
  fits: text[3] === "1",
}));

/** Moments have the numbers of their trials. The start is 0, and this is the end. */
const END = trials.length + 1;

/** Whether the search ends by backing out of every spot, which no trial shows. */
const runsDry = "runsDry" in replay.dataset;

/** The moments that come straight after a backtrack. */
const afterBacktracks = trials.flatMap(({ spot }, index) =>
  (trials[index + 1]?.spot ?? (runsDry ? 0 : spot)) < spot ? [index + 2] : [],
);

/** @param {number} spot */
const row = (spot) => Math.floor(spot / 9);
/** @param {number} spot */
const column = (spot) => spot % 9;
/** @param {number} spot */
const box = (spot) => Math.floor(spot / 27) * 3 + Math.floor(column(spot) / 3);
/** @param {number} spot */
const spotName = (spot) => `r${row(spot) + 1}c${column(spot) + 1}`;
/** @param {number} number */
const count = (number) => number.toLocaleString("en");

/**
 * @param {number} number
 * @returns {Moment}
 */
function momentAt(number) {
  const values = [...givens];
  let [before, position, backtracks, made, replayed, written] = [-1, -1, 0, 0, 0, 0];
  for (const { spot, digit, fits } of trials.slice(0, number)) {
    [before, position] = [position, spot];
    values[spot] = digit;
    backtracks += Math.max(before - spot, 0);
    made += Number(spot > before);
    replayed += spot + 1;
    written += Number(fits);
  }
  if (number === END) {
    backtracks += runsDry ? position : 0;
    [before, position] = [position, runsDry ? -1 : position];
  }
  const board = givens.map((given, spot) => (spot <= position ? values[spot] : given));
  return { trial: trials[number - 1], position, board, before, backtracks, made, replayed, written };
}

/**
 * The peers that hold the digit being tried.
 * @param {Moment} moment
 * @returns {number[]}
 */
function blockers({ trial, board }) {
  if (!trial) return [];
  /** @param {number} spot */
  const isPeer = (spot) =>
    spot !== trial.spot && [row, column, box].some((unit) => unit(spot) === unit(trial.spot));
  return [...board.keys()].filter((spot) => board[spot] === trial.digit && isPeer(spot));
}

/**
 * @param {number} spot
 * @param {string[]} board
 */
const isOverwritten = (spot, board) => givens[spot] !== "." && board[spot] !== givens[spot];

/**
 * @param {number} spot
 * @param {Moment} moment
 * @param {Record<string, boolean>} classes
 * @returns {HTMLElement}
 */
function node(spot, { trial, board }, classes) {
  const element = document.createElement("div");
  const verdict = trial?.fits ? "fits" : "clashes";
  const overwritten = isOverwritten(spot, board);
  const given = givens[spot] !== "." && !overwritten;
  const all = { node: true, given, overwritten, [verdict]: spot === trial?.spot, ...classes };
  for (const [name, applies] of Object.entries(all)) element.classList.toggle(name, applies);
  element.title = spotName(spot);
  element.textContent = classes.freed || board[spot] === "." ? "" : board[spot];
  return element;
}

/**
 * Draws the list, with the nodes that it has just freed in outline.
 * @param {Moment} moment
 */
function drawList(moment) {
  const { position, before, made, replayed } = moment;
  const nodes = Array.from({ length: Math.max(position, before) + 1 }, (_, spot) =>
    node(spot, moment, { linked: spot < position, freed: spot > position }),
  );
  find("#list", HTMLElement).replaceChildren(...nodes);
  find("#list-work", HTMLElement).textContent =
    `Nodes allocated: ${count(made)}, freed: ${count(made - position - 1)}. ` +
    `Digits written: ${count(replayed)}.`;
}

/**
 * Draws the array, with the spots that the cursor has just left in outline.
 * @param {Moment} moment
 */
function drawArray(moment) {
  const { position, before } = moment;
  const blocking = blockers(moment);
  const nodes = givens.map((_, spot) =>
    node(spot, moment, {
      reached: spot <= position,
      erased: spot > position && spot <= before,
      blocker: blocking.includes(spot),
    }),
  );
  find("#array", HTMLElement).replaceChildren(...nodes);
  find("#array-work", HTMLElement).textContent =
    `Nodes allocated: 0, freed: 0. Digits written: ${count(moment.written)}.`;
}

/** Draws the depth of the whole search, above the slider. */
function drawDepth() {
  const points = trials.map(({ spot }, index) => `${index + 1},${80 - spot}`);
  find("#depth", SVGElement).setAttribute("viewBox", `0 0 ${END} 81`);
  find("#depth path", SVGElement).setAttribute("d", `M0,81 ${points.join(" ")} ${END},81`);
}

/**
 * The trial in words, or else how the search starts or ends.
 * @param {number} number
 * @param {Moment} moment
 */
function positionText(number, moment) {
  if (number === END) return find("#ending", HTMLElement).textContent;
  if (!moment.trial) return "Before the first trial: the board holds only its givens.";
  const { spot, digit, fits } = moment.trial;
  const peers = blockers(moment).map(spotName).join(", ");
  const verdict = fits ? "fits" : `clashes${peers && ` with ${peers}`}`;
  return `Trial ${count(number)} of ${count(trials.length)}: ${spotName(spot)}=${digit} ${verdict}`;
}

/**
 * The backtracks that led to this moment, if any did.
 * @param {Moment} moment
 */
function backtrackText({ position, before, backtracks }) {
  const retreat = before - Math.max(position, 0);
  if (retreat <= 0) return "";
  const name =
    retreat === 1
      ? `Backtrack ${count(backtracks)}`
      : `Backtracks ${count(backtracks - retreat + 1)} to ${count(backtracks)}`;
  const outcome = position < 0 ? "nor has any before" : `so back to ${spotName(position)}`;
  return `${name}: ${spotName(before)} has no digit left, ${outcome}.`;
}

/**
 * The given that has been overwritten, if one has.
 * @param {Moment} moment
 */
function overwriteText({ board }) {
  const spot = board.findIndex((_, spot) => isOverwritten(spot, board));
  return spot < 0
    ? ""
    : `The ${givens[spot]} at ${spotName(spot)} was a given, and ${board[spot]} has overwritten it.`;
}

/** The moment after the next backtrack, if there is one. */
const afterNextBacktrack = () => afterBacktracks.find((number) => number > scrub.valueAsNumber);

/** @param {number} number The moment to show. The slider keeps it in range. */
function show(number) {
  scrub.valueAsNumber = number;
  const shown = scrub.valueAsNumber;
  const moment = momentAt(shown);
  const total = shown === END ? `Backtracks on the way: ${count(moment.backtracks)}.` : "";
  find("#position", HTMLElement).textContent = positionText(shown, moment);
  find("#event", HTMLElement).textContent = backtrackText(moment) || overwriteText(moment) || total;
  back.disabled = shown === 0;
  step.disabled = shown === END;
  nextBacktrack.disabled = afterNextBacktrack() === undefined;
  drawList(moment);
  drawArray(moment);
}

/** @type {number | undefined} The frame that is due, while the replay plays. */
let frame;

function pause() {
  if (frame !== undefined) cancelAnimationFrame(frame);
  frame = undefined;
  play.textContent = "Play";
}

function resume() {
  if (step.disabled) show(0);
  play.textContent = "Pause";
  let [position, then] = [scrub.valueAsNumber, performance.now()];
  frame = requestAnimationFrame(function tick(now) {
    position += (Math.max(now - then, 0) / 1000) * Number(speed.value);
    then = now;
    show(Math.floor(position));
    if (step.disabled) pause();
    else frame = requestAnimationFrame(tick);
  });
}

/** @param {number} number */
function moveTo(number) {
  pause();
  show(number);
}

/** @param {string} fragment Such as `#trial-12`. Any other is ignored. */
function follow(fragment) {
  const number = fragment.match(/^#trial-(\d{1,9})$/)?.[1];
  if (number === undefined) return;
  moveTo(Number(number));
  scrub.focus({ preventScroll: true });
  find("#stage", HTMLElement).scrollIntoView({ block: "center" });
}

play.addEventListener("click", () => (frame === undefined ? resume() : pause()));
back.addEventListener("click", () => moveTo(scrub.valueAsNumber - 1));
step.addEventListener("click", () => moveTo(scrub.valueAsNumber + 1));
nextBacktrack.addEventListener("click", () => moveTo(afterNextBacktrack() ?? END));
scrub.addEventListener("input", () => moveTo(scrub.valueAsNumber));
for (const link of document.querySelectorAll(".to-trial")) {
  link.addEventListener("click", (event) => {
    // In a frame with no address of its own, the browser would load the page around it.
    event.preventDefault();
    follow(link.getAttribute("href") ?? "");
  });
}
addEventListener("hashchange", () => follow(location.hash));

scrub.max = String(END);
drawDepth();
show(0);
follow(location.hash);
