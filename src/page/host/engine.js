// The worker, and all that it has been told. A busy worker hears nothing, so to stop it is to end it and tell another.
"use strict";
/* exported Engine, unpackedModule */

function unpackedModule() {
  const text = atob(byId("module").textContent ?? "");
  const packed = new Blob([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

class Engine {
  /** @type {Act[]} */
  #past = [];
  /** @type {{ call: Call, resolve: (answer: any) => void }[]} */
  #waiting = [];
  /** @type {Worker | undefined} */
  #worker;
  #source = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));
  #module;
  language;
  /** @type {(pops: number) => void} */
  onProgress = () => {};
  onCrash = () => {};

  /** @param {ArrayBuffer} module @param {string} language */
  constructor(module, language) {
    this.#module = module;
    this.language = language;
    this.restart();
  }

  get isBusy() {
    return this.#waiting.length > 0;
  }

  /** Calls that wait are never answered. */
  restart() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#waiting = [];
    this.#worker = new Worker(this.#source);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // A worker that cannot even start would crash for ever.
      if (this.#waiting[0]?.call.do !== "stop") this.onCrash();
    };
    this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) =>
      "pops" in data ? this.onProgress(data.pops) : this.#waiting.shift()?.resolve(data.answer);
    this.#worker.postMessage({ module: this.#module, language: this.language, past: this.#past });
  }

  /** @param {Call} call @returns {Promise<any>} */
  ask(call) {
    this.#worker?.postMessage(call);
    return new Promise((resolve) => this.#waiting.push({ call, resolve }));
  }

  /** An act is past only once its screen is drawn, since that can take long too. @param {Act} act */
  async act(act) {
    this.ask(act);
    const outlook = /** @type {Outlook} */ (await this.ask({ do: "look", progress: kept("progress") }));
    if (act.do === "open") this.#past = [];
    this.#past.push(act);
    return outlook;
  }
}
