// What the projector shows while presenting, and the keys that drive it.

import { makeTally } from "./tally.js";
import { makeJoin, makeOverview, shortAddress } from "./deck_sheets.js";
import { button, make, write } from "../jupyter/shared.js";

const KEYS = { PageDown: "forward", PageUp: "back", Escape: "leave", a: "reveal", h: "handOut", o: "overview", j: "join" };
const SILENT = "The kernel is not answering. Choose Run ▸ Run All Cells, and this stop will come back.";
const NEXT = {
  discuss: "Show votes",
  again: "Vote again",
  tally: "Reveal",
  picture: "Reveal",
  stop: "Next stop",
  end: "Overview",
};

const lettered = (text, at) => [" ", make("span", { class: "sr-option" }, `${String.fromCharCode(65 + at)}. ${text}`)];

function status({ phase, report, heard, trouble }) {
  if (trouble === "room") return "The room is not answering";
  if (!report || !heard) return "";
  const voted = (round) => `${report.voters[round]} of ${Math.max(report.phones, report.voters[round])} voted`;
  return { ask: voted(0), discuss: "Discuss", again: `Again: ${voted(1)}` }[phase] ?? "";
}

export function makeScreen(actions) {
  const keyed = (label, action, key) => Object.assign(button(label, actions[action]), { title: key });
  const title = make("h2");
  const formula = make("div", { class: "sr-formula" });
  const [words, options, answer] = [make("span"), make("span"), make("b", { class: "sr-answer" })];
  const code = make("img", { class: "sr-qr", alt: "QR code to join" });
  const stage = make("div", { class: "sr-stage" });
  const handed = make("p", { class: "sr-handed" });
  const silent = make("p", { class: "sr-silent", role: "alert" }, SILENT);
  const [count, lost] = [make("b", { class: "sr-count" }), make("b", { class: "sr-lost" })];
  const address = keyed("", "join", "How to join (J)");
  const place = keyed("", "overview", "Overview (O)");
  const forward = keyed("", "forward", "Page Down");
  const sheets = { overview: makeOverview(actions), join: makeJoin() };
  const heading = make("div", {}, make("div", { class: "sr-title" }, title, formula), make("p", { class: "sr-asking" }, words, options, " ", answer));
  const slide = make("div", { class: "sr-slide" }, make("header", {}, heading, code), stage, handed);
  const tools = [keyed("Hand out", "handOut", "H"), place, keyed("Back", "back", "Page Up"), forward, keyed("Leave", "leave", "Esc")];
  const footer = make("footer", {}, address, count, lost, make("span", { class: "sr-tools" }, ...tools));
  address.className = "sr-address";
  forward.className = "sr-forward";
  const screen = make("section", { class: "sr-widget sr-screen", tabindex: -1, autofocus: "" }, silent, slide, sheets.overview.element, sheets.join.element, footer);
  // Modal, so that nothing of JupyterLab's can take the focus or lie on top.
  const dialog = make("dialog", { class: "sr-deck", "aria-label": "Presentation", onkeydown: (event) => event.stopPropagation() }, screen);
  let drawn = {};
  let filled = false;

  // Browsers allow it only after a key or a click, so after a reload it waits for the next one.
  const fill = () => document.fullscreenElement || !silent.hidden || screen.requestFullscreen?.().catch(() => {});

  // Without a kernel, the lecturer needs JupyterLab's menus.
  function standAside(aside) {
    silent.hidden = !aside;
    filled = false;
    if (document.fullscreenElement) document.exitFullscreen();
    dialog.close();
    dialog[aside ? "show" : "showModal"]();
  }

  function onKey(event) {
    const action = KEYS[event.key] ?? KEYS[event.key?.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!silent.hidden && !event.key.startsWith("Page") && !dialog.contains(event.target)) return;
    event.preventDefault(); // a slider would take Page Down for a jump
    event.stopPropagation();
    if (action !== "leave") fill();
    if (!event.repeat) actions[action]();
  }

  // In full screen the browser keeps Esc for itself.
  screen.onfullscreenchange = () => {
    const left = filled && !document.fullscreenElement;
    filled = Boolean(document.fullscreenElement);
    if (left) actions.leave();
  };
  dialog.oncancel = actions.leave;

  function showStage({ stop, phase, report, heard }) {
    const votes = ["discuss", "tally"].includes(phase) && report;
    const tally = votes && heard ? report.tally : null;
    const wanted = votes ? JSON.stringify(tally) : stop;
    if (drawn.stage !== wanted) stage.replaceChildren(votes ? (tally ? makeTally(tally) : "") : stop.player.element);
    drawn.stage = wanted;
    return votes;
  }

  function show(view) {
    const { stop, stops, report, sheet, revealed, next } = view;
    if (drawn.stop !== stop || !formula.firstChild) formula.replaceChildren(...[stop.formula()].filter(Boolean));
    if (drawn.stop !== stop) options.replaceChildren(...stop.question.poll.options.flatMap(lettered));
    drawn.stop = stop;
    const votes = showStage(view);
    write(title, stop.title());
    write(words, stop.question.poll.text);
    options.hidden = revealed || Boolean(votes);
    stage.classList.toggle("sr-revealed", revealed);
    write(answer, `→ ${stop.question.answer}`);
    answer.hidden = !revealed || Boolean(votes);
    code.hidden = !report || revealed || Boolean(votes);
    address.hidden = !report || sheet === "join";
    if (report && code.src !== report.code) code.src = report.code;
    write(address, report ? shortAddress(report.join) : "");
    write(count, sheet ? "" : status(view));
    write(lost, report?.lost && view.heard ? `${report.lost} lost` : "");
    write(place, `${stops.indexOf(stop) + 1} of ${stops.length}`);
    write(forward, sheet ? "Go on" : view.phase === "tally" ? "Show picture" : NEXT[next]);
    write(handed, view.handed?.code ?? "");
    handed.hidden = !view.handed;
    slide.hidden = Boolean(sheet);
    for (const [name, each] of Object.entries(sheets)) {
      each.element.hidden = name !== sheet || (name === "join" && !report);
      if (!each.element.hidden) each.show(view);
    }
    if (silent.hidden === (view.trouble === "kernel")) standAside(silent.hidden);
    if (silent.hidden && !screen.contains(document.activeElement)) screen.focus();
  }

  return {
    show,
    open() {
      silent.hidden = true;
      document.body.append(dialog);
      dialog.showModal();
      addEventListener("keydown", onKey, true);
      fill();
    },
    close() {
      removeEventListener("keydown", onKey, true);
      [drawn, filled] = [{}, false];
      dialog.close();
      dialog.remove(); // which also ends the full screen
    },
  };
}
