// What the student has done, kept in this browser as the text of a progress.jsonl (progress.py).

export const ATTEMPTS = ["correct", "incorrect", "error"];
const BEST_FIRST = ["solved", "solved with hints", "solved after seeing the solution", "to revisit"];
// Every site of one owner on GitHub Pages shares one storage.
const KEY = `stats-review progress ${new URL(".", location).pathname}`;

let unsaved = ""; // lines that the browser refused, which last until the page closes
let known = { text: "", events: [] };

function stored() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return ""; // storage is turned off
  }
}

export const text = () => stored() + unsaved;
export const isUnsaved = () => Boolean(unsaved);

function events() {
  const now = text(); // another tab may have added to it
  if (now !== known.text) known = { text: now, events: now.split("\n").filter(Boolean).map((line) => JSON.parse(line)) };
  return known.events;
}

export const history = (name) => events().filter((entry) => entry.name === name);
export const latest = (name, ...kinds) => history(name).findLast(({ event }) => kinds.includes(event));

export function record(name, event, answer = "") {
  // The notebooks put events in order by their times, so no two may share one.
  const moment = Math.max(Date.now(), Date.parse(events().at(-1)?.time) + 1 || 0);
  const time = new Date(moment).toISOString().replace("Z", "000+00:00");
  unsaved += `${JSON.stringify({ version: 2, time, name, event, ...(answer && { answer }) })}\n`;
  try {
    localStorage.setItem(KEY, text());
    unsaved = "";
  } catch {
    // Each card says so.
  }
}

export const recordOnce = (name, event) => latest(name, event) || record(name, event);

export function forget() {
  unsaved = "";
  if (stored()) localStorage.removeItem(KEY);
}

// The first right answer settles an exercise: help taken afterwards costs nothing.
function standingOf(name) {
  const kinds = history(name).map(({ event }) => event);
  if (!kinds.includes("correct")) return "to revisit";
  const before = kinds.slice(0, kinds.indexOf("correct"));
  return BEST_FIRST[before.includes("solution") ? 2 : before.includes("hint") ? 1 : 0];
}

// That of the weakest part.
export const standing = (names) => BEST_FIRST[Math.max(...names.map((name) => BEST_FIRST.indexOf(standingOf(name))))];
