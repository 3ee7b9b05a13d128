/** Talks to the game. It sends whole snapshots, so a lost reply loses nothing. */

/**
 * @typedef {object} Words The page's fixed texts, in one language.
 * @property {string} language
 * @property {Record<string, string>} texts
 * @property {Record<string, string>} animals
 * @property {Record<string, string>} variants
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {string} animal
 * @property {boolean} isYou
 * @property {number} [score]
 * @property {number} [place]
 *
 * @typedef {object} Snapshot All that this phone shows.
 * @property {"lobby" | "countdown" | "playing" | "paused" | "over" | "closed"} phase
 * @property {string} variant
 * @property {boolean} leads Whether this guest may start the next round.
 * @property {boolean} canStart
 * @property {string} look Names the way in which the host's cards are drawn.
 * @property {string[]} letters The letter or two that stand for each colour.
 * @property {string} headline
 * @property {string} message
 * @property {string} tone
 * @property {Player[]} players
 * @property {({card: string, name: string} | null)[]} table
 * @property {number} [size] How many cards make a match.
 * @property {boolean} [canPick]
 * @property {{cards: string[], animal: string} | null} [taken] The last take.
 *
 * @typedef {object} Answer
 * @property {string} [error] The name of one of the texts.
 * @property {string} [token]
 * @property {string[]} [free] The animals that nobody has.
 * @property {number} [version]
 * @property {Snapshot} [snapshot]
 */

const ANSWER_WITHIN_MS = 6000;
const POLL_WITHIN_MS = 26000;
const RETRY_MS = 700;

let token = "";
let polling = new AbortController();

/**
 * @param {string} action
 * @param {object} fields
 * @param {AbortController} [controller]
 * @returns {Promise<Answer>}
 */
export async function send(action, fields, controller = new AbortController()) {
  const limit = action === "poll" ? POLL_WITHIN_MS : ANSWER_WITHIN_MS;
  const timer = setTimeout(() => controller.abort(), limit);
  try {
    const response = await fetch(`/api/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Token": token },
      body: JSON.stringify(fields),
      signal: controller.signal,
    });
    return await response.json();
  } catch {
    return { error: "offline" };
  } finally {
    clearTimeout(timer);
  }
}

/** @returns {Promise<Words>} It tries until the game answers. */
export async function fetchWords() {
  for (;;) {
    const response = await fetch("/texts.json").catch(() => null);
    if (response?.ok) {
      return response.json();
    }
    await pause();
  }
}

/**
 * Shows one snapshot after another, until the seat or the table is gone.
 * @param {string} ownToken
 * @param {(snapshot: Snapshot) => void} show
 * @param {() => void} showOffline
 * @returns {Promise<"gone" | "closed">}
 */
export async function follow(ownToken, show, showOffline) {
  token = ownToken;
  let after = 0;
  let failures = 0;
  for (;;) {
    polling = new AbortController();
    const { error, version, snapshot } = await send("poll", { after }, polling);
    if (error === "gone" || snapshot?.phase === "closed") {
      return error ? "gone" : "closed";
    }
    if (snapshot && version) {
      const isReleased = version === after; // By a second tab, or because nothing has happened.
      [after, failures] = [version, 0];
      if (isReleased) {
        await pause(RETRY_MS / 7);
      } else {
        show(snapshot);
      }
    } else {
      after = 0;
      failures += 1;
      if (failures > 1) {
        showOffline();
        await pause();
      }
    }
  }
}

/** @param {number} [ms] */
function pause(ms = RETRY_MS) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

// A phone may leave a request hanging while it is locked or off the Wi-Fi, so it is made anew.
document.addEventListener("visibilitychange", () => document.hidden || polling.abort());
window.addEventListener("online", () => polling.abort());
window.addEventListener("offline", () => polling.abort());
