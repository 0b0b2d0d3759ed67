// What the browser keeps. ../README.md has the formats.
//
// Each board and each program has a key of its own, and a tab writes only the key of what was changed in it.
"use strict";
/* exported byId, inputById, refused, storageIsReady, kept, keep, keptUnder, parsed, keepBoard, keptBoards, visit, record */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @typedef {"format" | "session" | "progress" | "history" | "language" | "editor" | "programs" | `${"board" | "program"}.${string}`} Key */

/** What the storage has refused. It lasts as long as the tab. @type {Map<string, string>} */
const refused = new Map();

/**
 * Nothing may touch the storage before this. If a page from a disk does so before Chromium has registered it, it gets an
 * empty one, and all that it writes there is lost. An answer from the browser, whatever it says, comes only after that.
 */
const storageIsReady = () => navigator.storage?.persisted?.().catch(() => {});

/** @param {Key} key */
function kept(key) {
  try {
    return refused.get(key) ?? localStorage.getItem(`marbles.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** No text removes the key. Says whether the storage took it. @param {Key} key @param {string} text */
function keep(key, text) {
  refused.delete(key);
  try {
    if (text) localStorage.setItem(`marbles.${key}`, text);
    else localStorage.removeItem(`marbles.${key}`);
  } catch {
    if (text) refused.set(key, text);
  }
  byId("not-kept").hidden = refused.size === 0;
  return !refused.has(key);
}

/** What follows the dot in each key of this kind. @param {"board" | "program"} kind */
function keptUnder(kind) {
  const keys = new Set([...refused.keys()].map((it) => `marbles.${it}`));
  try {
    Object.keys(localStorage).forEach((it) => keys.add(it));
  } catch {
    // It is switched off.
  }
  const start = `marbles.${kind}.`;
  return [...keys].filter((it) => it.startsWith(start)).map((it) => it.slice(start.length)).sort();
}

/** @param {string} json @returns {any} */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A board is its own key, so two tabs that edit one board end with two. @param {string} board @param {string | null} [old] */
function keepBoard(board, old) {
  const isKept = keep(`board.${board}`, String(Date.now()));
  if (old && old !== board && (isKept || refused.has(`board.${old}`))) keep(`board.${old}`, "");
}

/** The newest first. */
const keptBoards = () => keptUnder("board").sort((a, b) => Number(kept(`board.${b}`)) - Number(kept(`board.${a}`)));

/** Where this entry of the history is: as it was left, or at its link, or where the reader last was. @returns {Visit} */
function visit() {
  const isGuest = /run=|program=/.test(location.hash);
  // Format 1 wrote a puzzle's own game as if the reader had chosen it.
  const session = kept("format") ? kept("session") : kept("session").replace(/set%20game%20[a-z]+%0A(?=load%20)/, "");
  return history.state ?? { link: isGuest ? location.hash : session, place: "", isGuest };
}

/** @param {"pushState" | "replaceState"} how @param {Visit} state @param {string} hash */
function record(how, state, hash) {
  try {
    history[how](state, "", location.href.split("#")[0] + hash);
  } catch {
    // Safari refuses more than 100 of these in a few seconds, which a slider can ask for.
  }
}
