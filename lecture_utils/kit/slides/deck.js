// Presenting: a notebook's stops (stop.js), one to a screen. All the page's stops share this module.

import { makeScreen } from "./deck_screen.js";
import { makeRoomLink } from "./room_link.js";
import { button, write } from "../page/dom.js";

// The room knows "tally" and "picture" as one phase, the reveal.
const PHASES = ["ask", "discuss", "again", "tally", "picture"];
const CLASS_STORE = "statsReviewDeck"; // in localStorage, for all tabs
const PRESENTED = "statsReviewPresented"; // in sessionStorage: the key of the stop on this tab's screen
const CLASS_ENDS_MS = 3 * 3600 * 1000; // as in class_state.py
const TICK_MS = 500;

const stops = new Set();
const starters = new WeakMap(); // each notebook's button
let current = null; // the stop on screen, which stays there if its cell is cleared
let sheet = null; // "overview" or "join", over the stop
let pictured = false; // whether the demo is shown while the question is asked
let ticking = null;

// What must outlast a reload and the kernel. `welcomed` is set once a room's class has begun.
const newClass = () => ({ began: null, moved: Date.now(), welcomed: false, stops: {} });
let kept = null;
function recall() {
  kept = JSON.parse(localStorage.getItem(CLASS_STORE));
  if (!(Date.now() - kept?.moved < CLASS_ENDS_MS)) kept = newClass();
}
function save() {
  if (current) Object.assign(notes(), { settings: current.player?.settings() });
  localStorage.setItem(CLASS_STORE, JSON.stringify(kept));
}
const notes = (stop = current) => (kept.stops[stop.key] ??= { phase: "ask", voted: false, handed: null, seen: 0 });

const inOrder = (panel) =>
  [...stops]
    .filter((stop) => stop.home.isConnected && stop.panel === panel)
    .sort((one, other) => (one.home.compareDocumentPosition(other.home) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
const isRevealed = () => ["tally", "picture"].includes(notes().phase);
const roomPhase = () => (!kept.welcomed ? "wait" : isRevealed() ? "reveal" : notes().phase);
const hasVotes = () => Boolean(link.report() && notes().voted);
const revealingPhases = () => (!current.player ? ["tally"] : hasVotes() ? ["tally", "picture"] : ["picture"]);

// The room's report, if it is about this very step.
function ownReport() {
  const report = link.report();
  return !link.isBehind() && report?.key === current.key && report.phase === roomPhase() ? report : null;
}
const phonesAreElsewhere = () => Boolean(link.report() && kept.welcomed && !link.isBehind() && !ownReport());

// The phase one step on or back, if the stop has one. Without votes there is nothing to
// discuss, and a vote whose answer is out is not reopened.
function neighbour(step) {
  const asking = isRevealed() && kept.welcomed ? [] : hasVotes() ? ["ask", "discuss", "again"] : ["ask"];
  const isBeyond = (name) => step * (PHASES.indexOf(name) - PHASES.indexOf(notes().phase)) > 0;
  return [...asking, ...revealingPhases()].filter(isBeyond).at(step > 0 ? 0 : -1);
}

function describe() {
  if (!stops.has(current)) return null;
  const show = { key: current.key, title: current.title(), phase: roomPhase(), handed: notes().handed };
  return { stop: current, view: current.player?.settings(), show };
}

function update() {
  if (!current) return;
  const report = link.report();
  if (report && !kept.welcomed && sheet !== "overview") sheet = "join";
  if (!report && sheet === "join") sheet = null;
  if (kept.welcomed && report?.key === current.key) {
    notes().voted = report.voters.some(Boolean);
    // The answer may have been given from another browser.
    if (report.phase === "reveal" && !isRevealed() && !link.isBehind()) return reveal();
  }
  const all = inOrder(current.panel);
  screen.show({
    stop: current,
    stops: all,
    phase: notes().phase,
    next: phonesAreElsewhere() ? "phones" : (neighbour(1) ?? (current === all.at(-1) ? "end" : "stop")),
    revealed: isRevealed(),
    player: pictured || isRevealed() ? current.player : null,
    hasVotes: hasVotes(),
    room: report,
    votes: ownReport(),
    trouble: stops.has(current) ? link.trouble() : "kernel",
    sheet,
    handed: notes().handed,
    minutes: Math.floor((Date.now() - kept.began) / 60000),
  });
}

function announce(more) {
  kept.began ??= Date.now();
  kept.moved = notes().seen = Date.now();
  sessionStorage.setItem(PRESENTED, current.key);
  link.announce(more);
  update();
  save();
}

function turnTo(stop, phase = notes(stop).phase, more = {}) {
  const stillAsking = stop === current && !isRevealed() && PHASES.indexOf(phase) < PHASES.indexOf("tally");
  if (stop !== current) current?.giveBack();
  if (!stillAsking) pictured = stop.question.pictured;
  [current, sheet] = [stop, null];
  notes().phase = phase;
  if (!stillAsking) stop.player?.move(isRevealed() ? stop.asked : stop.opening);
  const all = inOrder(stop.panel);
  for (const soon of [stop, all[all.indexOf(stop) + 1]]) soon?.player?.open();
  announce(more);
}

function step(by) {
  if (sheet) return toggle(sheet);
  if (!stops.has(current)) return;
  if (phonesAreElsewhere()) return announce();
  const all = inOrder(current.panel);
  const [within, beside] = [neighbour(by), all[all.indexOf(current) + by]];
  if (within) turnTo(current, within);
  else if (beside) turnTo(beside);
  else if (by > 0) toggle("overview");
}

const reveal = () => turnTo(current, revealingPhases().at(isRevealed() ? -1 : 0));

function toggle(name) {
  const welcoming = sheet === "join" && name === "join" && !kept.welcomed;
  sheet = sheet === name ? null : name;
  if (!welcoming) return update();
  kept.welcomed = true;
  if (current === inOrder(current.panel)[0]) kept.began = Date.now();
  announce();
}

function handOut() {
  if (!current.frame) return;
  const { code, settings } = current.frame;
  [notes().handed, sheet] = [{ code, settings, when: Date.now() }, null];
  navigator.clipboard?.writeText(code).catch(() => {}); // it is on the screen anyway
  announce();
}

function startAfresh() {
  const first = inOrder(current.panel)[0] ?? current;
  kept = newClass();
  first.player?.move(first.opening);
  turnTo(first, "ask", { new_class: true });
}

function leave() {
  if (!current) return;
  const stop = current;
  save();
  sessionStorage.removeItem(PRESENTED);
  clearInterval(ticking);
  current = null;
  stop.giveBack();
  screen.close();
  showStarter(stop.panel);
  (stop.home.closest(".jp-Cell")?.previousElementSibling ?? stop.home).scrollIntoView();
}

export function present(stop) {
  recall();
  const { settings } = notes(stop);
  const resuming = stop === lastSeen(stop.panel);
  screen.open();
  link.reset();
  turnTo(stop);
  const fits = settings && Object.keys(settings).join() === Object.keys(stop.opening ?? {}).join();
  if (resuming && fits) stop.player.move(settings);
  clearInterval(ticking);
  ticking = setInterval(() => (link.speak(), update()), TICK_MS);
}

const lastSeen = (panel) =>
  inOrder(panel).filter((stop) => notes(stop).seen).sort((one, other) => notes(other).seen - notes(one).seen)[0];

function showStarter(panel) {
  if (!panel) return;
  if (!starters.has(panel)) {
    starters.set(panel, button("", () => (recall(), present(lastSeen(panel) ?? inOrder(panel)[0]))));
    starters.get(panel).className = "sr-start";
    panel.append(starters.get(panel));
  }
  if (!current) recall();
  starters.get(panel).hidden = !inOrder(panel).length;
  write(starters.get(panel), lastSeen(panel) ? `Resume at ${lastSeen(panel).title()}` : "Present");
}

// Returns a function that removes the stop.
export function addStop(stop) {
  let waiting = null;
  (function whenOnPage() {
    if (!stop.home.isConnected) return (waiting = setTimeout(whenOnPage, TICK_MS));
    stop.panel = stop.home.closest(".jp-NotebookPanel");
    // A pasted copy of a cell shows the same widget, but is another stop.
    while (inOrder(stop.panel).some(({ key }) => key === stop.key)) stop.key += "x";
    stops.add(stop);
    showStarter(stop.panel);
    if (sessionStorage.getItem(PRESENTED) === stop.key) present(stop);
  })();
  return () => {
    clearTimeout(waiting);
    if (stop === current) save();
    stops.delete(stop);
    showStarter(stop.panel);
    update();
  };
}

const link = makeRoomLink(describe, update);
const screen = makeScreen({
  forward: () => step(1),
  back: () => step(-1),
  overview: () => toggle("overview"),
  join: () => toggle("join"),
  picture: () => ((pictured = !pictured), update()),
  jump: (stop) => turnTo(stop),
  reveal,
  handOut,
  startAfresh,
  leave,
});
addEventListener("storage", ({ key }) => key === CLASS_STORE && recall());
addEventListener("pagehide", () => current && save());
