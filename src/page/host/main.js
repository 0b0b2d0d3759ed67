// Turns taps, keys, swipes, pastes and files into commands.
"use strict";

const MILLISECONDS_A_STEP = 1000;
const MILLISECONDS_A_DOUBLE_TAP = 400;
const SHORTEST_SWIPE = 30;

/** @type {Engine} */
let engine;
/** @type {number | undefined} */
let playing;
/** What is up. @type {Update | undefined} */
let shown;
let isOpening = false;
/** @type {Prompt} */
let commands;
const codeEditor = new CodeEditor();
const boardEditor = new BoardEditor();

/** @param {Action} act */
async function perform(act) {
  document.documentElement.classList.add("busy");
  const update = await engine.act(act);
  isOpening = false;
  showProgress("");
  putUp(update, shown);
  update.downloads.forEach(download);
  byId("copied").hidden = byId("not-copied").hidden = true;
  if (act.do !== "stop") remember(update, act);
  if (update.place !== shown?.place) boardEditor.forget();
  shown = update;
  if (update.editor) await codeEditor.hear(update.editor);
  codeEditor.compareTo(update.source);
  if (document.body.matches(".lesson")) codeEditor.markQuoted(byId("screen").querySelector("pre")?.textContent ?? "");
  else codeEditor.mark(update.source === codeEditor.draft?.text ? linesOnScreen() : []);
  document.documentElement.classList.toggle("busy", engine.isBusy);
  return update;
}

/** Puts the moment in the history and the storage. @param {Update} update @param {Action} act */
function remember({ link, place, board, is_made: isMade }, act) {
  const before = visit();
  const [hasMoved, isElsewhere] = [act.do !== "open" && link !== before.link, place !== before.place];
  const isANewEntry = hasMoved && (isElsewhere || location.hash);
  record(isANewEntry ? "pushState" : "replaceState", { ...before, link, place }, hasMoved ? "" : location.hash);
  if (board && isMade) keepBoard(board, place === shown?.place || act.do === "resize" ? shown?.board : null);
  if (before.isGuest) return;
  // Format 1 had a board only in the session.
  if (board && !kept("format")) keepBoard(board);
  if (hasMoved || !kept("format") || (act.do === "open" && shown)) keep("session", link);
  keep("format", "2");
}

/** @param {string} line */
function enter(line, draft = codeEditor.whatMayRun(false)) {
  play(false);
  return perform({ do: "enter", line, draft });
}

async function openTheVisit() {
  play(false);
  if (engine.isBusy) engine.restart();
  await codeEditor.restore();
  return openTheLink(false);
}

/** @param {boolean} isStopped */
function openTheLink(isStopped) {
  isOpening = !isStopped;
  return perform({ do: "open", link: visit().link, progress: kept("progress"), is_stopped: isStopped });
}

/** @param {"idle" | "busy" | "crashed"} cause */
function stopIt(cause = engine.isBusy ? "busy" : "idle") {
  play(false);
  if (cause === "idle") commands.clear();
  else engine.restart();
  if (isOpening) openTheLink(true);
  else perform({ do: "stop", cause });
}

/** With nothing running, it leaves the lesson, the quiz or the talk. */
function pressStop() {
  const isIdle = !engine.isBusy && playing === undefined && commands.box.value === "";
  if (isIdle && document.body.matches(".waits, .talk")) enter(document.body.matches(".waits") ? "stop" : "quit");
  else stopIt();
}

/** @param {boolean} isOn */
function play(isOn) {
  const turn = async () => {
    const own = playing;
    const { playable } = await perform({ do: "enter", line: shown?.play ?? "step" });
    if (playing !== own) return;
    if (playable) playing = setTimeout(turn, MILLISECONDS_A_STEP);
    else play(false);
  };
  clearTimeout(playing);
  playing = isOn ? setTimeout(turn) : undefined;
  byId("play").classList.toggle("on", isOn);
}

async function share() {
  const address = engine.ask({ do: "share", draft: codeEditor.draft?.text ? codeEditor.draft : undefined }).then((link) => {
    record("replaceState", visit(), `#${link}`);
    return location.href;
  });
  try {
    // Safari lets only the tap itself write to the clipboard, so that cannot wait for the link.
    const text = address.then((it) => new Blob([it], { type: "text/plain" }));
    if (window.ClipboardItem) await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    else await navigator.clipboard.writeText(await address);
    byId("copied").hidden = false;
  } catch {
    byId("not-copied").hidden = false;
  }
}

async function putUpTheShell() {
  document.documentElement.lang = engine.language;
  document.body.innerHTML = await engine.ask({ do: "shell" });
  document.documentElement.classList.toggle("no-full-screen", !document.fullscreenEnabled);
}

async function switchLanguage() {
  play(false);
  engine.language = byId("language").lang;
  engine.restart();
  await putUpTheShell();
  keep("language", engine.language);
  putUp(await engine.look());
  await codeEditor.restore();
  if (isOpening) await openTheLink(false);
  document.documentElement.classList.remove("busy");
  byId("language").focus();
}

/** One byte more than may be is enough to refuse it. @param {File | undefined} file @param {Element} place */
async function give(file, place) {
  if (!file) return;
  play(false);
  if (place.id === "input") {
    inputById("input").value = await file.text();
    return codeEditor.keep();
  }
  const bytes = await file.slice(0, Number(byId("file").dataset.most) + 1).arrayBuffer();
  perform({ do: "give", name: file.name, bytes: new Uint8Array(bytes), is_for_the_editor: byId("code-editor").contains(place) });
}

/** Presses the button that shows and has this key. @param {string} code */
function press(code) {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-keys~="${CSS.escape(code)}"]`));
  // A presenter's remote may send any arrow, and must not tilt.
  const button = [...buttons].find((it) => it.offsetParent && !it.matches(".slide .pad *"));
  button?.click();
  return Boolean(button);
}

const chosenSize = () => `${inputById("rows").value} ${inputById("columns").value}`;
const scrollOn = () => byId("more").hidden || scroller().scrollBy({ top: scroller().clientHeight * 0.7, behavior: "smooth" });

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  share,
  language: switchLanguage,
  stop: pressStop,
  more: scrollOn,
  // Its buttons are out of reach until a page has been read to its end.
  actions: scrollOn,
  play: () => play(playing === undefined),
  erase: () => (commands.box.value = commands.box.value.slice(0, -1)),
  open: () => byId("file").click(),
  draw: () => byId("board-editor").toggleAttribute("open", true) && enter("reset"),
  new: () => enter(`new ${chosenSize()}`),
  "undo-edit": () => boardEditor.undo(),
  check: () => enter("check", codeEditor.whatMayRun(true)),
  debug: () => enter("debug", codeEditor.whatMayRun(true)),
  watch: () => enter("watch", codeEditor.whatMayRun(true)),
  "open-program": () => byId("program-file").click(),
  "start-again": () => codeEditor.startAgain(),
  download: () => codeEditor.draft && download([codeEditor.draft.name, codeEditor.draft.text]),
  flip: () => byId(byId("flip").matches(".back") ? "screen" : "code-editor").scrollIntoView(),
  close: () => codeEditor.hear({ is: "closed" }),
  "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};

/** @type {MouseEvent | undefined} */
let lastTap;

/** Whether it is the second of a double tap, and falls on a page or a question that the first has only just brought. @param {MouseEvent} event */
function isUnseen(event) {
  const isSoon = lastTap && event.timeStamp - lastTap.timeStamp < MILLISECONDS_A_DOUBLE_TAP;
  const isNear = lastTap && Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < SHORTEST_SWIPE;
  if (isSoon && isNear && document.body.matches(".asks")) return true;
  // A key of the keypad brings nothing, and a key of the keyboard makes no tap.
  lastTap = event.detail === 0 || /** @type {Element} */ (event.target).closest("[data-add], #erase") ? undefined : event;
  return false;
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (isUnseen(event)) return event.preventDefault();
  const target = /** @type {Element} */ (event.target);
  const board = /** @type {SVGSVGElement | null} */ (target.closest(".wants-a-cell svg.board"));
  const cell = board && cellAt(board, event);
  if (cell) return enter(cell.join(","));
  const line = target.closest(OWN_LINES);
  if (line) return codeEditor.goTo(Number(line.getAttribute("data-line")));
  const opener = target.closest(".to-the-editor");
  if (opener) return perform({ do: "enter", line: opener.getAttribute("data-opens") ?? codeEditor.opener });
  const tapped = /** @type {HTMLElement | null} */ (target.closest("[data-run], [data-type], [data-add], button, .lesson #actions"));
  const { run, type, add, forget, question } = tapped?.dataset ?? {};
  if (forget && confirm(question)) {
    keep(`board.${forget}`, "");
    return enter("puzzles");
  }
  if (run !== undefined) return enter(run);
  if (type !== undefined) return commands.begin(type);
  if (add !== undefined) return (commands.box.value += add);
  return BUTTONS[tapped?.id ?? ""]?.();
}

/** What a key does, if anything. @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function meaningOf(event) {
  const target = /** @type {Element} */ (event.target);
  const [isInTheBox, isEmpty] = [target === commands.box, commands.box.value === ""];
  // The Enter that ends a Korean syllable comes twice. Safari marks the first only by its number.
  if (event.isComposing || event.keyCode === 229 || event.altKey || event.metaKey) return undefined;
  const stops = (event.key === "Escape" && (engine.isBusy || !byId("code-editor").contains(target))) || (event.ctrlKey && event.code === "KeyC" && !String(getSelection()) && engine.isBusy);
  if (stops && ![...document.querySelectorAll("[popover]")].some((it) => it.clientHeight)) return stopIt;
  if (event.ctrlKey || byId("code-editor").contains(target)) return undefined;
  if (isInTheBox && event.key === "Enter" && !event.shiftKey) return () => enter(commands.take());
  if (isInTheBox && event.key === "Tab" && !event.shiftKey && !isEmpty) return () => commands.complete(engine);
  if (isInTheBox && !event.shiftKey && ["ArrowUp", "ArrowDown"].includes(event.key)) {
    return () => commands.recall(event.key === "ArrowUp" ? -1 : 1);
  }
  if (["Enter", " "].includes(event.key) && target.matches("[role=button]")) {
    return () => target.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: -1 }));
  }
  if (event.key === "Enter" && target.matches("#position, #screen, body")) return () => enter("");
  const takesSpace = document.body.matches(".slide") ? "input" : "input, select, button, summary";
  const isFree = isInTheBox ? isEmpty : !target.matches(event.key === " " ? takesSpace : "input, select, .scrolls");
  const scrolls = target.matches("#screen, #screen *") && ["ArrowUp", "ArrowDown"].includes(event.key);
  const isMeant = event.shiftKey || document.body.matches(".talk") || !(isInTheBox || scrolls);
  if (isFree && isMeant && press(event.code)) return () => {};
  // Whoever starts to type a command is taken to the box.
  if (!target.matches("[type=number]") && /^\S$/u.test(event.key)) commands.box.focus();
  return undefined;
}

function listen() {
  addEventListener("click", onClick);
  addEventListener("popstate", openTheVisit);
  addEventListener("storage", () => codeEditor.catchUp());
  addEventListener("beforeunload", (event) => [...refused.keys()].some((it) => it.includes(".")) && event.preventDefault());
  addEventListener("scroll", offerMore, true);
  addEventListener("resize", offerMore);
  // It is the start that is edited, so that must be what shows.
  addEventListener("toggle", ({ target }) => target === byId("board-editor") && byId("board-editor").matches("[open]") && enter("reset"), true);
  addEventListener("keydown", (event) => {
    const meaning = meaningOf(event);
    if (meaning) event.preventDefault();
    meaning?.();
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    enter(commands.take());
  });
  addEventListener("paste", (event) => {
    if (/** @type {Element} */ (event.target).closest("#source, #input")) return undefined;
    const text = event.clipboardData?.getData("text") ?? "";
    if (!text.trim().includes("\n")) return event.target === commands.box || commands.begin(text.trim());
    event.preventDefault();
    return enter(text);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    give(event.dataTransfer?.files[0], /** @type {Element} */ (event.target));
  });
  addEventListener("input", ({ target }) => {
    if (/** @type {Element} */ (target).closest("#source, #input")) {
      codeEditor.keep();
      // The link holds the program as it was.
      byId("copied").hidden = byId("not-copied").hidden = true;
    }
    if (target === byId("slider") && !engine.isBusy) enter(`goto ${inputById("slider").value}`);
  });
  addEventListener("change", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.id === "slider") enter(`goto ${input.value}`);
    if (input.type === "number") perform({ do: "resize", size: chosenSize() });
    if (input.type === "file") give(input.files?.[0], input).then(() => (input.value = ""));
    if (target instanceof HTMLSelectElement && byId("code-editor").contains(target)) codeEditor.choose(target);
  });

  /** @type {PointerEvent | undefined} */
  let down;
  addEventListener("pointerdown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (byId("board-editor").matches("[open]") && target.closest("#position .board")) boardEditor.press(event, shown?.rows ?? []);
    const turnsASlide = event.pointerType === "touch" && target.closest(".slide #screen");
    down = turnsASlide || target.closest("main:not(:has(#board-editor[open])) #position .board") ? event : undefined;
  });
  addEventListener("pointermove", (event) => boardEditor.move(event));
  addEventListener("lostpointercapture", () => boardEditor.lift());
  addEventListener("pointerup", (event) => down && swipe(event.clientX - down.clientX, event.clientY - down.clientY));
}

/** @param {number} across @param {number} down */
function swipe(across, down) {
  if (Math.hypot(across, down) < SHORTEST_SWIPE) return;
  if (document.body.matches(".slide")) press(across < 0 ? "ArrowRight" : "ArrowLeft");
  else if (Math.abs(across) > Math.abs(down)) enter(across < 0 ? "left" : "right");
  else enter(down < 0 ? "up" : "down");
}

async function start() {
  await storageIsReady();
  commands = new Prompt();
  const known = [kept("language"), ...navigator.languages].map((it) => it.split("-")[0]).find((it) => it === "en" || it === "ko");
  engine = new Engine(await unpackedModule(), known ?? "en");
  await putUpTheShell();
  listen();
  byId("position").focus({ preventScroll: true });
  await openTheVisit();
}

start();
