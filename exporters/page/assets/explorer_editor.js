import { askForBoard } from "./explorer_library.js";
import {
  counted,
  data,
  element,
  isInfinite,
  nameOfSquare,
  notify,
  opening,
} from "./explorer_model.js";

const holesOf = (settings) => settings.holes.split(".").filter(Boolean);

/** What a change of size could not keep. */
function losses(wanted, given) {
  const count = holesOf(wanted).length - holesOf(given).length;
  return [
    count > 0 ? `The new board has no place for ${counted(count, "hole")}.` : "",
    wanted.topology === given.topology ? "" : "The infinite board cannot wrap.",
  ];
}

/** The controls that change the board. It hands the library's answer to `show(data, remarks)`. */
export class Editor {
  constructor(board, show) {
    this.show = show;
    /** The settings on their way to the library. A further change builds on them. */
    this.wanted = undefined;
    element("editor").hidden = false;
    element("editor").open = matchMedia("(min-width: 52rem)").matches;
    element("piece").prepend(...opening.editor.pieces.map((name) => new Option(name)));
    element("editor-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.applyTyped(element("size"), "size");
      if (!element("moves-part").hidden) {
        this.applyTyped(element("moves"), "piece");
      }
    });
    for (const [key, id] of Object.entries({ size: "size", piece: "moves" })) {
      element(id).addEventListener("input", ({ target }) => target.classList.add("typed"));
      element(id).addEventListener("change", ({ target }) => this.applyTyped(target, key));
    }
    element("topology").addEventListener("change", ({ target }) => {
      this.change({ topology: target.value });
    });
    element("piece").addEventListener("change", ({ target }) => {
      element("moves-part").hidden = target.value !== "";
      if (target.value !== "") {
        this.change({ piece: target.value });
      }
    });
    element("cutting").addEventListener("change", () => board.offerHoles(this.isCutting()));
    // A switch that is out of sight must not turn the visitor's clicks into holes.
    element("editor").addEventListener("toggle", ({ target }) => {
      element("cutting").checked &&= target.open;
      board.offerHoles(this.isCutting());
    });
    element("fill").addEventListener("click", () => this.change({ holes: "" }));
    this.showSettings();
  }

  isCutting() {
    return element("cutting").checked && !isInfinite;
  }

  toggle(square) {
    const holes = new Set(holesOf(this.wanted ?? data.settings));
    if (!holes.delete(nameOfSquare(square))) {
      holes.add(nameOfSquare(square));
    }
    this.change({ holes: [...holes].join(".") });
  }

  applyTyped(field, key) {
    field.classList.remove("typed");
    if (
      field.value !== (this.wanted ?? data.settings)[key] ||
      field.matches("[aria-invalid=true]")
    ) {
      field.removeAttribute("aria-invalid");
      this.change({ [key]: field.value }, field);
    }
  }

  async change(changes, field) {
    const wanted = { ...(this.wanted ?? data.settings), ...changes };
    if ("size" in changes) {
      wanted.resized = "yes";
    }
    this.wanted = wanted;
    const board = await this.ask(wanted, field);
    if (board) {
      this.show(board, losses(wanted, board.settings));
    }
  }

  /** The board; null after a refusal, which it shows; undefined if another was asked for since. */
  async ask(settings, field) {
    element("activity").setAttribute("aria-busy", true);
    const board = await askForBoard(settings).catch((error) => {
      notify(`${error.message} The board stays as it was.`);
      // A typed text stays, to be corrected.
      this.showSettings(field);
      return null;
    });
    if (board !== undefined) {
      this.wanted = undefined;
      element("activity").removeAttribute("aria-busy");
    }
    return board;
  }

  showSettings(refused) {
    const { size, piece, topology, holes } = data.settings;
    for (const [id, value] of Object.entries({ size, moves: piece })) {
      const field = element(id);
      field.setAttribute("aria-invalid", field === refused);
      if (field !== refused && !field.matches(".typed:focus")) {
        field.value = value;
      }
    }
    const isOther =
      !opening.editor.pieces.includes(piece) ||
      [refused, document.activeElement].includes(element("moves"));
    element("piece").value = isOther ? "" : piece;
    element("moves-part").hidden = !isOther;
    element("topology").value = topology;
    element("topology").disabled = isInfinite;
    element("cutting").disabled = isInfinite;
    element("fill").setAttribute("aria-disabled", holes === "");
  }
}
