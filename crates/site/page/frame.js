// Shows a page that the command writes too. It is sealed in a frame, where its ids and styles
// meet none of the site's, and it can reach nothing.

import { all, carried, make } from "site/dom.js";

/**
 * @param {string} page
 * @param {string} title
 * @param {"whole" | "flush" | "chart" | "replay" | "replay playing"} part See `framed.css`. A
 *   whole page fills the room that it is given, and any other frame grows to fit.
 */
export function frame(page, title, part) {
  const element = make("iframe", part);
  element.title = title;
  element.setAttribute("sandbox", "allow-scripts");
  element.srcdoc = `${page}<div hidden id="part" class="${part}"></div>${carried("#framed")}`;
  return element;
}

addEventListener("message", ({ source, data }) => {
  const sender = all("iframe").find((it) => "contentWindow" in it && it.contentWindow === source);
  if (!sender) return;
  if (data.height && !sender.matches(".whole")) sender.style.height = `${Math.ceil(data.height)}px`;
  if (data.key === "Escape") sender.closest("dialog")?.close();
  if (data.files) dispatchEvent(new CustomEvent("dropped", { detail: data.files }));
});
