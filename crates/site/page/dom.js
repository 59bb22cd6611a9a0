// Finding and making elements. Text only ever becomes text nodes, so a file's text stays text.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const one = (selector, within = document) => find(selector, HTMLElement, within);

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * A copy of a template's content.
 * @param {string} selector
 */
export const stamp = (selector) => find(selector, HTMLTemplateElement).content.cloneNode(true);

/**
 * The text that the page carries in a template.
 * @param {string} selector
 */
export const carried = (selector) => find(selector, HTMLTemplateElement).content.textContent;

/** @param {number} number */
export const count = (number) => number.toLocaleString("en");

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

/**
 * Lists the command's messages.
 * @param {HTMLElement} list
 * @param {string[]} messages
 */
export function list(list, messages) {
  list.replaceChildren(...messages.map((message) => make("li", "", message)));
}

/**
 * Has the browser save a file.
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(make("a", ""), { href, download: name }).click();
  // Some browsers read it only once the user has said where it goes.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}
