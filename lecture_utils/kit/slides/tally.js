// The class's votes (room/tally.py), on the projector and on a phone.

import { make } from "../page/dom.js";

const NAMES = ["First vote", "Second vote"];
const share = (count, voters) => (voters ? (100 * count) / voters : 0);

export const letter = (at) => `${String.fromCharCode(65 + at)}.`;

// The lecturer's words, as kit/markup.py has typeset them.
export const rich = (markup) => Object.assign(make("div", { class: "sr-rich sr-words" }), { innerHTML: markup });

function heading({ voters, median, right }, round) {
  const facts = [`${voters} ${voters === 1 ? "voter" : "voters"}`, median && `median ${median}`, right >= 0 && `${right} right`];
  return make("p", { class: `sr-key sr-round${round}` }, `${NAMES[round]}: ${facts.filter(Boolean).join(", ")}`);
}

function bars({ rows, rounds }) {
  const bar = (at) => ({ counts, voters }, round) => {
    const length = make("i", { style: `width: ${0.8 * share(counts[at], voters)}%` });
    const words = make("span", { "aria-label": `${NAMES[round]}: ${counts[at]}`, role: "img" }, String(counts[at]));
    return make("div", { class: `sr-bar sr-round${round}` }, length, words);
  };
  const cells = rows.map(({ lettered, text, right }, at) => {
    const label = make("div", { class: right ? "sr-true" : "" }, lettered && `${letter(at)} `, rich(text));
    return [label, make("div", {}, ...rounds.map(bar(at)))];
  });
  return make("div", { class: "sr-choices" }, ...cells.flat());
}

function histogram({ ticks, rounds, truth, at: truthAt }) {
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
  const band = truth && make("div", { class: "sr-truth", style: at(Math.max(0, Math.min(1, truthAt))) }, rich(truth));
  const described = { class: "sr-numbers", role: "img", "aria-label": "Histogram of the guesses" };
  return make("div", described, band, ...plots, make("div", { class: "sr-axis" }, ...axis));
}

export function makeTally(tally) {
  const { rounds, truth, reason, wrong } = tally;
  const voted = rounds.some(({ voters }) => voters);
  const said = (lead, answer, words) => make("div", {}, make("b", { class: "sr-lead" }, lead, rich(answer)), rich(words));
  return make(
    "div",
    { class: "sr-tally" },
    voted && make("div", { class: "sr-keys" }, ...rounds.map(heading)),
    voted && (tally.rows ? bars : histogram)(tally),
    truth && said("The answer: ", truth, reason),
    wrong && said("Commonest wrong answer: ", wrong.text, wrong.reply),
  );
}
