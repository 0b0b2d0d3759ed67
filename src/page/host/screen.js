// Puts up what Rust has drawn.
"use strict";
/* exported putUp, linesOnScreen, download, cellAt */

/** In a lesson's own text, a word like `continue` may be Python's. */
const PROSE = ".lesson #screen :is(p:not(.hint), h2) code:not([data-run=check], [data-run=debug])";
/** Lines of the learner's own program. */
const OWN_LINES = "#screen pre [data-line], .theirs #screen tr[data-line]";

/** @param {Outlook} outlook */
function putUp(outlook) {
  const focused = document.activeElement;
  const wasAnAction = byId("actions").contains(focused);
  const label = focused?.getAttribute("aria-label");
  const hadAPop = isAPop();
  document.body.className = outlook.layout;
  for (const part of /** @type {const} */ (["definitions", "screen", "position", "actions"])) {
    byId(part).innerHTML = outlook[part];
  }
  byId("offers").replaceChildren();
  byId("prompt-label").textContent = outlook.prompt;
  byId("pop").textContent = String(outlook.pop);
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  if (!slider.matches(":active")) Object.assign(slider, { max: outlook.most, value: outlook.pop });

  for (const word of document.querySelectorAll(PROSE)) {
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
  if (!hadAPop || !isAPop()) scroller().scrollTo(0, 0);
  byId("screen").querySelectorAll(".scrolls").forEach(centre);
  if (document.body.matches(".ends-with-a-hint")) byId("screen").querySelector("section > :last-child")?.scrollIntoView({ block: "nearest" });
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

const isAPop = () => document.body.matches("body:not(.talk):has(.together):not(:has(.remark))");

/** On a phone the screen scrolls with the board. */
const scroller = () => (getComputedStyle(byId("screen")).overflowY === "visible" && byId("screen").parentElement) || byId("screen");

/** Says so while some of the screen is below the edge. */
function offerMore() {
  const SLACK = 12;
  const end = byId("screen").lastElementChild?.getBoundingClientRect().bottom ?? 0;
  byId("more").hidden = end <= scroller().getBoundingClientRect().bottom + SLACK;
  byId("flip").classList.toggle("back", end < innerHeight / 2 && scroller().scrollTop > 0);
}

/** On the state taken. @param {Element} picture */
function centre(picture) {
  const taken = picture.querySelector(".taken")?.getBoundingClientRect();
  const frame = picture.getBoundingClientRect();
  if (taken) picture.scrollBy(taken.left - frame.left - frame.width / 3, taken.bottom > frame.bottom ? taken.top - frame.top - frame.height / 2 : 0);
}

/** @param {{ name: string, text: string }} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** As row,column. @param {SVGSVGElement} board @param {MouseEvent} event */
function cellAt(board, event) {
  const CELL = 20;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
  const { width, height } = board.viewBox.baseVal;
  return x >= 0 && y >= 0 && x < width && y < height ? `${Math.floor(y / CELL)},${Math.floor(x / CELL)}` : undefined;
}
