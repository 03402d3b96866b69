import { AddressBar, addressText, Damage, parseAddress, StateReader } from "./explorer_address.js";
import { BoardView } from "./explorer_board.js";
import { Editor } from "./explorer_editor.js";
import { GraphActivity } from "./explorer_graph.js";
import { ask, isServed, SlowParts } from "./explorer_library.js";
import { adopt, data, element, isInfinite, notify, opening, vertexAt } from "./explorer_model.js";
import { pictureText } from "./explorer_picture.js";
import { Player } from "./explorer_player.js";
import { SearchActivity } from "./explorer_search.js";
import { TourActivity } from "./explorer_tour.js";

adopt(opening);
const addressBar = new AddressBar();
const player = new Player(remember);
const slowParts = new SlowParts(() => player.goTo(player.activity.frame));
const board = new BoardView({
  choose: (square) =>
    editor?.isCutting() ? editor.toggle(square) : player.activity.choose(vertexAt(square)),
  point: (vertex) => player.activity?.point?.(vertex),
});
const editor = isServed ? new Editor(board, showEdited) : undefined;
const activities = {
  search: new SearchActivity(board, player),
  tour: new TourActivity(board, player, slowParts),
  graph: new GraphActivity(board, player, slowParts),
};
const tabNames = Object.keys(activities);
let openName;
/** While the page catches up with its address, it leaves that alone. */
let isBehind = true;

function pageState() {
  const parts = Object.values(activities).map((each) => each.state(activities.search.start));
  return Object.assign({ tab: openName }, ...parts);
}

const pageAddress = () => addressText({ ...data.settings, ...pageState() });

function remember() {
  if (!isBehind) {
    addressBar.write(pageAddress() === cleanAddress ? "" : pageAddress());
  }
}

/** Shows a board, in as much of a state as fits it. The reader that it returns knows the rest. */
function restore(shown, state) {
  // No event may reach an activity between the new board and its new state.
  player.activity = undefined;
  if (shown !== data) {
    slowParts.forget();
    adopt(shown);
  }
  board.load(editor?.isCutting() ?? false);
  editor?.showSettings();
  if (isServed && !opening.editor.has_own_title) {
    document.title = data.title;
    document.querySelector("h1").textContent = data.title;
  }
  element("tour-tab").textContent = data.piece === "knight" ? "Knight's tour" : "Tour";
  element("window-note").hidden = !isInfinite;
  element("wrap-note").hidden = data.wrapping.length === 0;
  element("twist-note").hidden = !data.board.twist;
  const reader = new StateReader(state);
  const from = reader.square("from", data.from);
  for (const activity of Object.values(activities)) {
    activity.restore(reader, from);
  }
  openTab(reader.choice("tab", tabNames));
  return reader;
}

function showEdited(edited, remarks) {
  isBehind = false;
  addressBar.startsEntry = true;
  const { misfits } = restore(edited, parseAddress(addressText(pageState())));
  if (misfits.has("game") || misfits.has("kept")) {
    remarks.push("The game is cut short where it no longer fits.");
  }
  const said = remarks.filter(Boolean).join(" ");
  notify(said && `${said} The browser's Back button undoes the change.`);
}

/** Takes the board's keys out of a state. An address that gives a size gives all the holes. */
function takeSettings(state) {
  const settings = { ...opening.settings, ...(state.has("size") && { holes: "" }) };
  for (const key of Object.keys(settings)) {
    settings[key] = state.get(key) ?? settings[key];
    state.delete(key);
  }
  return settings;
}

async function followAddress() {
  isBehind = true;
  addressBar.cancel();
  notify();
  try {
    const state = parseAddress(location.hash.slice(1));
    const shown = isServed ? await editor.ask(takeSettings(state)) : data;
    if (shown === undefined) {
      return;
    }
    const damage = shown && restore(shown, state).damage();
    if (damage) {
      throw damage;
    }
  } catch (error) {
    if (!(error instanceof Damage)) {
      throw error;
    }
    restore(data, []);
    notify(`The address is damaged at “${error.message}”, so the page starts afresh.`);
  }
  isBehind = false;
  remember();
}

function download(name, text, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const fileStem = () => data.title.replace(/^The /, "").replace(/[^\p{L}\d]+/gu, "-");

async function savePage() {
  const button = element("save-page");
  if (button.getAttribute("aria-disabled") === "true") {
    return;
  }
  const name = `${fileStem()}.html`;
  const { from, to } = pageState();
  button.setAttribute("aria-disabled", true);
  button.textContent = "Saving…";
  try {
    const page = await ask("page", { ...data.settings, from, to: to === "none" ? "" : to });
    download(name, page, "text/html");
  } catch (error) {
    notify(error.message);
  }
  button.removeAttribute("aria-disabled");
  button.textContent = "Save page";
}

function openTab(chosen) {
  openName = chosen;
  for (const name of tabNames) {
    element(`${name}-tab`).setAttribute("aria-selected", name === chosen);
    element(`${name}-tab`).tabIndex = name === chosen ? 0 : -1;
    element(`${name}-panel`).hidden = name !== chosen;
  }
  element("activity").setAttribute("aria-labelledby", `${chosen}-tab`);
  element("queue-part").hidden = chosen !== "search";
  element("player").hidden = chosen === "graph";
  player.activity = activities[chosen];
  player.show();
}

function turnTo(name) {
  addressBar.startsEntry = !isBehind;
  openTab(name);
}

tabNames.forEach((name, index) => {
  const tab = element(`${name}-tab`);
  tab.addEventListener("click", () => turnTo(name));
  tab.addEventListener("keydown", (event) => {
    const shift = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (shift) {
      const next = tabNames.at((index + shift) % tabNames.length);
      turnTo(next);
      element(`${next}-tab`).focus();
    }
  });
});

// The second click of a double click would undo the first: it lands on the same square, or on
// whatever took the place of a button that went away.
let lastClicked;
const squareOf = (node) => node?.closest(".square");
document.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) {
      lastClicked = event.target;
    } else if (lastClicked?.id === "full-tour" || squareOf(lastClicked)?.contains(event.target)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

element("save-picture").addEventListener("click", () => {
  download(`${fileStem()}-${openName}.svg`, pictureText(), "image/svg+xml");
});
element("save-page").hidden = !isServed;
element("save-page").addEventListener("click", savePage);
element("print").addEventListener("click", () => window.print());
element("dismiss").addEventListener("click", () => notify());
element("version").textContent = data.version;
document.body.classList.toggle("served", isServed);

restore(opening, []);
/** The page as it opens needs nothing in its address. */
const cleanAddress = pageAddress();
window.addEventListener("hashchange", followAddress);
followAddress();
