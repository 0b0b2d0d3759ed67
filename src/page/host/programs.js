// The reader's programs. One that comes in never takes the place of another.
"use strict";
/* exported programCalled, keepAsNew, takeIn, takeInFormat1 */

/** @param {string} name @returns {Program | undefined} */
const programCalled = (name) => parsed(kept(`program.${name}`));

const allPrograms = () => keptUnder("program").flatMap((name) => programCalled(name) ?? []);

/** Gives the name that it got: its own, or that with a number. @param {Program} program */
function keepAsNew(program) {
  let { name } = program;
  for (let number = 2; kept(`program.${name}`); number += 1) name = program.name.replace(/(\.\w+)?$/, `-${number}$&`);
  if (program.text) keep(`program.${name}`, JSON.stringify({ ...program, name }));
  return name;
}

/** Gives the name to open. A lesson's or a link's program leads to the reader's work on it. @param {Arrival} how @param {Program} program */
function takeIn(how, program) {
  const { name, text, game, problem, input } = program;
  const all = allPrograms();
  const hasItsInput = (/** @type {Program} */ it) => !program.is_watched || (it.is_watched && (it.input ?? "") === (input ?? ""));
  const isTheSame = (/** @type {Program} */ it) => it.text === text && it.game === game && it.problem === problem && hasItsInput(it);
  const own = {
    given: () => all.find((it) => isTheSame(it) && it.name.startsWith(name.replace(/\.\w+$/, ""))),
    copied: () => programCalled(name),
    linked: () => all.find((it) => it.from === text && it.text !== text && hasItsInput(it)) ?? all.find(isTheSame),
  }[how]();
  return own?.name ?? keepAsNew(how === "given" ? program : { ...program, from: text, isUntrusted: how === "linked" });
}

/** It had all programs under one key, and the edits to a link's program in the tab's history. */
function takeInFormat1() {
  const { program, ...rest } = visit();
  if (program) {
    const editor = { name: takeIn("given", { ...program, isUntrusted: true }), isOpen: true };
    record("replaceState", { ...rest, editor }, location.hash);
  }
  const old = parsed(kept("programs"));
  if (old?.format !== 1) return;
  const names = new Map(Object.values(old.programs).map((it) => [it.name, takeIn("given", it)]));
  if (!kept("editor")) keep("editor", JSON.stringify({ name: names.get(old.current) ?? old.current, isOpen: old.isOpen }));
  if (refused.size === 0) keep("programs", "");
}
