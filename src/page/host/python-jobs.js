// Fetches Python, and runs a job in its worker, a board at a time.
"use strict";
/* exported Python */

class Python {
  static FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
  static ABOUT_BYTES = 13_600_000;
  /** The worker reports a time-out itself, unless the program sleeps or stays in one call of C. */
  static SECONDS_OF_GRACE = 2;
  /** A job of so many boards is the suite. */
  static MANY_BOARDS = 100;

  /** A worker from a `data:` address shares no storage with the page, and has the page's content security policy. */
  #source = `data:text/javascript,${encodeURIComponent(byId("python-worker").textContent ?? "")}`;
  #process = byId("process").textContent ?? "";
  /** @type {Record<string, ArrayBuffer> | undefined} */
  #files;
  /** @type {RequestCache} */
  #cache = "default";
  /** @type {Worker | undefined} */
  #worker;
  /** @type {AbortController | undefined} */
  #job;
  /** Since the reader last did something. */
  runs = 0;

  /** It rejects if it is stopped, or with a `StopCause`. @param {Job} job */
  async run(job) {
    const { signal } = (this.#job = new AbortController());
    /** @type {Run[]} */
    const runs = [];
    try {
      for (const board of job.boards) {
        if (!this.#worker) await this.#start(signal);
        this.runs += 1;
        if (job.boards.length < Python.MANY_BOARDS) showProgress("running", String(this.runs));
        else showProgress("running", `${runs.length + 1} / ${job.boards.length}`, runs.length / job.boards.length);
        runs.push(await this.#runOnce({ ...job, boards: [] }, board, signal));
        if (runs.at(-1)?.stopped) break;
      }
      return runs;
    } catch (cause) {
      if (!signal.aborted) this.#end();
      throw cause === "no-python" ? cause : "python-failed";
    } finally {
      if (!signal.aborted) this.#job = undefined;
    }
  }

  /** A Python that is idle is kept. */
  stop() {
    if (this.#job) this.#end();
    this.#job?.abort();
    this.#job = undefined;
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    const files = (this.#files ??= await this.#fetch(signal));
    signal.throwIfAborted();
    showProgress("starting");
    this.#worker = new Worker(this.#source, { type: "module" });
    await this.#ask({ files, process: this.#process }, signal).catch((cause) => {
      // The browser's cache may hold the same bad copy.
      if (!signal.aborted) [this.#files, this.#cache] = [undefined, "reload"];
      throw cause;
    });
  }

  /** @param {AbortSignal} signal */
  async #fetch(signal) {
    if (location.protocol === "file:") throw "no-python";
    let bytes = 0;
    const count = () => showProgress("fetching", `${(bytes / 1e6).toFixed(1)} / ${Python.ABOUT_BYTES / 1e6} MB`, bytes / Python.ABOUT_BYTES);
    const fetchOne = async (/** @type {string} */ name) => {
      const response = await fetch(`python/${name}`, { signal, cache: this.#cache });
      if (!response.ok) throw response.status === 404 ? "no-python" : response;
      const counted = new TransformStream({ transform: (chunk, to) => ((bytes += chunk.length), count(), to.enqueue(chunk)) });
      return [name, await new Response(response.body?.pipeThrough(counted)).arrayBuffer()];
    };
    count();
    return Object.fromEntries(await Promise.all(Python.FILES.map(fetchOne)));
  }

  /** @param {Job} job @param {string} board @param {AbortSignal} signal */
  async #runOnce(job, board, signal) {
    const milliseconds = (job.seconds + Python.SECONDS_OF_GRACE) * 1000;
    const late = { run: { stopped: "time", milliseconds, read_its_input: true }, isSpent: true };
    let timer;
    const isLate = new Promise((resolve) => (timer = setTimeout(resolve, milliseconds, late)));
    const { run, isSpent } = /** @type {FromPython} */ (await Promise.race([this.#ask({ job, board }, signal), isLate]));
    clearTimeout(timer);
    if (isSpent) this.#end();
    return run;
  }

  /** @param {ToPython} message @param {AbortSignal} signal */
  #ask(message, signal) {
    return new Promise((resolve, reject) => {
      const worker = /** @type {Worker} */ (this.#worker);
      worker.onmessage = ({ data }) => (data === "failed" ? reject(data) : resolve(data));
      worker.onerror = signal.onabort = reject;
      worker.postMessage(message);
    });
  }
}

/** @param {"fetching" | "starting" | "running" | ""} stage @param {string} count @param {number} [share] */
function showProgress(stage, count = "", share) {
  const [bar, output] = byId("progress").querySelectorAll("progress, output");
  byId("progress").className = stage;
  output.textContent = count;
  if (share === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(share));
}
