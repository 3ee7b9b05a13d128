/** The guest's page. It joins the table, and then shows whatever the game says. */

import { fetchWords, follow } from "./api.js";
import { input, remembered } from "./dom.js";
import { join } from "./join.js";
import { showBetween, showNotice } from "./screens.js";
import { preloadSymbols, showTable } from "./table.js";

/** @param {import("./api.js").Words} words */
function showFixedTexts(words) {
  document.documentElement.lang = words.language;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = words.texts[node.getAttribute("data-text") ?? ""];
  }
}

function offerColourLetters() {
  const box = input("letters");
  const apply = () => document.body.classList.toggle("with-letters", box.checked);
  box.checked = remembered("letters") === "true";
  box.onchange = () => {
    remembered("letters", String(box.checked));
    apply();
  };
  apply();
}

async function main() {
  const words = await fetchWords();
  showFixedTexts(words);
  offerColourLetters();
  let token = remembered("token");
  let wasSeated = false;

  /** @param {import("./api.js").Snapshot} snapshot */
  function show(snapshot) {
    wasSeated = true;
    preloadSymbols(snapshot.look);
    if (snapshot.phase === "playing") {
      showTable(snapshot);
    } else {
      showBetween(snapshot, words);
    }
  }

  for (;;) {
    token ||= remembered("token", await join(words, wasSeated ? words.texts.gone : ""));
    const ending = await follow(token, show, () => showNotice(words.texts.offline));
    token = remembered("token", "");
    if (ending === "closed") {
      showNotice(words.texts.closed);
      return;
    }
  }
}

void main();
