// The dialog that shows one thing over the screen: a puzzle's steps, or a source file.

import { find, one } from "site/dom.js";

export const viewer = find("#viewer", HTMLDialogElement);

/**
 * @param {string} title
 * @param {Node[]} content
 */
export function view(title, ...content) {
  one("#viewer-title").textContent = title;
  one("#viewed").replaceChildren(...content);
  if (!viewer.open) viewer.showModal();
  one("#viewed").scrollTo(0, 0);
}

// Its content fills it, so only a click on the backdrop has it for a target.
viewer.addEventListener("click", ({ target }) => target === viewer && viewer.close());
addEventListener("hashchange", () => viewer.close());
