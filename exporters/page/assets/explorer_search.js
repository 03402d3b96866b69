import { frameText } from "./explorer_address.js";
import { movesAlong } from "./explorer_board.js";
import {
  counted,
  data,
  element,
  glyph,
  isInfinite,
  nameOf,
  nameOfSquare,
  pieceName,
  readSquare,
  recordedSearch,
  say,
  showChips,
  showsSquare,
  vertexNamed,
  writeSquare,
} from "./explorer_model.js";

const algorithmLines = { start: 0, take: 1, add: 2, found: 3, exhausted: 4 };
const mostChips = 20;

const namesOf = (entries) => entries.map((entry) => nameOfSquare(entry.square));

function showEntries(id, entries) {
  const more = entries.length > mostChips ? [`and ${entries.length - mostChips} more`] : [];
  showChips(id, namesOf(entries.slice(0, mostChips)).concat(more));
}

/** Replays breadth-first search. Each step has two frames: taking a square, and adding others. */
export class SearchActivity {
  constructor(board, player) {
    this.board = board;
    this.player = player;
    element("search-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.readForm();
    });
    element("next-layer").addEventListener("click", () => this.finishLayer());
  }

  state() {
    const to = this.target === undefined ? "none" : nameOf(this.target);
    return { from: nameOf(this.start), to, step: frameText(this) };
  }

  restore(reader, from) {
    const to = reader.read("to", data.to, (text) => (text === "none" ? text : vertexNamed(text)));
    this.load(from, to === "none" ? undefined : to);
    this.frame = reader.frame("step", this.lastFrame);
  }

  load(start, target) {
    this.start = start;
    this.target = target;
    this.search = recordedSearch(start);
    this.goal = this.search.byVertex.get(target);
    this.stepCount = this.search.ends.length;
    if (this.goal) {
      this.stepCount = target === start ? 0 : this.goal.parent + 1;
    }
    this.deepest = Math.max(1, (this.goal ?? this.search.found.at(-1)).depth);
    this.frame = 0;
    this.lastFrame = 2 * this.stepCount + 1;
    writeSquare(element("search-start"), start);
    writeSquare(element("search-target"), target);
  }

  readForm() {
    const start = readSquare(element("search-start"));
    const hasTarget = element("search-target").value.trim() !== "";
    const target = hasTarget ? readSquare(element("search-target")) : undefined;
    const isValid = start !== undefined && hasTarget === (target !== undefined);
    if (isValid) {
      this.load(start, target);
      this.player.show();
    }
    return isValid;
  }

  adoptFields() {
    const isUnchanged =
      showsSquare(element("search-start"), this.start) &&
      showsSquare(element("search-target"), this.target);
    return isUnchanged || this.readForm();
  }

  choose(vertex) {
    if (this.target === undefined && this.frame === 0) {
      this.load(this.start, vertex);
    } else {
      this.load(vertex, undefined);
    }
    this.player.show();
  }

  finishLayer() {
    if (!this.adoptFields()) {
      return;
    }
    const { found } = this.search;
    const depth = found[Math.floor(this.frame / 2)]?.depth;
    const next = found.find((entry) => entry.depth > depth);
    this.player.show(next && next.place < this.stepCount ? 2 * next.place : this.lastFrame);
  }

  /** What the frame shows. */
  moment() {
    const { found, ends } = this.search;
    const steps = Math.min(Math.ceil(this.frame / 2), this.stepCount);
    let line = this.frame % 2 === 1 ? "take" : "add";
    if (this.frame === 0) {
      line = "start";
    } else if (this.frame === this.lastFrame) {
      line = this.goal ? "found" : "exhausted";
    }
    const before = ends[steps - 2] ?? 1;
    const visited = found.slice(0, line === "take" ? before : (ends[steps - 1] ?? 1));
    const path = [];
    if (line === "found") {
      for (let entry = this.goal; path.length <= this.goal.depth; entry = found[entry.parent]) {
        path.unshift(entry);
      }
    }
    return {
      line,
      steps,
      visited,
      path,
      current: line === "exhausted" ? undefined : (path.at(-1) ?? found[Math.max(0, steps - 1)]),
      added: line === "add" ? visited.slice(before) : [],
    };
  }

  describe(vertex, { line, steps, visited, path, current, added }) {
    const entry = this.search.byVertex.get(vertex);
    const isTarget = vertex === this.target;
    if (!entry || entry.place >= visited.length) {
      return isTarget ? { text: "?", mark: "target", spoken: "the target" } : {};
    }
    const look = { text: entry.depth, share: entry.depth / this.deepest };
    look.spoken = `${counted(entry.depth, "move")} from the start`;
    if (path.includes(entry)) {
      return { ...look, mark: "member", spoken: `${look.spoken}, on the path` };
    }
    if (entry === current) {
      return { ...look, text: glyph, mark: "piece", spoken: `${look.spoken}, the current square` };
    }
    if (entry.place >= steps && line !== "found") {
      const mark = added.includes(entry) ? "candidate" : "queued";
      return { ...look, mark: isTarget ? "target" : mark, spoken: `${look.spoken}, in the queue` };
    }
    return look;
  }

  ending() {
    const start = nameOf(this.start);
    if (this.target !== undefined) {
      const cause = isInfinite ? "The search would never end" : "The queue is empty";
      return `${cause}: ${nameOf(this.target)} cannot be reached from ${start}.`;
    }
    const reached = [...this.search.byVertex.values()];
    const place = isInfinite ? " of the window" : "";
    return (
      `From ${start} the ${pieceName} reaches ${counted(reached.length, "square")}${place}, ` +
      `the farthest in ${counted(reached.at(-1).depth, "move")}.`
    );
  }

  commentary({ line, path, current, added }) {
    if (line === "exhausted") {
      return this.ending();
    }
    const name = nameOfSquare(current.square);
    switch (line) {
      case "start":
        return this.target === undefined
          ? `The start is ${name}. Click a target, or press Run to search everywhere.`
          : `From ${name} to ${nameOf(this.target)}: press Run or Step.`;
      case "take":
        return `Take ${name}, ${counted(current.depth, "move")} from the start, from the queue.`;
      case "add":
        return added.length === 0
          ? `No unvisited square is a move from ${name}.`
          : `From ${name}, mark and queue ${namesOf(added).join(" ")}.`;
      default:
        return `${counted(current.depth, "move")}: ${namesOf(path).join(" → ")}.`;
    }
  }

  draw() {
    const now = this.moment();
    const queue = now.visited.slice(now.steps);
    this.board.paint((vertex) => this.describe(vertex, now));
    this.board.drawLines({
      moves: now.added.map((entry) => [now.current.square, entry.square]),
      route: movesAlong(now.path.map((entry) => entry.square)),
    });
    element("step-count").textContent = now.steps;
    element("layer-count").textContent = now.visited.at(-1).depth;
    element("queue-count").textContent = queue.length;
    element("visited-count").textContent = now.visited.length;
    showEntries("queue", queue);
    showEntries("visited", [...now.visited].reverse());
    const items = element("algorithm").children;
    for (const item of items) {
      item.removeAttribute("aria-current");
    }
    items[algorithmLines[now.line]].setAttribute("aria-current", "step");
    say(this.commentary(now));
  }
}
