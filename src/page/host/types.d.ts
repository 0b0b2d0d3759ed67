// What the scripts and `src/page/mod.rs` tell each other.

/** These change the session. */
type Act =
  | { do: "open"; link: string; progress: string }
  | { do: "enter"; line: string }
  | { do: "give"; name: string; bytes: Uint8Array }
  | { do: "stop"; cause: "idle" | "busy" | "crashed" };

type Call = Act | { do: "shell" } | { do: "look"; progress: string } | { do: "complete"; typed: string };

interface Outlook {
  screen: string;
  position: string;
  actions: string;
  definitions: string;
  layout: string;
  prompt: string;
  pop: number;
  most: number;
  playable: boolean;
  link: string;
  place: string;
  progress: string;
  downloads: { name: string; text: string }[];
}

interface Completed {
  line: string;
  offers: string;
}

/** An entry of the browser's history. A guest came by a link, and leaves the stored session alone. */
interface Visit {
  link: string;
  place: string;
  isGuest: boolean;
}

type ToWorker = { module: ArrayBuffer; language: string; past: Act[] } | Call;
type FromWorker = { answer: unknown } | { pops: number };

declare const wasm_bindgen: {
  initSync(options: { module: ArrayBuffer }): void;
  Marbles: new (language: string) => { ask(call: string, bytes: Uint8Array): string };
};
