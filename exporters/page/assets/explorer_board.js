import { data, element, isInfinite, nameOf, nameOfSquare, vertexAt } from "./explorer_model.js";

const arrows = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function addHeading(row, scope, text) {
  const heading = document.createElement("th");
  heading.scope = scope;
  heading.textContent = text;
  row.append(heading);
}

function setOrRemove(node, attribute, value) {
  if (value === undefined) {
    node.removeAttribute(attribute);
  } else if (node.getAttribute(attribute) !== String(value)) {
    node.setAttribute(attribute, value);
  }
}

const pointOf = ([row, column]) =>
  `${column - data.corner + 0.5} ${data.corner + data.rows - row - 0.5}`;
const lineThrough = (...places) => `M${places.map(pointOf).join("L")}`;

/** By its pair of vertices, each move round the back: out at one side, and in at the other. */
function wrappingOutlines() {
  const stubs = new Map();
  for (const [one, other, ...numbers] of data.wrapping) {
    const crossings = numbers.flatMap((row, at) => (at % 2 === 0 ? [[row, numbers[at + 1]]] : []));
    const outline = [data.squares[one], ...crossings, data.squares[other]]
      .map((place, index) => (index % 2 === 0 ? "M" : "L") + pointOf(place))
      .join("");
    stubs.set(`${one},${other}`, outline).set(`${other},${one}`, outline);
  }
  return stubs;
}

function crossOn([row, column]) {
  return `M${pointOf([row + 0.14, column - 0.14])}l0.28 0.28m0 -0.28l-0.28 0.28`;
}

function frameRound(vertex) {
  const [row, column] = data.squares[vertex];
  return `M${pointOf([row + 0.44, column - 0.44])}h0.88v0.88h-0.88z`;
}

/** A glued side of the board, with arrowheads that point from one end to the other. */
function seam(from, to, heads) {
  const [up, right] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const at = (ahead, aside) => [
    (from[0] + to[0]) / 2 + ahead * up + aside * right,
    (from[1] + to[1]) / 2 + ahead * right + aside * up,
  ];
  const head = (tip) => lineThrough(at(tip - 0.2, 0.11), at(tip, 0), at(tip - 0.2, -0.11));
  return lineThrough(from, to) + heads.map(head).join("");
}

/** The outlines of the glued sides, by their style. */
function seamOutlines() {
  const seams = {};
  const [low, top, right] = [-0.5, data.rows - 0.5, data.columns - 0.5];
  if (data.board.wrap.includes(0)) {
    const side = (row) => seam([row, low], [row, right], [0, 0.2]);
    seams["seam rows"] = side(low) + side(top);
  }
  if (data.board.wrap.includes(1)) {
    const [tail, tip] = data.board.twist ? [top, low] : [low, top];
    seams.seam = seam([low, low], [top, low], [0.1]) + seam([tail, right], [tip, right], [0.1]);
  }
  return seams;
}

/** The moves along a list of squares, as pairs. */
export const movesAlong = (squares) => squares.slice(1).map((to, index) => [squares[index], to]);

/** A grid of buttons, one a square, with lines drawn over it. */
export class BoardView {
  /**
   * `listener` has the methods `choose(square)` and `point(vertex)`; undefined points at nothing.
   */
  constructor(listener) {
    this.listener = listener;
    this.box = "";
    element("board").setAttribute("role", "grid");
  }

  /** Takes up the board in `data`. While its sizes stay, so do the buttons and the focus. */
  load(offersHoles) {
    const box = String([data.rows, data.columns, data.corner]);
    if (box !== this.box) {
      this.box = box;
      this.build();
    }
    this.stubs = wrappingOutlines();
    const holes = [...this.cells.values()].filter(({ square }) => vertexAt(square) === undefined);
    this.fixtures = {
      holes: holes.map(({ square }) => crossOn(square)).join(""),
      ...seamOutlines(),
    };
    this.buttons = data.squares.map((square) => this.cells.get(String(square)).button);
    this.offerHoles(offersHoles);
  }

  /** Whether holes can be chosen too. */
  offerHoles(isOffered) {
    element("board").classList.toggle("cutting", isOffered);
    for (const { square, button } of this.cells.values()) {
      const isHole = vertexAt(square) === undefined;
      button.parentNode.classList.toggle("hole", isHole);
      button.disabled = isHole && !isOffered;
      if (isHole) {
        this.paintSquare(button, nameOfSquare(square), { spoken: "a hole" });
      }
    }
    const stays = this.tabStop?.isConnected && !this.tabStop.disabled;
    this.setTabStop(stays ? this.tabStop : this.buttons[data.from]);
  }

  setTabStop(button) {
    this.tabStop?.setAttribute("tabindex", -1);
    this.tabStop = button;
    button.tabIndex = 0;
  }

  build() {
    const table = element("board");
    table.replaceChildren();
    this.cells = new Map();
    element("frame").style.cssText = `--rows: ${data.rows}; --columns: ${data.columns}`;
    element("lines").setAttribute("viewBox", `0 0 ${data.columns} ${data.rows}`);

    const columns = Array.from({ length: data.columns }, (_, index) => data.corner + index);
    for (let row = data.corner + data.rows - 1; row >= data.corner; row--) {
      const line = table.insertRow();
      addHeading(line, "row", isInfinite ? row : row + 1);
      for (const column of columns) {
        this.addSquare(line.insertCell(), [row, column]);
      }
    }
    const footer = table.insertRow();
    footer.insertCell();
    for (const column of columns) {
      addHeading(footer, "col", isInfinite ? column : data.files[column]);
    }
  }

  addSquare(cell, square) {
    const button = cell.appendChild(document.createElement("button"));
    button.type = "button";
    button.tabIndex = -1;
    button.className = (square[0] + square[1]) % 2 === 0 ? "square dark" : "square";
    button.dataset.square = nameOfSquare(square);
    button.appendChild(document.createElement("span")).className = "token";
    button.addEventListener("click", () => this.listener.choose(square));
    button.addEventListener("pointerenter", () => this.listener.point(vertexAt(square)));
    button.addEventListener("pointerleave", (event) => {
      // A finger leaves as soon as it lifts.
      if (event.pointerType !== "touch") {
        this.listener.point(undefined);
      }
    });
    button.addEventListener("blur", () => this.listener.point(undefined));
    button.addEventListener("keydown", (event) => this.moveFocus(event, square));
    button.addEventListener("focus", () => {
      this.setTabStop(button);
      this.listener.point(vertexAt(square));
    });
    this.cells.set(String(square), { square, button });
  }

  /** Goes along the row, or to the nearest square of the next one: no hole cuts a square off. */
  moveFocus(event, [row, column]) {
    if (!(event.key in arrows)) {
      return;
    }
    event.preventDefault();
    const [up, right] = arrows[event.key];
    const cells = [...this.cells.values()].filter(({ button }) => !button.disabled);
    const costs = cells.map(({ square: [otherRow, otherColumn] }) => {
      const ahead = (otherRow - row) * up + (otherColumn - column) * right;
      const aside = Math.abs((otherRow - row) * right + (otherColumn - column) * up);
      const [major, minor] = up === 0 ? [aside, ahead] : [ahead, aside];
      return ahead > 0 ? major * this.cells.size + minor : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) {
      cells[costs.indexOf(least)].button.focus();
    }
  }

  /**
   * `describe(vertex)` gives any of `text`, `mark` (a style of token), `share` (a shade, from 0 to
   * 1) and `spoken` (what a screen reader adds to the name).
   */
  paint(describe) {
    this.buttons.forEach((button, vertex) => {
      this.paintSquare(button, nameOf(vertex), describe(vertex));
    });
  }

  paintSquare(button, name, { text = "", mark, share, spoken }) {
    const token = button.firstChild;
    if (token.textContent !== String(text)) {
      token.textContent = text;
    }
    setOrRemove(token, "data-mark", mark);
    setOrRemove(button, "data-shaded", share === undefined ? undefined : "");
    button.style.setProperty("--share", share ?? 0);
    setOrRemove(button, "aria-label", spoken ? `${name}: ${spoken}` : name);
  }

  /** `groups` gives, for each style of line, the pairs of squares to join. */
  drawLines(groups, framed = []) {
    const lines = element("lines");
    lines.replaceChildren();
    const add = (style, outline) => {
      const path = lines.appendChild(document.createElementNS(lines.namespaceURI, "path"));
      path.setAttribute("class", style);
      path.setAttribute("d", outline);
    };
    add("obstacle", framed.map(frameRound).join(""));
    for (const [style, outline] of Object.entries(this.fixtures)) {
      add(style, outline);
    }
    for (const [style, pairs] of Object.entries(groups)) {
      const stubsOf = (pair) => this.stubs.get(String(pair.map(vertexAt)));
      add(style, pairs.map((pair) => (stubsOf(pair) ? "" : lineThrough(...pair))).join(""));
      add(`${style} wraps`, pairs.map(stubsOf).join(""));
    }
  }
}
