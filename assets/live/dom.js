/** Small helpers for the page's elements. Text is only ever set as text, and never as HTML. */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} name
 * @returns {HTMLInputElement}
 */
export function input(name) {
  return /** @type {HTMLInputElement} */ (document.querySelector(`input[name=${name}]`));
}

/**
 * Makes an element with a class, and with children or text in it.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} source
 * @param {string} [description] Left out for a picture that only decorates.
 * @returns {HTMLImageElement}
 */
export function picture(source, description = "") {
  const image = new Image();
  image.src = source;
  image.alt = description;
  image.draggable = false;
  return image;
}

/** @param {"join" | "between" | "play"} id The one screen to show. */
export function showScreen(id) {
  for (const screen of ["join", "between", "play"]) {
    byId(screen).hidden = screen !== id;
  }
  byId("letters").hidden = id === "join";
}

/**
 * What this phone remembers. A browser may refuse to store anything, and then it remembers nothing.
 * @param {string} name
 * @param {string} [value] If it is given, it is stored.
 * @returns {string}
 */
export function remembered(name, value) {
  try {
    if (value !== undefined) {
      localStorage.setItem(name, value);
    }
    return localStorage.getItem(name) ?? "";
  } catch {
    return value ?? "";
  }
}
