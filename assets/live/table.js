/** The table of cards. A tap selects at once, and the last card of a match sends the pick. */

import { send } from "./api.js";
import { byId, element, picture, showScreen } from "./dom.js";

/** @typedef {import("./api.js").Snapshot} Snapshot */

/** @type {Set<string>} */
const selected = new Set();
/** @type {Map<string, HTMLImageElement>} It keeps the symbols loaded, so that none appears late. */
const preloaded = new Map();
let matchSize = 3;

/** @param {string} look */
export function preloadSymbols(look) {
  for (let symbol = 0; symbol < 27; symbol += 1) {
    const source = symbolSource(look, `0${symbol.toString(3).padStart(3, "0")}`);
    if (!preloaded.has(source)) {
      preloaded.set(source, picture(source));
    }
  }
}

export function hideCards() {
  selected.clear();
  byId("table").replaceChildren();
}

/**
 * A card that stays keeps its element, and so its place and its selection.
 * @param {Snapshot} snapshot
 */
export function showTable(snapshot) {
  const table = byId("table");
  matchSize = snapshot.size ?? 3;
  table.dataset.places = String(snapshot.table.length);
  table.dataset.tone = snapshot.tone;
  for (const card of selected) {
    if (!snapshot.canPick || !snapshot.table.some((place) => place?.card === card)) {
      selected.delete(card);
    }
  }
  snapshot.table.forEach((place, index) => {
    const old = /** @type {HTMLElement | undefined} */ (table.children[index]);
    if (old && old.dataset.card === place?.card) {
      return;
    }
    const made = place ? cardButton(place.card, place.name, snapshot) : element("div", "empty");
    if (old) {
      old.replaceWith(made);
    } else {
      table.append(made);
    }
  });
  for (const button of table.querySelectorAll("button")) {
    button.disabled = !snapshot.canPick;
  }
  showSelection();
  showNews(snapshot);
  showScreen("play");
}

/** @param {Snapshot} snapshot */
function showNews(snapshot) {
  const scores = snapshot.players.map(({ name, animal, isYou, score }) =>
    element("li", `${animal} ${isYou ? "you" : ""}`, picture(`/heads/${animal}.svg`, name), `${score}`),
  );
  byId("scores").replaceChildren(...scores);
  byId("message").textContent = snapshot.message;
  byId("news").dataset.tone = snapshot.tone;
  const { taken } = snapshot;
  const shown = taken && snapshot.tone !== "wrong" ? taken.cards : [];
  byId("taken").replaceChildren(
    ...shown.map((card) => element("span", "card", ...symbolsOf(card, snapshot.look))),
  );
}

/**
 * @param {string} card Its four digits: number, colour, shading and shape.
 * @param {string} name
 * @param {Snapshot} snapshot
 */
function cardButton(card, name, snapshot) {
  const letter = element("b", `colour${card[1]}`, snapshot.letters[Number(card[1])]);
  const button = element("button", "card", ...symbolsOf(card, snapshot.look), letter);
  button.dataset.card = card;
  button.setAttribute("aria-label", name);
  button.onpointerdown = () => button.disabled || toggle(card);
  // A click without a pointer comes from a keyboard or a screen reader.
  button.onclick = (event) => event.detail || toggle(card);
  return button;
}

/** @param {string} card */
function toggle(card) {
  if (!selected.delete(card)) {
    selected.add(card);
  }
  if (selected.size === matchSize) {
    void sendPick([...selected]);
    selected.clear();
  }
  showSelection();
}

/**
 * A pick that is sent twice counts once, so one that got no answer is sent again.
 * @param {string[]} cards
 */
async function sendPick(cards) {
  if ((await send("pick", { cards })).error === "offline") {
    await send("pick", { cards });
  }
}

function showSelection() {
  for (const button of byId("table").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(selected.has(button.dataset.card ?? "")));
  }
}

/**
 * @param {string} card
 * @param {string} look
 */
function symbolsOf(card, look) {
  return Array.from({ length: Number(card[0]) + 1 }, () => picture(symbolSource(look, card)));
}

/**
 * @param {string} look
 * @param {string} card
 */
function symbolSource(look, card) {
  return `/symbols/${look}/${card.slice(1)}.png`;
}
