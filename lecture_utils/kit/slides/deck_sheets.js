// The two sheets that can cover a stop: the overview, and how to join.

import { button, make, write } from "../jupyter/shared.js";

const KEYS = "Page Down, Page Up: step · A: answer now · H: hand out settings · O: overview · J: how to join · Esc: leave";

export const shortAddress = (url) => url.replace(/^http:\/\//, "").replace(/\/$/, "");

// The minute at which each stop should begin, and then the end.
const plan = (stops) => stops.reduce((starts, { question }) => [...starts, starts.at(-1) + question.minutes], [0]);

function timing({ stop, stops, minutes }) {
  const starts = plan(stops);
  const at = stops.indexOf(stop);
  const [early, late] = [Math.floor(starts[at] - minutes), minutes - Math.ceil(starts[at + 1])];
  const pace = early > 0 ? `${early} min ahead of the plan` : late > 0 ? `${late} min behind the plan` : "on time";
  return `Minute ${minutes} of ${Math.round(starts.at(-1))}: ${pace}`;
}

export function makeOverview({ jump, startAfresh }) {
  const clock = make("h2");
  const list = make("ol");
  const totals = make("p");
  const LABELS = ["Start a new class", "Press again to clear the votes and the clock"];
  const afresh = button(LABELS[0], () => {
    const sure = afresh.textContent === LABELS[1];
    write(afresh, LABELS[sure ? 0 : 1]);
    if (sure) startAfresh();
  });
  afresh.onblur = () => write(afresh, LABELS[0]);
  let listed = [];

  function show(view) {
    const { stop, stops, report } = view;
    if (stops.length !== listed.length || stops.some((each, at) => each !== listed[at])) {
      const starts = plan((listed = stops));
      const entry = (each, at) =>
        make("li", {}, make("button", { type: "button", onclick: () => jump(each) }, make("b", {}, `${Math.round(starts[at])}′ `), each.title()));
      list.replaceChildren(...stops.map(entry));
    }
    stops.forEach((each, at) => list.children[at].firstChild.setAttribute("aria-current", each === stop));
    write(clock, timing(view));
    write(totals, report?.totals ?? "");
  }
  const top = make("div", { class: "sr-title" }, clock, afresh);
  return { element: make("div", { class: "sr-overview" }, top, list, totals, make("p", {}, KEYS)), show };
}

export function makeJoin() {
  const code = make("img", { alt: "QR code to join" });
  const [address, count] = [make("h2"), make("p")];
  function show({ report }) {
    if (code.src !== report.code) code.src = report.code;
    write(address, shortAddress(report.join));
    write(count, `Scan the code or type the address. No name is asked for. ${report.phones} joined.`);
  }
  return { element: make("div", { class: "sr-join" }, code, address, count), show };
}
