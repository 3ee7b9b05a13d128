/** The screens without cards: the lobby, the countdown, a pause and the result. */

import { send } from "./api.js";
import { byId, element, picture, showScreen } from "./dom.js";
import { hideCards } from "./table.js";

/**
 * @typedef {import("./api.js").Snapshot} Snapshot
 * @typedef {import("./api.js").Words} Words
 */

/** @param {string} text The only thing to show. */
export function showNotice(text) {
  show("notice", "", text);
  byId("guests").replaceChildren(element("li", "", picture("/fire.svg")));
  byId("lead").replaceChildren();
}

/**
 * @param {Snapshot} snapshot
 * @param {Words} words
 */
export function showBetween(snapshot, words) {
  const isOver = snapshot.phase === "over" && snapshot.players.some(({ score }) => score);
  show(isOver ? "podium" : snapshot.phase, snapshot.headline, snapshot.message);
  const players = isOver ? podiumOrder(snapshot.players) : snapshot.players;
  const items = players.map(({ name, animal, isYou, place, score }) => {
    const label = element("bdi", "", isYou && isOver ? words.texts.you : name);
    const step = isOver ? element("div", "step", element("b", "", `${place}`), label) : label;
    const item = element("li", `${animal} ${isYou ? "you" : ""}`, picture(`/figures/${animal}.svg`), step);
    item.dataset.place = isOver ? `${place}` : "";
    item.dataset.score = `${score ?? ""}`;
    return item;
  });
  byId("guests").replaceChildren(...items);
  showLead(snapshot, words);
}

/**
 * @param {string} phase
 * @param {string} headline A place or a countdown. Without one, the game's name is shown.
 * @param {string} status
 */
function show(phase, headline, status) {
  hideCards();
  byId("between").dataset.phase = phase;
  byId("headline").textContent = headline || "Threefold";
  byId("headline").classList.toggle("place", headline !== "");
  byId("status").textContent = status;
  showScreen("between");
}

/**
 * The first three places, with the winner in the middle.
 * @param {import("./api.js").Player[]} players
 */
function podiumOrder(players) {
  const best = players.filter(({ place }) => (place ?? 0) <= 3);
  best.sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
  const left = best.filter((_, index) => index % 2 === 1).reverse();
  return [...left, ...best.filter((_, index) => index % 2 === 0)];
}

/**
 * The first guest's controls. They are kept from one snapshot to the next, so that no tap is lost.
 * @param {Snapshot} snapshot
 * @param {Words} words
 */
function showLead(snapshot, words) {
  const lead = byId("lead");
  if (!snapshot.leads) {
    lead.replaceChildren();
    return;
  }
  if (!lead.children.length) {
    const variants = Object.entries(words.variants).map(([variant, name]) => {
      const choice = element("button", "", name);
      Object.assign(choice, { name: "variant", value: variant });
      choice.onclick = () => send("choose", { variant });
      return choice;
    });
    const start = element("button", "main");
    start.name = "start";
    start.onclick = () => send("start", {});
    lead.append(element("div", "variants", ...variants), start);
  }
  for (const button of lead.querySelectorAll("button")) {
    if (button.name === "start") {
      button.textContent = snapshot.phase === "over" ? words.texts.playAgain : words.texts.start;
      button.disabled = !snapshot.canStart;
    } else {
      button.setAttribute("aria-pressed", String(button.value === snapshot.variant));
    }
  }
}
