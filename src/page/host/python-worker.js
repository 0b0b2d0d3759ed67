// Runs in the worker that has Python. It has an origin of its own, and is handed Pyodide's files.
"use strict";

const MILLISECONDS_A_LOOK = 50;
/** `process.py` keeps standard input open under this number. */
const INPUT = 64;
/** Memory is never given back, so a Python that has grown past this is replaced. */
const ROOMY = 256 << 20;

/** @type {(job: string, board: string) => string} */
let runOnce;
/** @type {(job: string, modules: string) => void} */
let prepare;
/** All of Python's memory. It is another array after each growth. @type {() => Uint8Array} */
let heap;
/** That memory before any program has run. */
let fresh = new Uint8Array();
/** The same, once `prepare` has done what each board of a job would. */
let prepared = fresh;
let preparedFor = "";
/** The standard modules that programs have imported. @type {Set<string>} */
const modules = new Set();
/** @type {PythonFiles} */
let disk;
/** @type {{ job: Job, began: number } | undefined} */
let running;
/** The most that Python has asked for. */
let memory = 0;

/** @param {Record<string, ArrayBuffer>} files @param {string} process */
async function startPython(files, process) {
  // Pyodide would wait for ever for a damaged module.
  if (!WebAssembly.validate(files["pyodide.asm.wasm"])) throw new TypeError();
  // WebKit imports no `blob:` address in this worker.
  const load = (/** @type {string} */ name) => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
  self.fetch = async (address) => new Response(files[String(address).split("/").at(-1) ?? ""], { headers: { "content-type": "application/wasm" } });
  const { grow } = WebAssembly.Memory.prototype;
  // Python takes the refusal for a MemoryError.
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    memory = this.buffer.byteLength + pages * 2 ** 16;
    if (running && memory > running.job.most_memory) throw new RangeError();
    return grow.call(this, pages);
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  // A Python that replaces this one must give a set the same order.
  const python = await loadPyodide({ createPyodideModule, indexURL: "file:///", jsglobals: {}, env: { PYTHONHASHSEED: "0" } });
  const names = python.toPy({});
  python.runPython(process, { globals: names, filename: "<process>" });
  [runOnce, prepare, disk, heap] = [names.get("run"), names.get("prepare"), python.FS, () => python._module.HEAPU8];
  // Python keeps reading this for a signal, so its getter runs in the middle of an endless loop.
  let lookedAt = 0;
  const look = () => {
    if (Date.now() - lookedAt < MILLISECONDS_A_LOOK) return 0;
    lookedAt = Date.now();
    const stopped = limitPassed();
    if (stopped) finish({ stopped });
    return 0;
  };
  python.setInterruptBuffer(Object.defineProperty({}, 0, { get: look, set() {} }));
  fresh = heap().slice();
}

/** Whatever a board has changed in Python is in its memory, so putting that back undoes all of it. @param {Job} job */
function startAfresh(job) {
  const wanted = JSON.stringify([job, [...modules]]);
  if (wanted === preparedFor) return heap().set(prepared);
  heap().set(fresh);
  prepare(JSON.stringify(job), [...modules].join(" "));
  prepared = heap().slice();
  preparedFor = wanted;
}

/** @returns {Run["stopped"]} */
function limitPassed() {
  if (!running) return undefined;
  if (disk.stat("/tmp/output").size + disk.stat("/tmp/errors").size > running.job.most_output) return "output";
  return Date.now() - running.began > running.job.seconds * 1000 ? "time" : undefined;
}

/** A run that is stopped goes on until the page ends this worker. @param {Run} ending */
function finish(ending, isSpent = Boolean(ending.stopped) || memory > ROOMY) {
  if (!running) return;
  const most = running.job.most_output * 2;
  const text = (/** @type {string} */ name, bytes = Infinity) => new TextDecoder().decode(disk.readFile(`/tmp/${name}`).subarray(0, bytes));
  const [output, errors, events] = [text("output", most), text("errors", most), text("events")];
  const run = { output, errors, events, milliseconds: Date.now() - running.began, read_its_input: disk.getStream(INPUT)?.position !== 0, ...ending };
  running = undefined;
  postMessage({ run, isSpent });
}

/** @param {Job} job @param {string} board */
function runOnABoard(job, board) {
  startAfresh(job);
  running = { job, began: Date.now() };
  try {
    const { imported, ...ending } = JSON.parse(runOnce(JSON.stringify(job), board));
    for (const name of imported) modules.add(name);
    finish({ stopped: limitPassed(), ...ending });
  } catch (error) {
    // Calls that go through C use up the browser's own stack.
    if (/call stack|too much recursion/i.test(String(error))) finish({ stopped: "stack" });
    else finish(memory > job.most_memory ? { stopped: "memory" } : { status: 1, errors: String(error) }, true);
  }
}

onmessage = (/** @type {MessageEvent<ToPython>} */ { data }) => {
  if ("job" in data) runOnABoard(data.job, data.board);
  else startPython(data.files, data.process).then(() => postMessage("ready"), () => postMessage("failed"));
};
