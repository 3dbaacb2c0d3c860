// The presentation's link to the room, through the kernel (stop.py). Every message is answered,
// room or no room, so silence means that the kernel has gone.

import { request } from "../jupyter/shared.js";

// `describe()` gives the `stop` on screen, its `view`, and what to `show` the phones.
export function makeRoomLink(describe, onNews) {
  let due = {}; // what the room has yet to hear: `show`, `new_class`
  let flying = null; // one at a time, so that they arrive in order
  let report = null;
  let trouble = null; // "kernel", or "room" once one that was open has stopped answering

  function land(heard) {
    clearTimeout(flying?.timer);
    flying?.stop.model.off("msg:custom", hear);
    if (!heard) due = { ...flying?.due, ...due };
    flying = null;
  }

  function hear(message) {
    if (!flying || message.relayed !== flying.serial) return;
    const hasMoved = Boolean(due.show);
    flying.stop.answer = message.answer;
    land(message.report);
    trouble = !message.report && (report || trouble === "room") ? "room" : null;
    report = message.report;
    if (!report && !trouble) due.new_class = false; // or a room that opens later would be emptied
    if (report && !report.key) due.show = true;
    if (hasMoved) speak();
    onNews();
  }

  function speak() {
    const { stop, view, show } = describe() ?? {};
    if (flying || !stop) return;
    const room = { key: stop.key, view, show: due.show && show, new_class: due.new_class };
    const sent = (flying = { stop, due, serial: Math.random() });
    due = {};
    stop.model.on("msg:custom", hear);
    sent.timer = request(stop.model, { room, serial: sent.serial }, () => {
      if (flying !== sent) return;
      land(false);
      [trouble, report] = ["kernel", null];
    });
  }

  return {
    speak,
    report: () => report,
    trouble: () => trouble,
    isBehind: () => Boolean(due.show || flying?.due.show),
    // Only a step taken here moves the phones, so that two presentations never fight over them.
    announce(more = {}) {
      due = { ...due, ...more, show: true };
      speak();
    },
    reset() {
      land(false);
      trouble = null;
    },
  };
}
