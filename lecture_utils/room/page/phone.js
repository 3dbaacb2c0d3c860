// A phone's page: it shows whatever state the room last sent (hall.py).

import { write } from "../../kit/page/dom.js";
import { makeBallot, numeral } from "./ballot.js";
import { makeLink } from "./link.js";
import { makeLive } from "./live.js";
import { makeTally } from "../../kit/slides/tally.js";

const LOST = 0;
const ROUNDS = { ask: 1, again: 2 };
const PHASES = {
  wait: "You are in. The first question will appear here.",
  ask: "Vote on your own. You can change your vote until it closes.",
  discuss: "The vote has closed. Find someone who answered differently, and compare reasons.",
  again: "Vote again, whether or not you have changed your mind.",
  reveal: "The demo is live, below the answer. Try it.",
};

const part = (id) => document.getElementById(id);
let state = null;
let own = null;
let ballot = null;
let live = null;
let refusal = "";

// Runs an action only when what it depends on has changed, so that nothing moves under a finger.
const seen = new Map();
function whenChanged(name, value, action) {
  const text = JSON.stringify(value);
  if (seen.get(name) !== text) action();
  seen.set(name, text);
}

function send(round, answer) {
  refusal = "";
  link.send({ key: own.key, round, answer });
  show();
}

function receipt(round) {
  const worded = (vote) => (state.options.length ? `“${state.options[vote]}”` : numeral(vote));
  const [first, second] = own.mine;
  if (link.unanswered(own.key, round)) return "Sending your vote…";
  if (round && own.mine[round - 1] !== null) return `✓ Your vote is in: ${worded(own.mine[round - 1])}.`;
  const said = [first, second].filter((vote) => vote !== null).map(worded);
  if (round === 1 || !said.length) return "";
  return round ? `The first time, you said ${said[0]}.` : `You said ${said.join(", then ")}.`;
}

function showDemo() {
  whenChanged("demo", [own.key, state.demo], () => {
    live?.close();
    live = state.demo ? makeLive(state.demo, state.settings) : null;
    if (live) part("demo").append(live.element);
  });
  whenChanged("handed", [own.key, state.handed], () => {
    part("handed").hidden = !state.handed;
    if (!state.handed) return;
    write(part("handed").firstElementChild, state.handed.code);
    live?.move(state.settings);
    part("handed").scrollIntoView();
  });
}

function show() {
  const round = ROUNDS[state.phase];
  write(document.querySelector("h1"), state.title || document.title);
  write(part("question"), state.text ?? "");
  write(part("phase"), state.tally && !state.demo ? "" : PHASES[state.phase]);
  part("lost").hidden = !own.key;
  part("lost").setAttribute("aria-pressed", link.unanswered(own.key, LOST)?.answer ?? own.lost);
  whenChanged("ballot", [own.key, round], () => {
    ballot = round ? makeBallot(state, (answer) => send(round, answer)) : null;
    part("ballot").replaceChildren(ballot?.element ?? "");
    if (round) scrollTo(0, 0);
  });
  ballot?.show(own.mine[round - 1]);
  write(part("receipt"), `${refusal} ${receipt(round)}`.trim());
  part("receipt").classList.toggle("sr-note", Boolean(refusal));
  whenChanged("tally", state.tally, () => part("tally").replaceChildren(state.tally ? makeTally(state.tally) : ""));
  showDemo();
}

function hear(message, request) {
  if (message.state && !import.meta.url.includes(`/${message.state.edition}/`)) return location.reload();
  if (message.key !== own?.key || (message.state && message.state.phase !== state.phase)) refusal = "";
  if (request?.round) refusal = message.refusal ?? "";
  [state, own] = [message.state ?? state, message];
  show();
}

const link = makeLink(hear, (connected) => write(part("link"), connected ? "" : "Reconnecting to the class…"));
part("lost").onclick = () => send(LOST, part("lost").getAttribute("aria-pressed") !== "true");
