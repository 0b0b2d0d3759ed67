// The worker, and all that it has been told. A busy worker hears nothing, so to stop it is to end it and tell another.
"use strict";
/* exported Engine, unpackedModule */

function unpackedModule() {
  const text = atob(byId("module").textContent ?? "");
  const packed = new Blob([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

class Engine {
  /** @type {Action[]} */
  #past = [];
  /** @type {{ call: Call, resolve: (answer: any) => void }[]} */
  #waiting = [];
  /** @type {Worker | undefined} */
  #worker;
  #source = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));
  #module;
  #python = new Python();
  /** Those under way: the first, and those that wait for it. @type {Promise<Update>[]} */
  #acts = [];
  language;

  /** @param {ArrayBuffer} module @param {string} language */
  constructor(module, language) {
    this.#module = module;
    this.language = language;
    this.restart();
  }

  get isBusy() {
    return this.#waiting.length + this.#acts.length > 0;
  }

  /** Calls and acts that wait are never answered. */
  restart() {
    this.#python.stop();
    this.#acts = [];
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#waiting = [];
    this.#worker = new Worker(this.#source);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // A worker that cannot even start would crash for ever.
      if (this.#waiting[0]?.call.do !== "stop") stopIt("crashed");
    };
    this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) =>
      "pops" in data ? (byId("pop").textContent = data.pops.toLocaleString()) : this.#waiting.shift()?.resolve(data.answer);
    this.#worker.postMessage({ module: this.#module, language: this.language, past: this.#past });
  }

  /** @param {Call} call @returns {Promise<any>} */
  ask(call) {
    this.#worker?.postMessage(call);
    return new Promise((resolve) => this.#waiting.push({ call, resolve }));
  }

  /** @returns {Promise<Update>} */
  look() {
    return this.ask({ do: "look", progress: kept("progress"), boards: keptBoards(), width: innerWidth });
  }

  /** @param {Action} act */
  act(act) {
    const update = Promise.resolve(this.#acts.at(-1)).then(() => this.#carryOut(act));
    this.#acts.push(update);
    return update;
  }

  /** An act is past only once its screen is drawn, since that can take long too. @param {Action} first */
  async #carryOut(first) {
    const [worker, acts] = [this.#worker, [first]];
    // A new session still has the files.
    if (first.do === "open") this.#past = this.#past.filter((it) => it.do === "give");
    // Only now, since the act before it may have changed that.
    if (first.do === "enter") acts[0] = { ...first, progress: kept("progress") };
    this.#python.runs = 0;
    for (let job; (job = await this.ask(acts[acts.length - 1])); ) {
      acts.push(await this.#python.run(job).then((runs) => ({ do: "ran", runs }), (cause) => ({ do: "stop", cause })));
      if (worker !== this.#worker) await new Promise(() => {});
    }
    const update = await this.look();
    if (update.progress !== null) keep("progress", update.progress);
    this.#past.push(...acts);
    this.#acts.shift();
    return update;
  }
}
