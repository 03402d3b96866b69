import {
  counted,
  data,
  element,
  glyph,
  isInfinite,
  nameOf,
  recordedSearch,
  say,
  showChips,
} from "./explorer_model.js";

function movesFrom(vertex) {
  return data.neighbors[vertex].map((other) => [data.squares[vertex], data.squares[other]]);
}

function dominationNote() {
  const { squares, optimal, lower_bound: lowerBound } = data.domination;
  if (squares.length === 0) {
    return "A limit came before any dominating set was found.";
  }
  const verdict = optimal
    ? "No smaller set does."
    : `This is not proven to be the fewest: at least ${lowerBound} are needed.`;
  return `A set of ${counted(squares.length, "piece")} occupies or attacks every square. ${verdict}`;
}

/** Shows the moves of a square, a shading of the board, and the dominating set. */
export class GraphActivity {
  constructor(board, player, slowParts) {
    this.board = board;
    this.player = player;
    this.slowParts = slowParts;
    this.frame = 0;
    this.lastFrame = 0;
    this.pointed = undefined;
    element("graph-panel").addEventListener("change", () => {
      this.pointed = undefined;
      player.show();
    });
  }

  state(from) {
    const shade = element("shade").value;
    return {
      shade: shade === "none" ? undefined : shade,
      source: this.source === from ? undefined : nameOf(this.source),
      moves: element("all-moves").checked ? "yes" : undefined,
      dominating: element("dominating").checked ? "yes" : undefined,
    };
  }

  restore(reader, from) {
    const eccentricity = element("shade").querySelector("[value=eccentricity]");
    eccentricity.disabled = isInfinite;
    eccentricity.hidden = isInfinite;
    element("dominating").parentElement.hidden = isInfinite;
    const shades = [...element("shade").options].filter((option) => !option.disabled);
    element("shade").value = reader.choice(
      "shade",
      shades.map((option) => option.value),
    );
    element("all-moves").checked = reader.flag("moves");
    element("dominating").checked = !isInfinite && reader.flag("dominating");
    this.measureFrom(reader.square("source", from));
    this.pointed = undefined;
  }

  measureFrom(source) {
    const { byVertex } = recordedSearch(source);
    this.source = source;
    this.distances = data.squares.map((_, vertex) => byVertex.get(vertex)?.depth);
  }

  choose(vertex) {
    element("shade").value = "distance";
    this.measureFrom(vertex);
    this.pointed = vertex;
    this.player.show();
  }

  point(vertex) {
    this.pointed = vertex;
    this.draw();
  }

  shading() {
    switch (element("shade").value) {
      case "degree":
        return { values: data.degrees, note: "Degree: the number of moves from a square." };
      case "eccentricity":
        return {
          values: data.eccentricities,
          note: "Eccentricity: the moves from a square to the farthest one that it can reach.",
        };
      case "distance":
        return {
          values: this.distances,
          note: `Distance: the fewest moves from ${nameOf(this.source)}. A blank is out of reach.`,
        };
      default:
        return { values: [], note: "" };
    }
  }

  commentary() {
    const vertex = this.pointed;
    if (vertex === undefined) {
      const edges = data.neighbors.reduce((sum, around) => sum + around.length, 0) / 2;
      const whole = isInfinite ? "window" : "graph";
      return `The ${whole} has ${counted(data.squares.length, "square")} and ${counted(edges, "edge")}.`;
    }
    const around = data.neighbors[vertex];
    const degree = data.degrees[vertex];
    const outside = degree > around.length ? `, ${degree - around.length} out of the window` : "";
    const list = around.length > 0 ? `: ${around.map(nameOf).join(" ")}` : "";
    return `${nameOf(vertex)} has ${counted(degree, "move")}${outside}${list}.`;
  }

  draw() {
    const { values, note } = this.shading();
    const levels = [...new Set(values)].filter(Number.isInteger).sort((one, other) => one - other);
    const shareOf = (value) => (value - levels[0]) / Math.max(1, levels.at(-1) - levels[0]);
    const showsSet = element("dominating").checked;
    const excuse = showsSet ? this.slowParts.excuse("domination", "a dominating set") : "";
    const members = new Set(excuse === undefined ? data.domination.squares : []);
    const reached = new Set(data.neighbors[this.pointed]);

    this.board.paint((vertex) => {
      const value = values[vertex];
      const look = { mark: reached.has(vertex) ? "candidate" : undefined };
      if (value !== undefined) {
        const spoken = `${element("shade").value} ${value}`;
        Object.assign(look, { text: value, share: shareOf(value), spoken });
      }
      if (members.has(vertex)) {
        return { ...look, text: glyph, mark: "piece", spoken: "in the dominating set" };
      }
      return vertex === this.pointed ? { ...look, mark: "route" } : look;
    });
    const sources = element("all-moves").checked ? data.squares.keys() : members;
    this.board.drawLines({
      faint: [...sources].flatMap(movesFrom),
      moves: this.pointed === undefined ? [] : movesFrom(this.pointed),
    });
    showChips("legend", levels).forEach((chip, index) => {
      chip.style.setProperty("--share", shareOf(levels[index]));
    });
    element("shade-note").textContent = note;
    element("domination-note").textContent = excuse ?? dominationNote();
    say(this.commentary());
  }
}
