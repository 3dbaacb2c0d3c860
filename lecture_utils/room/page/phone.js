// A phone's page: it shows whatever state the room last sent (class_state.py).

import { make, write } from "../../kit/page/dom.js";
import { letter, makeTally, rich } from "../../kit/slides/tally.js";
import { makeBallot, numeral } from "./ballot.js";
import { connect } from "./connection.js";
import { makeLive } from "./live.js";

const LOST = 0;
const ROUNDS = { ask: 1, again: 2 };
const PHASES = {
  wait: "You are in. The first question will appear here.",
  ask: "Vote on your own. You can change your vote until it closes.",
  discuss: "The vote has closed. Find someone who answered differently, and compare reasons.",
  again: "Vote again, whether or not you have changed your mind.",
  reveal: "The demo is live, below the answer. Try it.",
};
const VERDICTS = { correct: "✓ That is right.", incorrect: "✗ That is not right." };

const part = (id) => document.getElementById(id);
let state = null;
let own = null;
let ballot = null;
let live = null;
let refusal = "";

// Runs an action only when what it depends on has changed, so that nothing moves under a finger.
const seen = new Map();
function whenChanged(name, value, action) {
  const text = JSON.stringify([value]);
  if (seen.get(name) !== text) action();
  seen.set(name, text);
}

function send(round, answer) {
  refusal = "";
  room.send({ key: state.key, round, answer });
  show();
}

function receipt(round) {
  const worded = (vote) => (state.options.length ? letter(vote)[0] : numeral(vote));
  if (room.unanswered(state.key, round)) return "Sending your vote…";
  if (round && own.mine[round - 1] !== null) return `✓ Your vote is in: ${worded(own.mine[round - 1])}.`;
  const said = own.mine.filter((vote) => vote !== null).map(worded);
  if (round === 1 || !said.length) return "";
  return round ? `The first time, you said ${said[0]}.` : `You said ${said.join(", then ")}. ${VERDICTS[own.status] ?? ""}`;
}

function showDemo() {
  whenChanged("demo", [state.key, state.demo], () => {
    live?.close();
    live = state.demo ? makeLive(state.key) : null;
    if (live) part("demo").append(live.element);
    if (state.handed) live?.move(state.handed.settings);
  });
  whenChanged("handed", [state.key, state.handed], () => {
    if (!state.handed || !live) return;
    live.move(state.handed.settings);
    part("demo").scrollIntoView();
  });
  whenChanged("handouts", state.handouts, () => {
    const entry = ([title, code]) => [make("dt", {}, title), make("dd", {}, make("code", {}, code))];
    part("handed").hidden = !state.handouts.length;
    part("handed").lastElementChild.replaceChildren(...[...state.handouts].reverse().flatMap(entry));
  });
}

function show() {
  const round = ROUNDS[state.phase];
  write(document.querySelector("h1"), state.title || document.title);
  whenChanged("question", state.text, () => part("question").replaceChildren(rich(state.text ?? "")));
  write(part("phase"), state.tally && !state.demo ? "" : PHASES[state.phase]);
  part("lost").hidden = !state.key;
  part("lost").setAttribute("aria-pressed", room.unanswered(state.key, LOST)?.answer ?? own.lost);
  whenChanged("ballot", [state.key, state.phase], () => {
    ballot = round || state.phase === "discuss" ? makeBallot(state, round && ((answer) => send(round, answer))) : null;
    part("ballot").replaceChildren(ballot?.element ?? "");
    if (round) scrollTo(0, 0);
  });
  ballot?.show(own.mine[(round ?? 1) - 1]);
  write(part("receipt"), `${refusal} ${receipt(round)}`.trim());
  part("receipt").classList.toggle("sr-note", Boolean(refusal));
  whenChanged("reply", own.reply, () => part("reply").replaceChildren(rich(own.reply ?? "")));
  whenChanged("tally", state.tally, () => part("tally").replaceChildren(state.tally ? makeTally(state.tally) : ""));
  showDemo();
}

function hear(reply, vote) {
  if (!import.meta.url.includes(`/${reply.edition}/`)) return location.reload();
  if (reply.state.key !== state?.key || reply.state.phase !== state?.phase) refusal = "";
  if (vote) refusal = vote.refusal ?? "";
  ({ state, own } = reply);
  show();
}

const room = connect(hear, (connected) => write(part("connection"), connected ? "" : "Reconnecting to the class…"));
part("lost").onclick = () => send(LOST, part("lost").getAttribute("aria-pressed") !== "true");
