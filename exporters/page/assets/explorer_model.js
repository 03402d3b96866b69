// The tables that the library computed. The page looks things up here; it never works out a move.

export const opening = JSON.parse(document.getElementById("data").textContent);

// These describe the board that is shown. On a served page, `adopt` changes them.
export let data;
export let isInfinite;
export let glyph;
export let pieceName;

const glyphs = { knight: "♞", king: "♚", queen: "♛", rook: "♜", bishop: "♝" };

export const element = (id) => document.getElementById(id);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function nameOfSquare([row, column]) {
  return isInfinite ? `${row},${column}` : `${data.files[column]}${row + 1}`;
}

export const nameOf = (vertex) => nameOfSquare(data.squares[vertex]);

const vertices = new Map();

export function adopt(board) {
  data = board;
  isInfinite = data.board.sizes === null;
  glyph = glyphs[data.piece] ?? "◆";
  pieceName = data.piece ?? "piece";
  vertices.clear();
  data.squares.forEach((square, vertex) => {
    vertices.set(String(square), vertex).set(nameOfSquare(square), vertex);
  });
}

export const vertexNamed = (name) => vertices.get(name.toLowerCase());

/** Undefined for a hole, and outside the board or the window. */
export const vertexAt = (square) => vertices.get(String(square));

export function say(text) {
  element("status").textContent = text;
}

/** Shows a message that stays until it is dismissed. With no text, takes it away. */
export function notify(text = "") {
  element("notice").hidden = text === "";
  element("notice-text").textContent = text;
}

/** The vertex that a field names. Otherwise says what is wrong, and gives undefined. */
export function readSquare(field) {
  const text = field.value
    .toLowerCase()
    .replace(/[()[\]]/g, "")
    .replaceAll("−", "-");
  const vertex = vertices.get(
    text
      .trim()
      .split(/[\s,]+/)
      .join(),
  );
  field.setAttribute("aria-invalid", vertex === undefined);
  if (vertex === undefined) {
    const last = data.squares.at(-1);
    const remedy = isInfinite
      ? `Type row,column, each from ${data.corner} to ${-data.corner}.`
      : `Type a name such as ${nameOfSquare(last)}, or row,column from 0, such as ${last}.`;
    say(`“${field.value}” is no square of this ${isInfinite ? "window" : "board"}. ${remedy}`);
  }
  return vertex;
}

const textOf = (vertex) => (vertex === undefined ? "" : nameOf(vertex));

/** Whether a field is still as `writeSquare` left it. */
export const showsSquare = (field, vertex) => field.value === textOf(vertex);

export function writeSquare(field, vertex) {
  field.value = textOf(vertex);
  field.removeAttribute("aria-invalid");
}

/** Fills an element with short texts, and returns their elements. */
export function showChips(id, texts) {
  const chips = texts.map((text) => {
    const chip = document.createElement("span");
    chip.textContent = text;
    return chip;
  });
  // The blanks keep the texts apart for screen readers.
  element(id).replaceChildren(...chips.flatMap((chip) => [chip, " "]));
  return chips;
}

/**
 * Unpacks the recorded search from a start. `found` lists the squares as they joined the queue;
 * step i took `found[i]`, and left `ends[i]` squares found.
 */
export function recordedSearch(start) {
  const record = isInfinite ? data.search : data.searches[start];
  const [row, column] = data.squares[start];
  const squares = isInfinite
    ? record.offsets.map(([rows, columns]) => [row + rows, column + columns])
    : record.order.map((vertex) => data.squares[vertex]);
  const depths = record.layers.flatMap((size, depth) => Array(size).fill(depth));
  const parents = [0].concat(record.added.flatMap((count, step) => Array(count).fill(step)));
  const found = squares.map((square, place) => ({
    square,
    place,
    depth: depths[place],
    parent: parents[place],
  }));
  let total = 1;
  const ends = record.added.map((count) => {
    total += count;
    return total;
  });
  const byVertex = new Map(found.map((entry) => [vertexAt(entry.square), entry]));
  byVertex.delete(undefined);
  return { found, ends, byVertex };
}
