// Steps through a solution. The page already holds every digit and pencil mark,
// so this only hides, shows and highlights them.

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(selector)];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const steps = all("#steps li");
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const ROLES = { spots: "lit", pattern: "pattern", placed: "placed", eliminated: "eliminated" };

/** The step on show. One past the last is the final board. */
let current = 0;

/**
 * The elements that a step lists in one of its data attributes.
 * @param {Element | undefined} step
 * @param {string} list
 */
const listed = (step, list) => (step?.getAttribute(`data-${list}`)?.match(/\S+/g) ?? []).map(byId);

/** @param {Element | undefined} step */
function draw(step) {
  for (const mark of all("[data-until]")) {
    mark.classList.toggle("gone", current >= Number(mark.getAttribute("data-until")));
  }
  for (const digit of all("[data-from]")) {
    digit.classList.toggle("gone", current < Number(digit.getAttribute("data-from")));
  }
  for (const [list, role] of Object.entries(ROLES)) {
    for (const element of all(`#grid .${role}`)) element.classList.remove(role);
    for (const element of listed(step, list)) element.classList.add(role);
  }
  const chain = step?.hasAttribute("data-chain") ? listed(step, "pattern") : [];
  byId("chain").setAttribute("points", chain.map((mark) => mark.dataset.point).join(" "));
}

/** @param {Element | undefined} step */
function tell(step) {
  byId("technique").textContent = step?.querySelector("b")?.textContent ?? "The end";
  byId("sentence").textContent = (step?.querySelector("span") ?? byId("closing")).textContent;
  byId("position").textContent = step ? `Step ${current + 1} of ${steps.length}` : "";
  byId("back").toggleAttribute("disabled", current === 0);
  byId("next").toggleAttribute("disabled", !step);
  byId("skip").toggleAttribute("disabled", !step);
  scrub.value = String(current);
  for (const other of steps) other.ariaCurrent = other === step ? "step" : null;
  if (step instanceof HTMLElement) {
    byId("steps").scrollTop = step.offsetTop - byId("steps").clientHeight / 3;
  }
}

/** @param {number} index */
function show(index) {
  current = Math.max(0, Math.min(index, steps.length));
  draw(steps[current]);
  tell(steps[current]);
}

byId("back").addEventListener("click", () => show(current - 1));
byId("next").addEventListener("click", () => show(current + 1));
byId("skip").addEventListener("click", () => {
  const harder = steps.findIndex((step, index) => index > current && !step.matches(".easy"));
  show(harder < 0 ? steps.length : harder);
});
scrub.addEventListener("input", () => show(scrub.valueAsNumber));
steps.forEach((step, index) => step.addEventListener("click", () => show(index)));
document.addEventListener("keydown", (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // The slider moves by itself, and with a modifier the keys are the browser's.
  if (move && event.target !== scrub && !event.altKey && !event.metaKey) show(current + move);
});
show(0);
