// The presentation's line to the room, through the kernel (lectern.py). Every message is
// answered, room or no room, so silence means that the kernel has gone.

import { request } from "../jupyter/shared.js";

export function makeLine(onNews) {
  let model = null;
  let wanted = "null"; // what the room should be showing, as JSON
  let acknowledged = null;
  let afresh = false;
  let flying = null; // one at a time, so that they arrive in order
  let report = null;
  let trouble = null; // "kernel", or "room" once one that was open has stopped answering

  function land() {
    clearTimeout(flying?.timer);
    flying?.model.off("msg:custom", hear);
    flying = null;
  }

  function hear(message) {
    if (!flying || message.relayed !== flying.serial) return;
    const sent = flying;
    land();
    trouble = !message.report && (report || trouble === "room") ? "room" : null;
    report = message.report;
    if (report && sent.afresh) afresh = false;
    acknowledged = report && (report.showing || sent.wanted === "null") ? sent.wanted : null;
    if (sent.wanted !== wanted) speak();
    onNews();
  }

  function speak() {
    const room = { show: wanted === acknowledged && !afresh ? null : JSON.parse(wanted), new_class: afresh };
    const sent = (flying = { model, wanted, afresh, serial: Math.random() });
    model.on("msg:custom", hear);
    sent.timer = request(model, { room, serial: sent.serial }, () => {
      if (flying !== sent) return;
      land();
      [trouble, report] = ["kernel", null];
    });
  }

  return {
    report: () => report,
    trouble: () => trouble,
    isUpToDate: () => wanted === acknowledged,
    startAfresh: () => (afresh = true),
    tell(through, showing) {
      [model, wanted] = [through, JSON.stringify(showing)];
      if (!flying) speak();
    },
    reset() {
      land();
      acknowledged = trouble = null;
    },
  };
}
