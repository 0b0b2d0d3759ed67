// What the scripts and `src/page/mod.rs` tell each other.

/** These change the session. */
type Action =
  | { do: "open"; link: string; progress: string; is_stopped: boolean }
  | { do: "enter"; line: string; draft?: Draft; progress?: string }
  | { do: "give"; name: string; bytes: Uint8Array; is_for_the_editor: boolean }
  | { do: "resize"; size: string }
  | { do: "ran"; runs: Run[] }
  | { do: "stop"; cause: "idle" | "busy" | "crashed" | "no-python" | "python-failed" };

type Call =
  | Action
  | { do: "shell" }
  | { do: "look"; progress: string; boards: string[]; width: number }
  | { do: "share"; draft?: Draft }
  | { do: "complete"; typed: string };

interface Update {
  screen: string;
  position: string;
  actions: string;
  definitions: string;
  layout: string;
  prompt: string;
  pop: number;
  most: number;
  playable: boolean;
  play: string;
  rows: string[];
  link: string;
  place: string;
  board: string | null;
  is_made: boolean;
  progress: string | null;
  downloads: [name: string, text: string][];
  editor: EditorChange | null;
  source: string | null;
}

interface Draft {
  name: string;
  text: string;
  game: string;
  problem: string;
  is_watched?: boolean;
  input?: string;
}

/** As it is stored. */
interface Program extends Draft {
  /** The text that came in a link or a lesson. */
  from?: string;
  /** It came in a link, and no button has run it yet. */
  isUntrusted?: boolean;
}

type Arrival = "copied" | "given" | "linked";
type EditorChange = { is: "closed" | "opened" | "watching" } | { is: Arrival; program: Draft };

/** As much of these two as the scripts look at. `src/page/python.rs` has the rest. */
interface Job {
  boards: string[];
  seconds: number;
  most_output: number;
  most_memory: number;
}

interface Run {
  stopped?: "time" | "output" | "memory" | "stack";
  status?: number;
  errors?: string;
}

/** Of Pyodide's `FS`. */
interface PythonFiles {
  stat(path: string): { size: number };
  readFile(path: string): Uint8Array;
  getStream(number: number): { position: number } | null;
}

type ToPython = { files: Record<string, ArrayBuffer>; process: string } | { job: Job; board: string };
type FromPython = { run: Run; isSpent: boolean };

/** An entry of the browser's history. A guest came by a link, and leaves the stored session alone. */
interface Visit {
  link: string;
  place: string;
  isGuest: boolean;
  editor?: { name: string; isOpen: boolean };
  /** Only in format 1. */
  program?: Draft;
}

type ToWorker = { module: ArrayBuffer; language: string; past: Action[] } | Call;
type FromWorker = { answer: unknown } | { pops: number };

declare const wasm_bindgen: {
  initSync(options: { module: ArrayBuffer }): void;
  Marbles: { start(language: string): { ask(call: string, bytes: Uint8Array): string } };
};
