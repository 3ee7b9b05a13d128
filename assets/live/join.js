/** The form with which a guest joins. */

import { send } from "./api.js";
import { byId, element, input, picture, remembered, showScreen } from "./dom.js";

/**
 * Shows the form until the game gives this guest a seat.
 * @param {import("./api.js").Words} words
 * @param {string} problem What to say at first, if anything.
 * @returns {Promise<string>} The seat's token.
 */
export function join(words, problem) {
  const form = byId("join");
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button[name=join]"));
  const key = new URLSearchParams(location.search).get("key");
  input("key").value ||= key ?? "";
  input("name").value ||= remembered("name");
  byId("key-field").hidden = Boolean(key);
  byId("problem").textContent = problem;
  showAnimals(words, Object.keys(words.animals));
  showScreen("join");
  if (key) {
    void send("look", { key }).then(({ free }) => free && showAnimals(words, free));
  }

  return new Promise((resolve) => {
    form.onsubmit = async (event) => {
      event.preventDefault();
      button.disabled = true;
      const animal = chosenAnimal();
      const typed = input("name").value;
      const name = typed.trim() ? typed : words.animals[animal];
      const { token, error } = await send("join", { key: input("key").value, name, animal });
      button.disabled = false;
      if (token) {
        remembered("name", typed);
        resolve(token);
        return;
      }
      byId("key-field").hidden &&= error !== "wrongKey";
      byId("problem").textContent = words.texts[error ?? ""] ?? words.texts.offline;
    };
  });
}

/** @returns {string} */
function chosenAnimal() {
  /** @type {HTMLInputElement | null} */
  const chosen = document.querySelector("input[name=animal]:checked");
  return chosen?.value ?? "fox";
}

/**
 * @param {import("./api.js").Words} words
 * @param {string[]} free
 */
function showAnimals(words, free) {
  const chosen = free.includes(chosenAnimal()) ? chosenAnimal() : free[0];
  const choices = Object.entries(words.animals).map(([animal, name]) => {
    const radio = element("input", "");
    Object.assign(radio, { type: "radio", name: "animal", value: animal });
    radio.checked = animal === chosen;
    radio.disabled = !free.includes(animal);
    radio.onchange = showFigure;
    return element("label", animal, radio, picture(`/heads/${animal}.svg`, name));
  });
  byId("animals").replaceChildren(...choices);
  showFigure();
}

function showFigure() {
  byId("figure").setAttribute("src", `/figures/${chosenAnimal()}.svg`);
}
