// The editor, and the programs that it keeps. docs/page.md has their format.
"use strict";
/* exported Pane */

class Pane {
  /** @type {Shelf} */
  #shelf = { format: 1, isOpen: false, current: "program.py", programs: {} };
  /** One that came in a link. It stays with this entry of the history, and off the shelf. @type {Draft | undefined} */
  #linked;
  /** Whether the reader has pressed a button to run that one. */
  #isTrusted = false;
  /** The text that the screen is about. @type {string | null} */
  #reported = null;
  /** @type {CodeEditor | undefined} */
  #editor;
  /** @type {Promise<void> | undefined} */
  #isBuilt;

  get #box() {
    return /** @type {HTMLTextAreaElement} */ (byId("source").querySelector("textarea"));
  }

  /** @param {"name" | "game" | "problem"} id */
  #choice(id) {
    return /** @type {HTMLSelectElement} */ (byId(id));
  }

  get #showsTheLinked() {
    return this.#linked?.name === this.#shelf.current;
  }

  /** @returns {Draft | undefined} */
  get draft() {
    if (!document.documentElement.matches(".writing")) return undefined;
    return { name: this.#shelf.current, text: this.#box.value, game: this.#choice("game").value, problem: this.#choice("problem").value };
  }

  /** @param {boolean} isByAButton */
  whatMayRun(isByAButton) {
    if (this.#showsTheLinked) this.#isTrusted ||= isByAButton;
    byId("from-a-link").hidden = !this.#showsTheLinked || this.#isTrusted;
    return byId("from-a-link").hidden ? this.draft : undefined;
  }

  /** For a new visit, or a new shell. */
  restore() {
    this.#shelf = { ...this.#shelf, ...this.#stored() };
    [this.#linked, this.#isTrusted] = [visit().program, false];
    if (this.#linked) this.#shelf.current = this.#linked.name;
    if (!byId("source").contains(this.#editor?.textarea ?? null)) this.#editor = this.#isBuilt = undefined;
    return this.#show(Boolean(this.#linked) || (this.#shelf.isOpen && !visit().isGuest));
  }

  /** @returns {Partial<Shelf>} */
  #stored() {
    return JSON.parse(kept("programs") || "{}");
  }

  /** @param {EditorNews} news */
  async hear({ is, program }) {
    const before = this.draft;
    if (is === "linked") [this.#linked, this.#isTrusted] = [visit().program ?? program, false];
    if (program) this.#shelf.current = program.name;
    if (program && is !== "linked") {
      const own = this.#shelf.programs[program.name];
      const choices = is === "given" ? (own ?? before) : undefined;
      if (is === "given" || !own?.text.trim()) this.#shelf.programs[program.name] = { ...program, ...choices, name: program.name, text: program.text };
    }
    await this.#show(is !== "closed");
    this.keep();
    if (is === "opened" && !this.#box.value) this.#box.focus({ preventScroll: true });
  }

  /** @param {boolean} isOpen */
  async #show(isOpen) {
    if (isOpen) await (this.#isBuilt ??= this.#build());
    document.documentElement.classList.toggle("writing", isOpen);
    const { current, programs } = this.#shelf;
    const { text = "", game = "marbles", problem = "13460" } = (this.#showsTheLinked ? this.#linked : programs[current]) ?? {};
    if (this.#editor) this.#editor.setOptions({ value: text });
    else this.#box.value = text;
    [this.#choice("game").value, this.#choice("problem").value] = [game, problem];
    const names = new Set([...Object.keys(programs), this.#linked?.name ?? current, current]);
    this.#choice("name").replaceChildren(...[...names].map((it) => new Option(it, it, false, it === current)));
    this.whatMayRun(false);
  }

  /** The editor comes with Python. Without them there is a plain box. */
  async #build() {
    const load = (/** @type {string} */ name) => import(new URL(`python/editor/${name}.js`, location.href).href);
    const names = ["index", "extensions/commands/index", "prism/languages/python", "languages/python"];
    const [core, keys] = location.protocol === "file:" ? [] : await Promise.all(names.map(load)).catch(() => []);
    byId("no-python").hidden = Boolean(core);
    if (!core) return;
    const style = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "python/editor/layout.css" });
    await new Promise((resolve) => document.head.append(Object.assign(style, { onload: resolve, onerror: resolve })));
    const plain = this.#box;
    const options = { language: "python", tabSize: 4, onUpdate: () => this.#editor?.focused && this.keep() };
    const editor = /** @type {CodeEditor} */ (core.createEditor(null, options, keys.editorCommands(keys.defaultKeymap, []), keys.editHistory()));
    for (const name of ["aria-label", "aria-describedby", "placeholder"]) editor.textarea.setAttribute(name, plain.getAttribute(name) ?? "");
    plain.replaceWith(editor.container);
    this.#editor = editor;
  }

  /** Another tab may have kept other programs. One that is emptied is gone. */
  keep() {
    const { draft } = this;
    this.mark([]);
    this.compareTo(this.#reported);
    if (draft && this.#showsTheLinked) return record("replaceState", { ...visit(), program: (this.#linked = draft) }, location.hash);
    const programs = { ...this.#shelf.programs, ...this.#stored().programs, ...(draft && { [draft.name]: draft }) };
    this.#shelf.programs = Object.fromEntries(Object.entries(programs).filter(([, it]) => it.text));
    const current = this.#showsTheLinked ? (this.#stored().current ?? "program.py") : this.#shelf.current;
    keep("programs", JSON.stringify({ ...this.#shelf, current, isOpen: Boolean(draft) }));
  }

  /** @param {string | null} reported */
  compareTo(reported) {
    this.#reported = reported;
    document.documentElement.classList.toggle("edited", reported !== null && reported !== (this.draft?.text ?? reported));
  }

  /** @param {HTMLSelectElement} changed */
  async choose(changed) {
    if (changed.id === "game") this.#choice("problem").value = changed.selectedOptions[0].dataset.problem ?? "";
    if (changed.id === "name") {
      this.#shelf.current = changed.value;
      await this.#show(true);
    }
    this.keep();
  }

  /** The lines of a lesson's code, if the program has just those. @param {string} code */
  markQuoted(code) {
    const [quoted, own] = [code.trim(), this.#box.value].map((text) => text.split("\n").map((it) => it.trim()));
    const first = own.findIndex((_, at) => quoted[0] && quoted.every((it, more) => it === own[at + more]));
    this.mark(first < 0 ? [] : quoted.map((_, more) => first + more + 1), false);
  }

  /** The last is scrolled to. @param {number[]} numbers */
  mark(numbers, isTheLastCurrent = true) {
    const editor = this.#editor;
    if (!editor) return;
    editor.container.querySelectorAll(".marked").forEach((it) => it.classList.remove("marked", "current"));
    const lines = numbers.map((it) => editor.lines[it]).filter(Boolean);
    lines.forEach((it) => it.classList.add("marked"));
    const last = lines.at(-1);
    last?.classList.toggle("current", isTheLastCurrent);
    const [line, frame] = [last?.getBoundingClientRect(), editor.container.getBoundingClientRect()];
    if (line && (line.top < frame.top + line.height || line.bottom > frame.bottom - line.height)) editor.container.scrollBy(0, line.top - frame.top - frame.height / 2);
  }

  /** Puts the cursor at its first word. @param {number} number */
  async goTo(number) {
    await this.#show(true);
    const before = this.#box.value.match(new RegExp(`^(.*\\n){${number - 1}}[ \\t]*`))?.[0].length ?? 0;
    this.#box.setSelectionRange(before, before);
    this.#box.focus({ preventScroll: true });
    this.mark([number]);
    byId("pane").scrollIntoView({ block: "nearest" });
  }
}
