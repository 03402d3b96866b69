// The state of the page as texts by key, which stand in the address after "#".

import { data, nameOf, vertexNamed } from "./explorer_model.js";

/** The address, or a part of it, makes no sense. */
export class Damage extends Error {
  constructor(part) {
    super(part.length > 40 ? `${part.slice(0, 40)}…` : part);
  }
}

export const routeText = (route) => route?.map(nameOf).join(".");

/** Leaves out the usual frame. "end" stays the end when the board changes. */
export function frameText({ frame, lastFrame }, usual = 0) {
  if (frame === usual) {
    return undefined;
  }
  return frame === lastFrame ? "end" : frame;
}

export function addressText(state) {
  const encode = (value) => encodeURIComponent(value).replaceAll("%2C", ",");
  return Object.entries(state)
    .filter(([, value]) => value !== undefined && value !== "")
    .map(([key, value]) => `${key}=${encode(value)}`)
    .join("&");
}

export function parseAddress(text) {
  const state = new Map();
  for (const part of text.split("&").filter(Boolean)) {
    const [, key, value] = part.match(/^(\w+)=(.*)$/) ?? [];
    if (key === undefined || state.has(key)) {
      throw new Damage(part);
    }
    try {
      state.set(key, decodeURIComponent(value));
    } catch {
      throw new Damage(part);
    }
  }
  return state;
}

/** Reads a state against the board. What does not fit gives a default, and is noted in `misfits`. */
export class StateReader {
  constructor(state) {
    this.unread = new Map(state);
    this.misfits = new Map();
  }

  /** `parse` gives undefined for a text that does not fit. */
  read(key, usual, parse) {
    const text = this.unread.get(key);
    if (!this.unread.delete(key)) {
      return usual;
    }
    const value = parse(text);
    if (value === undefined) {
      this.misfits.set(key, text);
    }
    return value ?? usual;
  }

  /** The first of the names is the default. */
  choice(key, names) {
    return this.read(key, names[0], (text) => names.find((name) => name === text));
  }

  flag(key) {
    return this.choice(key, ["no", "yes"]) === "yes";
  }

  square(key, usual) {
    return this.read(key, usual, vertexNamed);
  }

  frame(key, lastFrame, usual = 0) {
    return this.read(key, usual, (text) => {
      const frame = text === "end" ? lastFrame : Number(text.match(/^\d+$/)?.[0]);
      return frame <= lastFrame ? frame : undefined;
    });
  }

  /** The squares, for as long as each is new and among the library's neighbours of the last. */
  route(key) {
    return this.read(key, undefined, (text) => {
      const route = [];
      for (const vertex of text.split(".").map(vertexNamed)) {
        const follows = route.length === 0 || data.neighbors[route.at(-1)].includes(vertex);
        if (vertex === undefined || !follows || route.includes(vertex)) {
          this.misfits.set(key, text);
          break;
        }
        route.push(vertex);
      }
      return route.length > 0 ? route : undefined;
    });
  }

  /** The first part that did not fit or that nothing asked for, if any. */
  damage() {
    const [fault] = [...this.misfits, ...this.unread];
    return fault && new Damage(fault.join("="));
  }
}

/** Writes the address. Browsers take about a hundred changes in ten seconds, so a burst waits. */
export class AddressBar {
  constructor() {
    this.times = [];
    this.timer = undefined;
    /** Whether the next text is a new entry of the history, from which Back returns. */
    this.startsEntry = false;
  }

  cancel() {
    clearTimeout(this.timer);
    this.startsEntry = false;
  }

  write(text) {
    clearTimeout(this.timer);
    const now = performance.now();
    this.times = this.times.filter((time) => time > now - 10_000);
    if (this.times.length >= 70 && now < this.times.at(-1) + 400) {
      this.timer = setTimeout(() => this.write(text), 100);
      return;
    }
    if (text !== location.hash.slice(1)) {
      this.times.push(now);
      const address = new URL(location.href);
      address.hash = text;
      try {
        history[this.startsEntry ? "pushState" : "replaceState"](null, "", address);
      } catch {
        // A sandboxed frame has no address of its own, and works without one.
      }
    }
    this.startsEntry = false;
  }
}
