// The class's votes (tally.py), on the projector and on a phone.

import { make } from "../page/dom.js";

const NAMES = ["First vote", "Second vote"];
const share = (count, voters) => (voters ? (100 * count) / voters : 0);

function heading({ voters, median }, round) {
  const words = `${NAMES[round]}: ${voters} ${voters === 1 ? "voter" : "voters"}${median ? `, median ${median}` : ""}`;
  return make("p", { class: `sr-key sr-round${round}` }, words);
}

function choices({ options, rounds, truth }) {
  const bar = (at) => ({ counts, voters }, round) => {
    const length = make("i", { style: `width: ${0.8 * share(counts[at], voters)}%` });
    const words = make("span", { "aria-label": `${NAMES[round]}: ${counts[at]}`, role: "img" }, String(counts[at]));
    return make("div", { class: `sr-bar sr-round${round}` }, length, words);
  };
  const rows = options.map((text, at) => {
    const right = at === truth?.at;
    const label = make("p", { class: right ? "sr-true" : "" }, `${String.fromCharCode(65 + at)}. ${text}${right ? " ✓" : ""}`);
    return [label, make("div", {}, ...rounds.map(bar(at)))];
  });
  return make("div", { class: "sr-choices" }, ...rows.flat());
}

function numbers({ ticks, rounds, truth }) {
  const tallest = Math.max(1, ...rounds.flatMap(({ counts, voters }) => counts.map((count) => share(count, voters))));
  const at = (fraction) => `left: ${100 * fraction}%`;
  const steps = rounds[0].counts.length - 1;
  const plots = rounds.map(({ counts, voters }, round) => {
    const bar = (count, step) => {
      const style = `${at(step / steps)}; height: ${(100 * share(count, voters)) / tallest}%`;
      return count && make("i", { style }, make("span", {}, String(count)));
    };
    return make("div", { class: `sr-plot sr-round${round}` }, ...counts.map(bar));
  });
  const axis = ticks.map((text, tick) => make("span", { style: at(tick / (ticks.length - 1)) }, text));
  const line = truth && make("div", { class: "sr-truth", style: at(Math.max(0, Math.min(1, truth.at))) }, make("b", {}, truth.text));
  const described = { class: "sr-numbers", role: "img", "aria-label": "Histogram of the guesses" };
  return make("div", described, ...plots, make("div", { class: "sr-axis" }, ...axis), line);
}

export function makeTally(tally) {
  const { rounds, truth, reason, wrong } = tally;
  const voted = rounds.some(({ voters }) => voters);
  const said = (lead, words) => make("p", {}, make("b", {}, lead), ` ${words}`);
  return make(
    "div",
    { class: "sr-tally" },
    voted && make("div", { class: "sr-keys" }, ...rounds.map(heading)),
    voted && (tally.options ? choices : numbers)(tally),
    truth && said(`The answer: ${truth.text}.`, reason),
    wrong && said(`Commonest wrong answer: ${wrong.text}.`, wrong.reply),
  );
}
