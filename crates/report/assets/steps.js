// Steps through a solution. The page already holds every digit, pencil mark and
// arrow, so this only hides, shows and highlights them.

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(selector)];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const steps = all("#steps li");
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));

/** The classes that a step can give. It lists who gets each in a data attribute. */
const ROLES = ["lit", ...all("#key [class]").map((entry) => entry.className)];

/** The step on show. One past the last is the final board. */
let current = 0;

/** The number of the forcing chain's link that is lit, or 0 for the whole chain. */
let link = 0;

/** @type {number | undefined} The timer that will bring the URL up to date. */
let urlTimer;

/** @param {Element | undefined} step */
function draw(step) {
  for (const element of all("[data-from], [data-until]")) {
    const from = Number(element.getAttribute("data-from") ?? 0);
    const until = Number(element.getAttribute("data-until") ?? Infinity);
    element.classList.toggle("gone", current < from || current >= until);
  }
  for (const role of ROLES) {
    const ids = step?.getAttribute(`data-${role}`)?.split(" ") ?? [];
    for (const element of all(`#grid .${role}`)) element.classList.remove(role);
    for (const id of ids) byId(id).classList.add(role);
    for (const entry of all(`#key .${role}`)) entry.classList.toggle("gone", ids.length === 0);
  }
  for (const entry of all("[data-explains]")) {
    const shown = all(`#grid > :not(.gone) > ${entry.getAttribute("data-explains")}`);
    entry.toggleAttribute("hidden", shown.length === 0);
  }
  // One band under a chain's arrows, for the eye to follow from end to end.
  const arrows = all(".alternating:not(.gone) .arrow");
  byId("chain").setAttribute("points", arrows.map((it) => it.getAttribute("points")).join(" "));
}

/** @param {Element | undefined} step */
function tell(step) {
  byId("technique").textContent = step?.querySelector("b")?.textContent ?? "The end";
  byId("sentence").textContent = (step?.querySelector("span") ?? byId("closing")).textContent;
  byId("lead").textContent = step?.querySelector("em")?.textContent ?? "";
  const links = step?.querySelector("template")?.content.cloneNode(true);
  byId("links").replaceChildren(links ?? "");
  byId("tracing").hidden = !links;
  byId("position").textContent = step ? `Step ${current + 1} of ${steps.length}` : "";
  byId("back").toggleAttribute("disabled", current === 0);
  byId("next").toggleAttribute("disabled", !step);
  byId("skip").toggleAttribute("disabled", !step);
  scrub.value = String(current);
  for (const other of steps) other.ariaCurrent = other === step ? "step" : null;
}

/**
 * Lights one link of a forcing chain, on the grid and in the text.
 * @param {number} number
 */
function trace(number) {
  const lines = all("#links button");
  link = Math.max(0, Math.min(number, lines.length));
  const parts = all("#grid > :not(.gone) > [data-link]");
  /** @param {Element} part */
  const isTraced = (part) => part.getAttribute("data-link") === String(link);
  const causes = parts.filter(isTraced).map((part) => part.getAttribute("data-cause"));
  for (const part of [...parts, ...lines]) {
    const isCause = part.matches(".tag") && causes.includes(part.getAttribute("data-link"));
    part.classList.toggle("traced", isTraced(part));
    part.classList.toggle("aside", link > 0 && !isTraced(part) && !isCause);
  }
  byId("earlier").toggleAttribute("disabled", link === 0);
  byId("later").toggleAttribute("disabled", link === lines.length);
  const line = lines[link - 1];
  if (line instanceof HTMLElement) reveal(line, byId("now"), byId("heading").offsetHeight);
  else byId("now").scrollTop = 0;
}

/**
 * Scrolls a box, and not the page, to an item that is out of sight.
 * @param {HTMLElement} item
 * @param {HTMLElement} box
 * @param {number} covered How much of the top of the box is covered.
 */
function reveal(item, box, covered = 0) {
  const below = item.offsetTop - box.scrollTop;
  if (below < covered || below + item.offsetHeight > box.clientHeight) {
    const spare = Math.max(box.clientHeight - covered - item.offsetHeight, 0);
    box.scrollTop = item.offsetTop - covered - spare / 3;
  }
}

function writeUrl() {
  try {
    history.replaceState(null, "", current < steps.length ? `#step-${current + 1}` : "#end");
  } catch {
    // A frame may have no address to keep the step in.
  }
}

/**
 * Shows a step and keeps it in the URL. The list stays as it is.
 * @param {number} index
 * @param {boolean} isHeld Whether a held key or the slider is about to bring more. A browser
 *   ignores a flood of addresses, so the URL then waits for the last.
 */
function show(index, isHeld = false) {
  current = Math.max(0, Math.min(index, steps.length));
  draw(steps[current]);
  tell(steps[current]);
  trace(0);
  clearTimeout(urlTimer);
  if (isHeld) urlTimer = setTimeout(writeUrl, 150);
  else writeUrl();
}

/**
 * Shows a step, and scrolls the list to it if it is out of sight.
 * @param {number} index
 * @param {boolean} isHeld
 */
function go(index, isHeld = false) {
  show(index, isHeld);
  const step = steps[current];
  if (step instanceof HTMLElement) reveal(step, byId("steps"));
}

/** @param {string} fragment Such as `#step-12`. */
function follow(fragment) {
  const number = fragment.match(/^#step-(\d+)$/)?.[1] ?? 1;
  go(fragment === "#end" ? steps.length : Number(number) - 1);
}

byId("back").addEventListener("click", () => go(current - 1));
byId("next").addEventListener("click", () => go(current + 1));
byId("skip").addEventListener("click", () => {
  const harder = steps.findIndex((step, index) => index > current && !step.matches(".easy"));
  go(harder < 0 ? steps.length : harder);
});
scrub.addEventListener("input", () => go(scrub.valueAsNumber, true));
steps.forEach((step, index) => step.addEventListener("click", () => show(index)));
byId("earlier").addEventListener("click", () => trace(link - 1));
byId("later").addEventListener("click", () => trace(link + 1));
byId("stage").addEventListener("click", ({ target }) => {
  const part = target instanceof Element ? target.closest("[data-link]") : null;
  if (part) trace(part.matches(".traced") ? 0 : Number(part.getAttribute("data-link")));
});
document.querySelector("#hardest")?.addEventListener("click", (event) => {
  // In a frame with no address of its own, the browser would load the page around it.
  event.preventDefault();
  follow(byId("hardest").getAttribute("href") ?? "");
});
document.addEventListener("keydown", (event) => {
  // The slider moves by itself, and with a modifier the keys are the browser's.
  if (event.target === scrub || event.altKey || event.metaKey) return;
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (move) go(current + move, event.repeat);
  const along = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (along && !byId("tracing").hidden) {
    event.preventDefault();
    trace(link + along);
  }
});
addEventListener("hashchange", () => follow(location.hash));
follow(location.hash);
