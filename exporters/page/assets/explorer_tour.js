import { frameText, routeText } from "./explorer_address.js";
import { movesAlong } from "./explorer_board.js";
import {
  counted,
  data,
  element,
  glyph,
  nameOf,
  pieceName,
  readSquare,
  say,
  showChips,
  showsSquare,
  writeSquare,
} from "./explorer_model.js";
import { enable } from "./explorer_player.js";

const isFull = (path) => path.length === data.squares.length;

/** The library's reason against a tour, and the squares that it is about. */
function refusal(opening, { reason, obstacle }) {
  const key = obstacle.length > 0 ? " Red frames mark the squares behind this reason." : "";
  return { remark: `${opening} ${reason}${key}`, obstacle };
}

/** A recorded tour from the start if there is one, or else from elsewhere, with a remark. */
function fullTourFor(start) {
  const general = data.any_tour;
  if (general?.closed) {
    const place = general.path.indexOf(start);
    return { path: general.path.slice(place).concat(general.path.slice(0, place)) };
  }
  if (isFull(data.warnsdorff[start])) {
    return { path: data.warnsdorff[start] };
  }
  if (general.exists === false) {
    return refusal("There is no full tour.", general);
  }
  const own = data.tours[start];
  if (own.exists) {
    return { path: own.path };
  }
  const verdict =
    own.exists === false
      ? refusal(`No full tour starts on ${nameOf(start)}.`, own)
      : { remark: `Whether a full tour starts on ${nameOf(start)} was not decided.` };
  return { ...verdict, path: general.exists ? general.path : data.warnsdorff.find(isFull) };
}

/**
 * Plays a route, a move a frame. Its `author` is the "rule", the "library" or the "visitor".
 * The visitor's `game` is kept while another route is shown, so that it can be had back.
 */
export class TourActivity {
  constructor(board, player, slowParts) {
    this.board = board;
    this.player = player;
    this.slowParts = slowParts;
    element("verdict").addEventListener("change", () => player.show());
    element("tour-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.readForm();
    });
    element("by-hand").addEventListener("change", (event) => {
      if (!event.target.checked) {
        this.begin(this.route[0], "rule");
      } else if (this.game?.[0] === this.route[0] && this.frame === 0) {
        this.resume();
      } else {
        this.follow(this.path(), "visitor");
      }
      player.show();
    });
    element("undo").addEventListener("click", () => {
      if (this.undoesOffer()) {
        this.resume();
        player.show();
      } else {
        player.back();
      }
    });
    element("resume").addEventListener("click", () => {
      this.resume();
      element("undo").focus();
      player.show();
    });
    element("full-tour").addEventListener("click", () => {
      const endsGame = this.author === "visitor" && this.frame > 0;
      this.leaveFor(fullTourFor(this.route[0]).path, "library");
      this.endsGame = endsGame;
      element("run").focus();
      player.show(this.lastFrame);
    });
  }

  state(from) {
    const isGame = this.author === "visitor";
    const [start] = this.route;
    return {
      start: start === from ? undefined : nameOf(start),
      game: isGame ? routeText(this.route) : undefined,
      tour: this.author === "library" ? routeText(this.route) : undefined,
      move: frameText(this, this.author === "rule" ? 0 : this.lastFrame),
      kept: routeText(this.game),
      verdict: element("verdict").checked ? "yes" : undefined,
    };
  }

  restore(reader, from) {
    const start = reader.square("start", from);
    const game = reader.route("game");
    const tour = game ? undefined : reader.route("tour");
    if (game) {
      this.follow(game, "visitor");
    } else if (tour && isFull(tour)) {
      this.follow(tour, "library");
    } else {
      this.follow(data.warnsdorff[start], "rule");
      if (tour) {
        reader.misfits.set("tour", routeText(tour));
      }
    }
    this.frame = reader.frame("move", this.lastFrame, this.author === "rule" ? 0 : this.lastFrame);
    this.game = reader.route("kept");
    element("verdict").checked = reader.flag("verdict");
  }

  /** What the library says of a full tour from the start, if the route is stuck or that is asked. */
  offer(isStuck) {
    const path = this.path();
    if (isFull(path) || !(isStuck || element("verdict").checked)) {
      return {};
    }
    const excuse = this.slowParts.excuse("tours", "a full tour");
    const found = excuse ? { remark: excuse } : fullTourFor(path[0]);
    return { remark: isStuck ? "" : `A full tour starts on ${nameOf(path[0])}.`, ...found };
  }

  readForm() {
    const start = readSquare(element("tour-start"));
    if (start !== undefined) {
      this.begin(start);
      this.player.show();
    }
    return start !== undefined;
  }

  adoptFields() {
    return showsSquare(element("tour-start"), this.route[0]) || this.readForm();
  }

  follow(route, author) {
    this.route = route;
    this.author = author;
    this.lastFrame = route.length - 1;
    this.endsGame = false;
    element("by-hand").checked = author === "visitor";
    writeSquare(element("tour-start"), route[0]);
  }

  /** After Reset the board shows one square, but the whole game is still there to lose. */
  keepGame() {
    if (this.author === "visitor" && this.lastFrame > 0) {
      this.game = this.frame > 0 ? this.path() : this.route;
    }
  }

  /** Follows another route than the visitor's game, or a new game. */
  leaveFor(route, author) {
    this.keepGame();
    this.follow(route, author);
    this.frame = 0;
  }

  begin(start, author = this.author === "visitor" ? "visitor" : "rule") {
    this.leaveFor(author === "visitor" ? [start] : data.warnsdorff[start], author);
  }

  resume() {
    const { game } = this;
    this.game = undefined;
    this.leaveFor(game, "visitor");
    this.frame = this.lastFrame;
  }

  /** Whether the last thing done was to give up a game for the full tour. */
  undoesOffer() {
    return this.endsGame && this.frame === this.lastFrame;
  }

  path() {
    return this.route.slice(0, this.frame + 1);
  }

  /** The unvisited squares a move away, each with the number of such squares beyond it. */
  candidates() {
    const visited = new Set(this.path());
    const open = (vertex) => data.neighbors[vertex].filter((other) => !visited.has(other));
    return new Map(open(this.route[this.frame]).map((vertex) => [vertex, open(vertex).length]));
  }

  choose(vertex) {
    const byHand = this.author === "visitor";
    const isMove = this.candidates().has(vertex);
    if (isMove && !byHand && this.frame > 0 && vertex === this.route[this.frame + 1]) {
      this.player.step();
    } else if (isMove && (byHand || this.frame > 0)) {
      if (this.frame === 0 && this.lastFrame > 1) {
        this.keepGame();
      }
      this.follow(this.path().concat(vertex), "visitor");
      this.player.show(this.lastFrame);
    } else if (byHand && this.frame > 0) {
      const fault = this.path().includes(vertex)
        ? "has been visited"
        : `is not a move from ${nameOf(this.route[this.frame])}`;
      say(`${nameOf(vertex)} ${fault}. Choose a square with an orange ring.`);
    } else {
      this.begin(vertex);
      this.player.show();
    }
  }

  commentary(path, candidates) {
    const here = nameOf(path.at(-1));
    if (isFull(path)) {
      const isClosed = path.length > 2 && data.neighbors[path[0]].includes(path.at(-1));
      const kind = isClosed ? `closed: ${here} is a move from the start` : "open";
      return `A full tour of ${counted(path.length, "square")}. It is ${kind}.`;
    }
    if (candidates.size === 0) {
      const subject = this.author === "rule" ? "Warnsdorff's rule stalls" : "There is no way on";
      return `${subject} at ${here}, after ${path.length} of ${data.squares.length} squares.`;
    }
    if (this.author === "visitor") {
      const or = this.frame === 0 ? ", or any other for a new start" : "";
      return `On ${here}. Choose a square with an orange ring${or}.`;
    }
    const next = this.route[this.frame + 1];
    const onward = counted(candidates.get(next), "onward move");
    return this.author === "rule"
      ? `On ${here}. The rule chooses ${nameOf(next)}, which has ${onward}; none has fewer.`
      : `On ${here}. The tour goes on to ${nameOf(next)}.`;
  }

  describe(vertex, steps, candidates) {
    const step = steps.get(vertex);
    if (step === this.frame + 1) {
      return { text: glyph, mark: "piece", spoken: `square ${step}, with the ${pieceName}` };
    }
    if (step) {
      return { text: step, mark: step === 1 ? "member" : "route", spoken: `square ${step}` };
    }
    if (!candidates.has(vertex)) {
      return {};
    }
    const onward = candidates.get(vertex);
    const isChoice = this.author === "rule" && vertex === this.route[this.frame + 1];
    const spoken = `a candidate with ${counted(onward, "onward move")}`;
    return { text: onward, mark: isChoice ? "choice" : "candidate", spoken };
  }

  draw() {
    const path = this.path();
    const candidates = this.candidates();
    const steps = new Map(path.map((vertex, index) => [vertex, index + 1]));
    const squares = path.map((vertex) => data.squares[vertex]);
    const { obstacle = [], remark = "", path: tour } = this.offer(candidates.size === 0);
    this.board.paint((vertex) => {
      const look = this.describe(vertex, steps, candidates);
      const framed = obstacle.includes(vertex) ? "framed" : undefined;
      return { ...look, spoken: [look.spoken, framed].filter(Boolean).join(", ") };
    });
    this.board.drawLines(
      {
        route: movesAlong(squares),
        moves: [...candidates.keys()].map((vertex) => [squares.at(-1), data.squares[vertex]]),
      },
      obstacle,
    );
    element("move-count").textContent = this.frame;
    element("left-count").textContent = data.squares.length - path.length;
    const chips = [...candidates].map(([vertex, onward]) => `${nameOf(vertex)}: ${onward}`);
    showChips("candidates", chips.length > 0 ? chips : ["none"]);
    enable("undo", this.frame > 0);
    element("resume").hidden = !this.game;
    element("resume").textContent = `Back to my game of ${this.game?.length} squares`;

    element("full-tour").hidden = !tour;
    if (tour) {
      element("full-tour").textContent = `Show a full tour from ${nameOf(tour[0])}`;
    }
    say(`${this.commentary(path, candidates)} ${remark}`.trim());
  }
}
