// How a screen gets its file: picked, dropped or pasted, with whatever the user overrules.

import { all, carried, find, one, stamp } from "site/dom.js";

/** What messages call text that came from no file. */
const PASTED = "the pasted text";

/** @param {string} text */
export const pasted = (text) => new File([text], PASTED);

/** A file with a few faults, of the kinds that real ones have. */
export const sampleToSolve = () => new File([carried("#sample")], "sample.csv");

/** Every fourth puzzle of the corpus, which `legacy` gets through in about a second. */
export function sampleToRace() {
  const lines = carried("#corpus").split("\n");
  return new File([lines.filter((_, at) => at % 4 === 0).join("\n")], "sample.csv");
}

/**
 * A name for a download that comes of a file.
 * @param {File} file
 * @param {string} what
 * @param {string} [extension] The file's own, if there is none.
 */
export function nameAfter(file, what, extension) {
  const name = file.name === PASTED ? "puzzles.txt" : file.name.replace(/\.gz$/i, "");
  const [, stem, own] = name.match(/^(.+)\.([^.]+)$/) ?? [name, name, "txt"];
  return `${stem}-${what}.${extension ?? own}`;
}

export class Intake {
  /** @type {File | undefined} */
  #file;
  #screen;
  #overrules;
  #use;

  /**
   * @param {HTMLElement} screen
   * @param {() => File} sample
   * @param {(input: Input) => void} use It is called for each new file, or way to read it.
   */
  constructor(screen, sample, use) {
    one(".intake", screen).append(stamp("#intake"));
    one(".overrules", screen).append(stamp("#overrules"));
    this.#screen = screen;
    this.#overrules = find(".overrules form", HTMLFormElement, screen);
    this.#use = use;
    one(".sample", screen).addEventListener("click", () => this.take(sample()));
    this.#offerPicking();
    this.#offerPasting();
    this.#overrules.addEventListener("submit", (event) => {
      event.preventDefault();
      this.again();
    });
    this.#overrules.addEventListener("reset", (event) => {
      event.preventDefault();
      if (this.#file) this.take(this.#file);
    });
  }

  /**
   * Starts on a file, with nothing overruled.
   * @param {File} file
   */
  take(file) {
    this.#file = file;
    for (const field of this.#fields()) field.value = "";
    location.hash = this.#screen.id;
    one(".outcome", this.#screen).hidden = false;
    this.again();
  }

  /** Starts on the same file again, if there is one. */
  again() {
    const given = this.#fields().filter(({ value }) => value !== "");
    const overrules = Object.fromEntries(given.map(({ name, value }) => [name, value]));
    if (this.#file) this.#use({ file: this.#file, overrules });
  }

  /** Opens the controls that a message may name. */
  offerOverrules() {
    find(".overrules", HTMLDetailsElement, this.#screen).open = true;
  }

  #fields() {
    return /** @type {HTMLInputElement[]} */ (all("[name]", this.#overrules));
  }

  #offerPicking() {
    const picker = find("[type=file]", HTMLInputElement, this.#screen);
    one(".choose", this.#screen).addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      if (picker.files?.length) this.take(picker.files[0]);
      // Or the same file, once it has been mended, could not be chosen again.
      picker.value = "";
    });
  }

  #offerPasting() {
    const [toggle, form] = [one(".paste", this.#screen), one(".intake form", this.#screen)];
    const text = find("textarea", HTMLTextAreaElement, form);
    const show = (/** @type {boolean} */ isShown) => {
      form.hidden = !isShown;
      toggle.ariaExpanded = String(isShown);
      (isShown ? text : toggle).focus();
    };
    toggle.addEventListener("click", () => show(form.hidden));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      show(false);
      this.take(pasted(text.value));
    });
  }
}
