// Questions for the library, on a page that `explore --serve` serves. An offline page asks none.

import { data, notify, opening } from "./explorer_model.js";

export const isServed = "editor" in opening;

export const areAlike = (one, other) => Object.keys(one).every((key) => one[key] === other[key]);

/** The text of the answer. A refusal is thrown, as a sentence. */
export async function ask(route, fields, signal) {
  let response;
  let text;
  try {
    response = await fetch(route, { method: "POST", body: JSON.stringify(fields), signal });
    text = await response.text();
  } catch {
    throw new Error("The server does not answer; start knightgraph explore --serve again.");
  }
  if (!response.ok) {
    throw new Error(
      `${text.charAt(0).toUpperCase()}${text.slice(1)}${/\?$/.test(text) ? "" : "."}`,
    );
  }
  return text;
}

let latestQuestion;

/** The data of a board, or undefined if another has been asked for since. */
export async function askForBoard(settings) {
  latestQuestion?.abort();
  latestQuestion = new AbortController();
  const { signal } = latestQuestion;
  const known = [data, opening].find((board) => areAlike(board.settings, settings));
  try {
    const board = await (known ?? ask("board", settings, signal).then(JSON.parse));
    return signal.aborted ? undefined : board;
  } catch (error) {
    if (!signal.aborted) {
      throw error;
    }
  }
}

/** The slow parts of a board's data, "tours" and "domination", fetched when first wanted. */
export class SlowParts {
  constructor(redraw) {
    this.redraw = redraw;
    this.questions = new AbortController();
    this.states = new Map();
  }

  /** For a new board. The server stops the work that nobody waits for. */
  forget() {
    this.questions.abort();
    this.questions = new AbortController();
    this.states = new Map();
  }

  /** Undefined if the part is in `data`. Otherwise a sentence to show in its place. */
  excuse(part, subject) {
    if (!isServed || this.states.get(part) === "here") {
      return undefined;
    }
    if (!this.states.has(part)) {
      this.fetch(part);
    }
    return this.states.get(part) === "failed"
      ? `The search for ${subject} gave no answer.`
      : `Looking for ${subject}…`;
  }

  async fetch(part) {
    const [board, { states }, { signal }] = [data, this, this.questions];
    states.set(part, "asked");
    try {
      const { any_tour, tours, domination } = JSON.parse(await ask(part, board.settings, signal));
      Object.assign(board, part === "tours" ? { any_tour, tours } : { domination });
      states.set(part, "here");
    } catch (error) {
      states.set(part, "failed");
      if (!signal.aborted) {
        notify(error.message);
      }
    }
    if (!signal.aborted) {
      this.redraw();
    }
    if (states.get(part) === "failed") {
      states.delete(part);
    }
  }
}
