// Presenting: the notebook's stops, one to a screen. All the page's stops share this module.

import { makeLine } from "./deck_line.js";
import { makeScreen } from "./deck_screen.js";
import { button, write } from "../jupyter/shared.js";
import { markCells } from "./stop_cells.js";

// The room knows "tally" and "picture" as one phase, the reveal.
const PHASES = ["ask", "discuss", "again", "tally", "picture"];
const STORE = "statsReviewClass";
const CLASS_ENDS_MS = 3 * 3600 * 1000; // as in hall.py
const TICK_MS = 500;

const stops = new Set();
const starters = new WeakMap(); // each notebook's button
let current = null; // the stop on screen
let sheet = null; // "overview" or "join", over the stop
let handed = null;
let ticking = null;

// What must outlast a reload and the kernel. `phases` and `voted` are by the stop's key.
const newClass = () => ({ presenting: false, key: null, settings: null, began: null, welcomed: false, phases: {}, voted: {} });
let kept = null;
function recall() {
  kept = JSON.parse(localStorage.getItem(STORE));
  if (!(Date.now() - kept?.saved < CLASS_ENDS_MS)) kept = newClass();
}
function save() {
  if (current) [kept.key, kept.settings] = [current.key, current.player.settings()];
  localStorage.setItem(STORE, JSON.stringify({ ...kept, saved: Date.now() }));
}

const panelOf = (stop) => stop.home.closest(".jp-NotebookPanel");
const inOrder = (panel) =>
  [...stops]
    .filter((stop) => stop.home.isConnected && panelOf(stop) === panel)
    .sort((one, other) => (one.home.compareDocumentPosition(other.home) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
const phase = () => kept.phases[current.key] ?? "ask";
const isRevealed = () => ["tally", "picture"].includes(phase());

// The phase one step on or back, if the stop has one. Without votes there is nothing to
// discuss, and votes whose answer is out are not reopened.
function neighbour(step) {
  const voted = line.report() && kept.voted[current.key];
  const route = !voted ? ["ask", "picture"] : isRevealed() ? PHASES.slice(-2) : PHASES;
  const beyond = route.filter((name) => step * (PHASES.indexOf(name) - PHASES.indexOf(phase())) > 0);
  return beyond.at(step > 0 ? 0 : -1);
}

function showing() {
  if (!kept.welcomed) return null;
  const told = { ...current.question.poll, title: current.title(), phase: phase(), handed };
  if (!isRevealed()) return { ...told, handed: handed && { code: handed.code } };
  return { ...told, phase: "reveal", answer: current.question.reveal, settings: handed?.settings ?? current.asked };
}

function update() {
  if (!current) return;
  const [report, heard] = [line.report(), line.isUpToDate()];
  if (report && !kept.welcomed) sheet = "join";
  if (report && heard && kept.welcomed) kept.voted[current.key] = report.voters.some(Boolean);
  const all = inOrder(panelOf(current));
  screen.show({
    stop: current,
    stops: all,
    phase: phase(),
    next: neighbour(1) ?? (current === all.at(-1) ? "end" : "stop"),
    revealed: isRevealed(),
    report,
    heard,
    trouble: line.trouble(),
    sheet,
    handed,
    minutes: Math.floor((Date.now() - kept.began) / 60000),
  });
}

function tick() {
  save();
  line.tell(current.model, showing());
  update();
}

function turnTo(stop, wanted = kept.phases[stop.key] ?? "ask") {
  const unmoved = stop === current && !isRevealed() && PHASES.indexOf(wanted) < PHASES.indexOf("tally");
  if (stop !== current) giveBack();
  [current, sheet, handed] = [stop, null, null];
  kept.phases[stop.key] = wanted;
  if (!unmoved) stop.player.move(isRevealed() ? stop.asked : stop.opening);
  tick();
}

function giveBack() {
  current?.home.append(current.player.element);
}

function step(by) {
  if (sheet) return toggle(sheet);
  const all = inOrder(panelOf(current));
  const [within, beside] = [neighbour(by), all[all.indexOf(current) + by]];
  if (within) turnTo(current, within);
  else if (beside) turnTo(beside);
  else if (by > 0) toggle("overview");
}

function toggle(name) {
  if (sheet === "join" && !kept.welcomed) {
    kept.welcomed = true;
    if (current === inOrder(panelOf(current))[0]) kept.began = Date.now();
  }
  sheet = sheet === name || (name === "join" && !line.report()) ? null : name;
  tick();
}

function handOut() {
  const { code, settings } = current.frame;
  [handed, sheet] = [{ code, settings, when: Date.now() }, null];
  navigator.clipboard?.writeText(code).catch(() => {}); // it is on the screen anyway
  tick();
}

function startAfresh() {
  kept = { ...newClass(), presenting: true, began: Date.now() };
  line.startAfresh();
  turnTo(inOrder(panelOf(current))[0]);
}

// Off the screen, to return when the stop does unless `kept.presenting` is cleared.
function withdraw() {
  save();
  giveBack();
  clearInterval(ticking);
  current = null;
  screen.close();
}

function leave() {
  if (!current) return;
  const stop = current;
  kept.presenting = false;
  withdraw();
  furnish(panelOf(stop));
  (stop.home.closest(".jp-Cell")?.previousElementSibling ?? stop.home).scrollIntoView();
}

export function present(stop) {
  recall();
  const settings = stop.key === kept.key && kept.settings;
  kept.presenting = true;
  kept.began ??= Date.now();
  screen.open();
  line.reset();
  turnTo(stop);
  if (settings && Object.keys(settings).join() === Object.keys(stop.opening).join()) stop.player.move(settings);
  clearInterval(ticking);
  ticking = setInterval(tick, TICK_MS);
}

// The notebook's layout and its Present button follow the stops that it has now.
function furnish(panel) {
  if (!panel) return;
  markCells(panel, inOrder(panel));
  const last = () => (recall(), inOrder(panel).find(({ key }) => key === kept.key));
  if (!starters.has(panel)) {
    starters.set(panel, button("", () => present(last() ?? inOrder(panel)[0])));
    starters.get(panel).className = "sr-start";
    panel.append(starters.get(panel));
  }
  starters.get(panel).hidden = !inOrder(panel).length;
  if (!current) write(starters.get(panel), last() ? `Resume at ${last().title()}` : "Present");
}

// Returns a function that removes the stop.
export function addStop(stop) {
  let panel = null;
  stops.add(stop);
  (function whenOnPage() {
    if (!stops.has(stop)) return;
    if (!stop.home.isConnected) return setTimeout(whenOnPage, TICK_MS);
    furnish((panel = panelOf(stop)));
    if (current?.key === stop.key && line.trouble() === "kernel") withdraw();
    if (current) return;
    recall();
    if (kept.presenting && kept.key === stop.key) present(stop);
  })();
  return () => {
    stops.delete(stop);
    if (stop === current) withdraw();
    furnish(panel);
  };
}

const line = makeLine(update);
const screen = makeScreen({
  forward: () => step(1),
  back: () => step(-1),
  reveal: () => turnTo(current, line.report() && kept.voted[current.key] && !isRevealed() ? "tally" : "picture"),
  overview: () => toggle("overview"),
  join: () => toggle("join"),
  jump: (stop) => turnTo(stop),
  handOut,
  startAfresh,
  leave,
});
addEventListener("pagehide", () => current && save());
