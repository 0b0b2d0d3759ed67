// Runs in the worker, after the bindings.
"use strict";
/* exported report */

/** @type {ReturnType<typeof wasm_bindgen.Marbles.start>} */
let marbles;
let reportedAt = 0;

/** @param {number} pops */
function report(pops) {
  if (performance.now() - reportedAt < 100) return;
  reportedAt = performance.now();
  postMessage({ pops });
}

/** @param {Call} call @returns {unknown} */
function askRust(call) {
  const bytes = "bytes" in call ? call.bytes : new Uint8Array();
  return JSON.parse(marbles.ask(JSON.stringify({ ...call, bytes: undefined }), bytes));
}

onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("do" in data) return postMessage({ answer: askRust(data) });
  wasm_bindgen.initSync({ module: data.module });
  marbles = wasm_bindgen.Marbles.start(data.language);
  data.past.forEach(askRust);
};
