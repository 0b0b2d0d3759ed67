// Puts up what Rust has drawn.
"use strict";
/* exported putUp, linesOnScreen, download, cellAt */

/** In a lesson's own text, a word like `continue` may be Python's. */
const PROSE = ":is(.lesson, .wants-a-win) #screen :is(p:not(.hint), h2) code:not([data-run=check], [data-run=debug])";
/** Its reason would take the question's place, and might give the answer away. */
const BESIDE_A_QUESTION = ".asks:is(.lesson, .quiz) #screen [data-run^='why ']:not(code)";
/** Lines of the learner's own program. */
const OWN_LINES = "#screen pre [data-line], .theirs #screen tr[data-line]";

/** @param {Update} update @param {Update} [before] */
function putUp(update, before) {
  const focused = document.activeElement;
  const wasAnAction = byId("actions").contains(focused);
  const label = focused?.getAttribute("aria-label");
  const isTheSameView = before?.play === update.play && [before, update].every((it) => it.layout.includes("steps"));
  const scrolledTo = isTheSameView ? scroller().scrollTop : 0;
  document.body.className = update.layout;
  for (const part of /** @type {const} */ (["definitions", "screen", "position", "actions"])) {
    byId(part).innerHTML = update[part];
  }
  byId("offers").replaceChildren();
  // A maze has no blue marble to put.
  if (document.querySelector(".one-marble #board-editor [value=B]:checked")) /** @type {HTMLElement} */ (byId("board-editor").querySelector("input")).click();
  byId("prompt-label").textContent = update.prompt;
  byId("pop").textContent = String(update.pop);
  if (!byId("slider").matches(":active")) Object.assign(byId("slider"), { max: update.most, value: update.pop });
  // A size that was refused stays, for New board.
  const [size, sizeBefore] = [update, before].map((it) => [it?.rows.length, it?.rows[0]?.length].map(String));
  if (`${size}` !== `${sizeBefore}`) [inputById("rows").value, inputById("columns").value] = size;

  for (const word of document.querySelectorAll(`${PROSE}, ${BESIDE_A_QUESTION}`)) {
    word.removeAttribute("data-run");
    word.removeAttribute("data-type");
  }
  for (const it of byId("screen").querySelectorAll(":is([data-run], [data-type], span[data-line]):not(button)")) {
    it.setAttribute("role", "button");
    it.setAttribute("tabindex", "0");
  }
  const news = byId("screen").querySelectorAll(".remark, aside, section > :is(h2, p, .items, .words)");
  byId("spoken").textContent = [...news].map((it) => it.textContent).join(" ");

  // Whoever has scrolled down to the tape wants to watch it.
  scroller().scrollTo(0, scrolledTo);
  byId("screen").querySelectorAll(".scrolls").forEach(centre);
  if (document.body.matches(".ends-with-a-hint")) byId("screen").querySelector("section > :last-child")?.scrollIntoView({ block: "nearest" });
  // On a phone the screen is below the board's editor.
  if (focused?.matches("#board-editor .tools *")) byId("screen").querySelector(".remark:has(.bad)")?.scrollIntoView({ block: "nearest" });
  offerMore();
  // A button that was drawn anew keeps the focus, so that Enter presses it again.
  if (focused && !focused.isConnected) {
    const buttons = [...byId("actions").querySelectorAll("button:enabled")].filter(() => wasAnAction);
    const same = buttons.find((it) => it.getAttribute("aria-label") === label) ?? buttons[0] ?? byId("screen");
    /** @type {HTMLElement} */ (same).focus({ preventScroll: true });
  }
}

/** Those that the screen points to, the weightiest last. */
function linesOnScreen() {
  const pointedTo = [...document.querySelectorAll(OWN_LINES)].filter((it) => it.matches("span, .current, :has(td:last-child:not(:empty))"));
  const all = [...pointedTo, ...pointedTo.filter((it) => it.matches(".current"))];
  return all.map((it) => Number(it.getAttribute("data-line")));
}

/** On a phone the screen scrolls with the board. */
const scroller = () => (getComputedStyle(byId("screen")).overflowY === "visible" && byId("screen").parentElement) || byId("screen");

/** Says so while some of the screen is below the edge. */
function offerMore() {
  const SLACK = 12;
  const end = byId("screen").lastElementChild?.getBoundingClientRect().bottom ?? 0;
  // The last line of a lesson's page only says what the buttons do.
  const cue = document.querySelector(".lesson #screen section > .hint:last-child")?.getBoundingClientRect();
  byId("more").hidden = (cue?.top ?? end) <= scroller().getBoundingClientRect().bottom + SLACK;
  byId("flip").classList.toggle("back", end < innerHeight / 2 && scroller().scrollTop > 0);
}

/** On the state taken. @param {Element} picture */
function centre(picture) {
  const taken = picture.querySelector(".taken")?.getBoundingClientRect();
  const frame = picture.getBoundingClientRect();
  if (taken) picture.scrollBy(taken.left - frame.left - frame.width / 3, taken.bottom > frame.bottom ? taken.top - frame.top - frame.height / 2 : 0);
}

/** @param {[string, string]} file */
function download([name, text]) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Its row and its column. @param {SVGSVGElement} board @param {MouseEvent} event */
function cellAt(board, event) {
  const CELL = 20;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
  // A maze has its numbers left of 0 and above it.
  const { x: left, y: top, width, height } = board.viewBox.baseVal;
  return x >= 0 && y >= 0 && x < left + width && y < top + height ? [Math.floor(y / CELL), Math.floor(x / CELL)] : undefined;
}
