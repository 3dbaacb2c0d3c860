// The site's cards, from the data of questions.py. They record what the notebook's cards do
// (kit/cards/parts.py and prediction_card.py), and show what the record says.

import { makeCard } from "../../../kit/cards/view.js";
import { lookUp } from "../../../kit/marking/look_up.js";
import { make } from "../../../kit/page/dom.js";
import { ATTEMPTS, history, isUnsaved, latest, record, recordOnce, standing } from "./record.js";

const CHECKLIST = "/checklist";
const MAX_DRAFT = 10000;
const UNSAVED = "This browser will not keep your answers. Download them, at the foot of the page, before you leave it.";

class Objection extends Error {}

const asHtml = (tag, words) => make(tag, {}, words).outerHTML;
const hintsTaken = ({ key, hints }) => Math.min(history(key).filter(({ event }) => event === "hint").length, hints.length);
const answerKinds = (part) => (part.checklist ? ["written"] : ATTEMPTS);
const typed = (part) => latest(part.key, "draft", ...answerKinds(part))?.answer ?? "";

// A verdict, with its message as HTML.
function judge({ replies, typeset, field }, answer) {
  if (!answer) return { status: "error", reply: asHtml("p", field.options ? "Choose one first." : "Type your answer first.") };
  const verdict = lookUp(replies, answer);
  const each = verdict.messages.map((message) => typeset[message] ?? asHtml("p", message));
  const list = `${asHtml("p", verdict.message.split("\n")[0])}<ul><li>${each.join("<li>")}</ul>`;
  return { ...verdict, reply: each.length > 1 ? list : each[0] };
}

function accepted(verdict) {
  if (verdict.status === "error") throw new Objection(verdict.reply);
  return verdict.status;
}

// Pressing Check twice is one try, but coming back to an earlier answer is another.
function keep(part, kind, answer) {
  const last = latest(part.key, ...answerKinds(part));
  if (last?.event !== kind || last.answer !== answer) record(part.key, kind, answer);
  else if (typed(part) !== answer) record(part.key, "draft", answer);
}

const exercise = {
  describe(part) {
    if (!part.hints) return [part]; // it only sets the scene
    const { key, hints, checklist } = part;
    const [taken, solved, attempt] = [hintsTaken(part), !checklist && latest(key, "solution"), latest(key, ...ATTEMPTS)];
    const shown = {
      ...part,
      field: part.field && { ...part.field, value: typed(part) },
      spent: [taken === hints.length && "Hint", ...(solved ? ["Compare", "Solution"] : [])],
      help: hints.slice(0, taken).join("") + (solved ? part.solution : ""),
    };
    if (checklist) return latest(key, "written") ? [shown, describeChecklist(part, attempt)] : [shown];
    const { status = "error", reply } = part.replies && attempt ? judge(part, attempt.answer) : {};
    if (status === "error") return [shown]; // untried, or the question has changed since
    const headline = `<p>${asHtml("strong", part.headlines[status])}</p>`;
    const reread = (status === "incorrect" && part.reread) || "";
    return [{ ...shown, status, reply: headline + reply + reread, judged: attempt.answer }];
  },

  act(part, action, answer) {
    const { key, checklist } = part;
    if (action === "Check") {
      keep(part, accepted(judge(part, answer)), answer);
      if (part.once) recordOnce(key, "solution");
    } else if (action === "Compare" && checklist) {
      if (answer.split(/\s+/).length < checklist.fewestWords) throw new Objection("<p>Write your explanation first, in a sentence or two.</p>");
      if (answer.length > checklist.mostLetters) throw new Objection(`<p>That is longer than ${checklist.mostLetters} characters.</p>`);
      keep(part, "written", answer);
    } else if (action === "Mark") {
      const [{ status }, last] = [ticked(checklist, answer), latest(key, ...ATTEMPTS)];
      if (last?.event !== status || (last.answer ?? "") !== answer) record(key, status, answer);
      if (status !== "correct") recordOnce(key, "solution");
    } else {
      if (action === "Compare" && !answer) throw new Objection("<p>Type your answer first.</p>");
      if (answer !== typed(part)) record(key, "draft", answer.slice(0, MAX_DRAFT));
      if (action === "Hint" && hintsTaken(part) < part.hints.length) record(key, "hint", `${hintsTaken(part) + 1}`);
      if (action === "Solution" || action === "Compare") recordOnce(key, "solution");
    }
  },
};

const ticked = ({ verdicts }, ticks) => verdicts[ticks.split(" ").filter(Boolean).length];

function describeChecklist({ key, checklist }, marked) {
  const value = marked?.answer ?? "";
  return {
    key: key + CHECKLIST,
    question: `${checklist.model}<p>Tick each point that your own explanation made.</p>`,
    field: { kind: "checkbox", label: "Points that you made", options: checklist.points, value },
    actions: ["Mark"],
    ...(marked && { ...ticked(checklist, value), judged: value }),
  };
}

// The record holds an option's words, so that it outlives a change of their order.
function committed(part) {
  const said = latest(part.key, "guess", "reset")?.answer ?? "";
  const guess = part.words ? Object.keys(part.words).find((letter) => part.words[letter] === said) ?? "" : said;
  return judge(part, guess).status === "error" ? "" : guess;
}

function revealed(part, guess) {
  const [{ scale, truth }, { status, reply, values }] = [part, judge(part, guess)];
  const shown = { actions: ["Guess again"], status, help: part.reason };
  const saying = (words) => `<p>${asHtml("strong", words)}</p>${reply}`;
  if (!scale) {
    const said = `You said “${part.words[guess]}”`;
    return { ...shown, reply: saying(status === "correct" ? `✓ ${said}, and so does the demo.` : `✗ ${said}. The demo says “${truth}”.`) };
  }
  const said = `${Number(values[0].toPrecision(4))}`.replace("-", "−");
  const along = (value) => (value - scale.range[0]) / (scale.range[1] - scale.range[0]);
  return {
    ...shown,
    reply: saying(`${status === "correct" ? "✓ Close. " : ""}You said ${said}. The demo computes ${truth}.`),
    line: { ends: scale.ends, guess: [along(values[0]), said], truth: [along(scale.truth), truth] },
  };
}

const prediction = {
  describe(part) {
    const [guess, last] = [committed(part), latest(part.key, "guess", "reset", "draft")];
    const field = { ...part.field, value: guess || (last?.event === "draft" && last.answer) || "", locked: Boolean(guess) };
    return [{ ...part, field, ...(guess ? revealed(part, guess) : { actions: ["Commit"] }) }];
  },

  act(part, action, answer) {
    if (action === "Guess again") record(part.key, "reset");
    else if (committed(part)) return;
    else if (action === "draft") record(part.key, "draft", answer.slice(0, MAX_DRAFT));
    else if (accepted(judge(part, answer))) record(part.key, "guess", part.words?.[answer] ?? answer);
  },
};

// A check is missed unless the first move on it is a right answer, as in progress.py.
function describeRereading({ title, checks }) {
  const firstMove = ({ name }) => history(name).find(({ event }) => [...ATTEMPTS, "hint", "solution"].includes(event));
  const tried = checks.filter(firstMove);
  const missed = tried.filter((check) => firstMove(check).event !== "correct");
  const sections = [...new Set(missed.map(({ section }) => section))].filter(Boolean);
  const words = tried.length
    ? `You have tried ${tried.length} of the ${checks.length} checks, and had ${tried.length - missed.length} right at the first try, without help.`
    : "The sections behind the checks that you miss will be listed here.";
  const help = sections.length ? `<p><strong>Reread these sections.</strong></p><ul><li>${sections.join("<li>")}</ul>` : "";
  return { title, parts: [{ key: "list", question: asHtml("p", words), help, actions: [] }] };
}

// Returns the card's element, and a function that brings it up to date with the record.
export function makeSiteCard(card, onRecord) {
  const kind = card.badges ? exercise : prediction;
  const drafts = new Map();
  let objection = null;

  function act(action, key, answer) {
    const part = card.parts.find((each) => [each.key, each.key + CHECKLIST].includes(key));
    if (action !== "draft") objection = null;
    drafts.delete(key);
    try {
      kind.act(part, action, answer.trim());
    } catch (error) {
      if (!(error instanceof Objection)) throw error;
      objection = { key, reply: error.message, status: "error", judged: answer.trim() };
    }
    onRecord();
  }

  function show() {
    if (card.checks) return view.show(describeRereading(card));
    const parts = card.parts.flatMap(kind.describe).map((part) => (part.key === objection?.key ? { ...part, ...objection } : part));
    const names = card.parts.filter(({ hints }) => hints).map(({ key }) => key);
    if (card.advice) parts.push({ key: "advice", question: `<small>${card.advice}</small>`, actions: [] });
    view.show({ ...card, parts, badge: card.badges?.[standing(names)], note: isUnsaved() ? UNSAVED : "" });
  }

  const view = makeCard({ onAction: act, onInput: (key, answer) => key.endsWith(CHECKLIST) || drafts.set(key, answer) });
  const keepDrafts = () => drafts.forEach((answer, key) => act("draft", key, answer));
  view.element.addEventListener("focusout", ({ relatedTarget }) => view.element.contains(relatedTarget) || keepDrafts());
  document.addEventListener("visibilitychange", keepDrafts);
  show();
  return { element: view.element, show };
}
