// The box for commands: its history, and Tab.
"use strict";
/* exported Prompt */

class Prompt {
  static MOST_KEPT = 200;
  static #kept = () => kept("history").split("\n").filter(Boolean);
  #history = Prompt.#kept();
  #place = this.#history.length;
  #draft = "";

  get box() {
    return /** @type {HTMLTextAreaElement} */ (byId("command"));
  }

  /** Empties the box. */
  take() {
    const line = this.box.value;
    if (line.trim() && !line.includes("\n") && line !== this.#history.at(-1)) {
      this.#history = [...Prompt.#kept(), line].slice(-Prompt.MOST_KEPT);
      keep("history", this.#history.join("\n"));
    }
    this.clear();
    return line;
  }

  clear() {
    this.box.value = "";
    this.#place = this.#history.length;
  }

  /** @param {string} line */
  begin(line) {
    this.box.value = line;
    this.box.focus();
  }

  /** @param {number} by */
  recall(by) {
    if (this.#place === this.#history.length) this.#draft = this.box.value;
    this.#place = Math.min(Math.max(this.#place + by, 0), this.#history.length);
    this.box.value = this.#history[this.#place] ?? this.#draft;
  }

  /** @param {Engine} engine */
  async complete(engine) {
    const typed = this.box.value;
    const { line, offers } = await engine.ask({ do: "complete", typed });
    if (this.box.value !== typed) return;
    this.box.value = line;
    byId("offers").innerHTML = offers;
  }
}
