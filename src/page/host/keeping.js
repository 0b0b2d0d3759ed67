// What the browser keeps. docs/page.md has the formats.
"use strict";
/* exported byId, kept, keep, visit, record */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @typedef {"session" | "progress" | "history" | "language" | "programs"} Keepsake */

/** @param {Keepsake} name */
function kept(name) {
  try {
    return localStorage.getItem(`marbles.${name}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {Keepsake} name @param {string} text */
function keep(name, text) {
  try {
    localStorage.setItem(`marbles.${name}`, text);
  } catch {
    byId("not-kept").hidden = false;
  }
}

/** Where this entry of the history is: as it was left, or at its link, or where the reader last was. @returns {Visit} */
function visit() {
  const isGuest = /run=|program=/.test(location.hash);
  return history.state ?? { link: isGuest ? location.hash : kept("session"), place: "", isGuest };
}

/** @param {"pushState" | "replaceState"} how @param {Visit} state @param {string} hash */
function record(how, state, hash) {
  try {
    history[how](state, "", location.href.split("#")[0] + hash);
  } catch {
    // Safari refuses more than 100 of these in a few seconds, which a slider can ask for.
  }
}
