// The editor for programs.
"use strict";
/* exported CodeEditor */

class CodeEditor {
  /** As this tab last read or wrote it. @type {Program} */
  #program = CodeEditor.#blank("program.py");
  /** The text that the screen is about. @type {string | null} */
  #reported = null;
  /** @type {PrismEditor | undefined} */
  #editor;
  /** @type {Promise<void> | undefined} */
  #isBuilt;

  get #box() {
    return /** @type {HTMLTextAreaElement} */ (byId("source").querySelector("textarea"));
  }

  /** @param {string} name @returns {Program} */
  static #blank(name) {
    return { name, text: "", game: "marbles", problem: "13460" };
  }

  get #isOpen() {
    return document.documentElement.matches(".writing");
  }

  /** @returns {Draft | undefined} */
  get draft() {
    if (!this.#isOpen) return undefined;
    const [game, problem, input] = ["game", "problem", "input"].map((it) => inputById(it).value);
    return CodeEditor.#plain({ name: this.#program.name, text: this.#box.value, game: game || this.#program.game, problem, is_watched: !game, input });
  }

  /** What says nothing is not stored. @param {Draft} draft @returns {Draft} */
  static #plain(draft) {
    return { ...draft, is_watched: draft.is_watched || undefined, input: draft.input || undefined };
  }

  /** The command that opens it as it was. */
  get opener() {
    return this.#program.is_watched ? "watch" : "check";
  }

  /** @param {boolean} isByAButton */
  whatMayRun(isByAButton) {
    if (isByAButton && this.#program.isUntrusted) this.#write({ ...this.#program, isUntrusted: false });
    return this.#program.isUntrusted ? undefined : this.draft;
  }

  /** For a new visit, or a new shell. */
  restore() {
    takeInFormat1();
    if (!byId("source").contains(this.#editor?.textarea ?? null)) this.#editor = this.#isBuilt = undefined;
    const last = parsed(kept("editor")) ?? { name: keptUnder("program")[0] ?? "program.py", isOpen: false };
    const { name, isOpen } = visit().editor ?? { ...last, isOpen: last.isOpen && !visit().isGuest };
    return this.#show(name, isOpen);
  }

  /** @param {EditorChange} news */
  async hear(news) {
    let { name } = this.#program;
    if ("program" in news) {
      // A file does not say what it is to solve.
      const { game, problem, is_watched, input } = news.is === "given" ? (programCalled(news.program.name) ?? this.#program) : news.program;
      name = takeIn(news.is, CodeEditor.#plain({ ...news.program, game, problem, is_watched, input }));
    }
    await this.#open(name, news.is !== "closed");
    if (news.is !== "opened" && news.is !== "watching") return;
    inputById("game").value = news.is === "opened" ? this.#program.game : "";
    this.keep();
    if (!this.#box.value) this.#box.focus({ preventScroll: true });
  }

  /** A lesson's or a link's program as it came, beside the reader's work on it. */
  startAgain() {
    return this.#open(takeIn("given", { ...this.#program, text: this.#program.from ?? "" }));
  }

  /** Another tab has written to the storage. */
  catchUp() {
    if (this.#isStale) this.#show(this.#program.name, this.#isOpen).then(() => this.compareTo(this.#reported));
    else this.#label();
  }

  get #isStale() {
    const stored = programCalled(this.#program.name);
    return stored !== undefined && JSON.stringify(stored) !== JSON.stringify(this.#program);
  }

  /** @param {string} name */
  async #open(name, isOpen = true) {
    await this.#show(name, isOpen);
    this.#remember();
    this.compareTo(this.#reported);
  }

  /** Where a reload and the next visit find the editor. */
  #remember() {
    const editor = { name: this.#program.name, isOpen: this.#isOpen };
    record("replaceState", { ...visit(), editor }, location.hash);
    if (!visit().isGuest) keep("editor", JSON.stringify(editor));
  }

  /** @param {string} name @param {boolean} isOpen */
  async #show(name, isOpen) {
    if (isOpen) await (this.#isBuilt ??= this.#build());
    document.documentElement.classList.toggle("writing", isOpen);
    const { text, game, problem, is_watched: isWatched, input = "" } = (this.#program = programCalled(name) ?? CodeEditor.#blank(name));
    [inputById("game").value, inputById("problem").value, inputById("input").value] = [isWatched ? "" : game, problem, input];
    if (this.#editor) this.#editor.setOptions({ value: text });
    else this.#box.value = text;
    this.#label();
  }

  #label() {
    const { name, text, from, isUntrusted } = this.#program;
    const names = new Set([...keptUnder("program"), name]);
    byId("name").replaceChildren(...[...names].map((it) => new Option(it, it, false, it === name)));
    byId("from-a-link").hidden = !isUntrusted;
    byId("start-again").hidden = (from ?? text) === text;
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
    const editor = /** @type {PrismEditor} */ (core.createEditor(null, options, keys.editorCommands(keys.defaultKeymap, []), keys.editHistory()));
    for (const name of ["aria-label", "aria-describedby", "placeholder"]) editor.textarea.setAttribute(name, plain.getAttribute(name) ?? "");
    plain.replaceWith(editor.container);
    this.#editor = editor;
  }

  /** After an edit. */
  keep() {
    const edited = { ...this.#program, ...this.draft };
    if (JSON.stringify(edited) === JSON.stringify(this.#program)) return;
    this.mark([]);
    this.#write(edited);
    this.compareTo(this.#reported);
  }

  /** One that is emptied is gone. If another tab has changed it unseen, both versions stay. @param {Program} program */
  #write(program) {
    const isStale = this.#isStale;
    this.#program = isStale ? { ...program, name: keepAsNew(program) } : program;
    if (isStale) this.#remember();
    else keep(`program.${program.name}`, program.text && JSON.stringify(program));
    this.#label();
  }

  /** @param {string | null} reported */
  compareTo(reported) {
    this.#reported = reported;
    document.documentElement.classList.toggle("edited", reported !== null && reported !== (this.draft?.text ?? reported));
  }

  /** @param {HTMLSelectElement} changed */
  choose(changed) {
    if (changed.id === "game") inputById("problem").value = changed.selectedOptions[0].dataset.problem ?? this.#program.problem;
    if (changed.id === "problem") inputById("game").value = changed.selectedOptions[0].dataset.game ?? inputById("game").value;
    if (changed.id === "name") this.#open(changed.value);
    else this.keep();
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
    // The line may be a recording's.
    if (!this.#isOpen && this.#reported !== this.#program.text) return;
    if (!this.#isOpen) await this.#open(this.#program.name);
    const before = this.#box.value.match(new RegExp(`^(.*\\n){${number - 1}}[ \\t]*`))?.[0].length ?? 0;
    this.#box.setSelectionRange(before, before);
    this.#box.focus({ preventScroll: true });
    this.mark([number]);
    byId("code-editor").scrollIntoView({ block: "nearest" });
  }
}
