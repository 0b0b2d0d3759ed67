// Turns taps, keys, swipes, pastes and files into commands.
"use strict";

const MILLISECONDS_A_STEP = 1000;
const SHORTEST_SWIPE = 30;

/** @type {Engine} */
let engine;
/** @type {number | undefined} */
let playing;
const commands = new Prompt();
const pane = new Pane();

/** @param {Act} act */
async function perform(act) {
  document.documentElement.classList.add("busy");
  const outlook = await engine.act(act);
  showProgress("");
  putUp(outlook);
  outlook.downloads.forEach(download);
  byId("copied").hidden = byId("not-copied").hidden = true;

  const before = visit();
  const now = { ...before, link: outlook.link, place: outlook.place };
  if (act.do === "open") record("replaceState", now, location.hash);
  if (act.do === "enter" || act.do === "give") {
    const leavesAPlace = now.place !== before.place || location.hash;
    if (now.link !== before.link) record(leavesAPlace ? "pushState" : "replaceState", now, "");
    if (!now.isGuest) keep("session", now.link);
    keep("progress", outlook.progress);
  }
  if (outlook.editor) await pane.hear(outlook.editor);
  pane.compareTo(outlook.source);
  if (document.body.matches(".lesson")) pane.markQuoted(byId("screen").querySelector("pre")?.textContent ?? "");
  else pane.mark(outlook.source === pane.draft?.text ? linesOnScreen() : []);
  document.documentElement.classList.toggle("busy", engine.isBusy);
  return outlook;
}

/** @param {string} line */
function enter(line, draft = pane.whatMayRun(false)) {
  play(false);
  return perform({ do: "enter", line, draft });
}

async function openTheVisit() {
  play(false);
  if (engine.isBusy) engine.restart();
  await pane.restore();
  return perform({ do: "open", link: visit().link, progress: kept("progress") });
}

/** @param {"idle" | "busy" | "crashed"} cause */
function stopIt(cause = engine.isBusy ? "busy" : "idle") {
  play(false);
  if (cause === "idle") commands.clear();
  else engine.restart();
  perform({ do: "stop", cause });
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
    const { playable } = await perform({ do: "enter", line: "step" });
    if (playing !== own) return;
    if (playable) playing = setTimeout(turn, MILLISECONDS_A_STEP);
    else play(false);
  };
  clearTimeout(playing);
  playing = isOn ? setTimeout(turn) : undefined;
  byId("play").classList.toggle("on", isOn);
}

async function share() {
  const link = await engine.ask({ do: "share", draft: pane.draft?.text ? pane.draft : undefined });
  record("replaceState", visit(), `#${link}`);
  try {
    await navigator.clipboard.writeText(location.href);
    byId("copied").hidden = false;
  } catch {
    byId("not-copied").hidden = false;
  }
}

async function putUpTheShell() {
  document.documentElement.lang = engine.language;
  document.body.innerHTML = await engine.ask({ do: "shell" });
}

async function switchLanguage() {
  play(false);
  engine.language = byId("language").lang;
  engine.restart();
  await putUpTheShell();
  keep("language", engine.language);
  putUp(await engine.ask({ do: "look", progress: "" }));
  await pane.restore();
  document.documentElement.classList.remove("busy");
  byId("language").focus();
}

/** One byte more than may be is enough to refuse it. @param {File | undefined} file @param {Element} place */
async function give(file, place) {
  if (!file) return;
  play(false);
  const bytes = await file.slice(0, Number(byId("file").dataset.most) + 1).arrayBuffer();
  perform({ do: "give", name: file.name, bytes: new Uint8Array(bytes), is_for_the_editor: byId("pane").contains(place) });
}

/** Presses the button that shows and has this key. @param {string} code */
function press(code) {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-keys~="${CSS.escape(code)}"]`));
  const button = [...buttons].find((it) => it.offsetParent);
  button?.click();
  return Boolean(button);
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  share,
  language: switchLanguage,
  stop: pressStop,
  more: () => scroller().scrollBy({ top: scroller().clientHeight * 0.7, behavior: "smooth" }),
  play: () => play(playing === undefined),
  erase: () => (commands.box.value = commands.box.value.slice(0, -1)),
  open: () => byId("file").click(),
  check: () => enter("check", pane.whatMayRun(true)),
  debug: () => enter("debug", pane.whatMayRun(true)),
  "open-program": () => byId("program-file").click(),
  download: () => pane.draft && download(pane.draft),
  flip: () => byId(byId("flip").matches(".back") ? "screen" : "pane").scrollIntoView(),
  close: () => pane.hear({ is: "closed" }),
  "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.()),
};

/** The start of the command that a tap on a cell of this board ends. @param {Element} board */
function cellCommand(board) {
  const piece = /** @type {HTMLInputElement | null} */ (document.querySelector("#editor[open] :checked"));
  if (piece && byId("position").contains(board)) return piece.value;
  return document.body.matches(".wants-a-cell") ? "" : undefined;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  const board = /** @type {SVGSVGElement | null} */ (target.closest("svg.board"));
  const [start, cell] = board ? [cellCommand(board), cellAt(board, event)] : [];
  if (start !== undefined && cell) return enter(start + cell);
  const line = target.closest(OWN_LINES);
  if (line) return pane.goTo(Number(line.getAttribute("data-line")));
  if (target.closest(".to-the-editor")) return perform({ do: "enter", line: "check" });
  const tapped = /** @type {HTMLElement | null} */ (target.closest("[data-run], [data-type], [data-add], button"));
  const { run, type, add } = tapped?.dataset ?? {};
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
  const stops = (event.key === "Escape" && (engine.isBusy || !byId("pane").contains(target))) || (event.ctrlKey && event.code === "KeyC" && !String(getSelection()) && engine.isBusy);
  if (stops && !document.querySelector(":popover-open")) return stopIt;
  if (event.ctrlKey || byId("pane").contains(target)) return undefined;
  if (isInTheBox && event.key === "Enter" && !event.shiftKey) return () => enter(commands.take());
  if (isInTheBox && event.key === "Tab" && !event.shiftKey && !isEmpty) return () => commands.complete(engine);
  if (isInTheBox && !event.shiftKey && ["ArrowUp", "ArrowDown"].includes(event.key)) {
    return () => commands.recall(event.key === "ArrowUp" ? -1 : 1);
  }
  if (["Enter", " "].includes(event.key) && target.matches("[role=button]")) {
    return () => target.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: -1 }));
  }
  if (event.key === "Enter" && target.matches("#position, #screen, body")) return () => enter("");
  const isFree = isInTheBox ? isEmpty && event.key !== " " : !target.matches(event.key === " " ? "input, button, summary" : "input, .scrolls");
  const scrolls = target.matches("#screen, #screen *") && ["ArrowUp", "ArrowDown"].includes(event.key);
  const isMeant = event.shiftKey || document.body.matches(".talk") || !(isInTheBox || scrolls);
  if (isFree && isMeant && press(event.code)) return () => {};
  // Whoever starts to type a command is taken to the box.
  if (!isInTheBox && /^\S$/u.test(event.key)) commands.box.focus();
  return undefined;
}

function listen() {
  addEventListener("click", onClick);
  addEventListener("popstate", openTheVisit);
  addEventListener("scroll", offerMore, true);
  addEventListener("resize", offerMore);
  // It is the start that is edited, so that must be what shows.
  addEventListener("toggle", ({ target }) => target === byId("editor") && byId("editor").matches("[open]") && enter("reset"), true);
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
    if (byId("source").contains(/** @type {Element} */ (event.target))) return undefined;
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
    if (byId("source").contains(/** @type {Element} */ (target))) pane.keep();
    if (target === byId("slider") && !engine.isBusy) enter(`goto ${/** @type {HTMLInputElement} */ (target).value}`);
  });
  addEventListener("change", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.id === "slider") enter(`goto ${input.value}`);
    if (input.type === "file") give(input.files?.[0], input).then(() => (input.value = ""));
    if (target instanceof HTMLSelectElement) pane.choose(target);
  });

  /** @type {PointerEvent | undefined} */
  let down;
  addEventListener("pointerdown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const turnsASlide = event.pointerType === "touch" && target.closest(".slide #screen");
    down = turnsASlide || target.closest("main:not(:has(#editor[open])) #position .board") ? event : undefined;
  });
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
  const known = [kept("language"), ...navigator.languages].map((it) => it.split("-")[0]).find((it) => it === "en" || it === "ko");
  engine = new Engine(await unpackedModule(), known ?? "en");
  await putUpTheShell();
  engine.onCrash = () => stopIt("crashed");
  engine.onProgress = (pops) => (byId("pop").textContent = pops.toLocaleString());
  listen();
  byId("position").focus({ preventScroll: true });
  await openTheVisit();
}

start();
