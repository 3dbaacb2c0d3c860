// The page's half of card.py: a card whose descriptions come from the kernel.

import { draftsFor } from "../jupyter/drafts.js";
import { NO_ANSWER, keepKeys, request, send } from "../jupyter/shared.js";
import { makeCard } from "./view.js";

const ECHO_DELAY_MS = 60;
const DRAFT_DELAY_MS = 2000; // each draft is a line of the record

// JupyterLab opens the links in its own outputs, but not those in a widget, so we hand them over.
async function followLink(event, { resolver, linkHandler } = {}) {
  const link = event.target.closest("a[href]");
  if (!link) return;
  const [file] = link.getAttribute("href").split("#");
  if (!resolver?.isLocal(file)) {
    link.target = "_blank";
    return;
  }
  event.preventDefault();
  const handled = document.createElement("a");
  linkHandler.handleLink(handled, ...[await resolver.resolveUrl(file), link.hash].map(decodeURIComponent));
  handled.click();
}

export function render({ model, el }) {
  const card = makeCard({ onAction, onInput });
  const drafts = draftsFor(model.get("record"));
  const unsent = new Map();
  let parts = [];
  let [awaiting, echoing, pausing] = [null, null, null];
  let usedSinceSave = false;
  let caughtUp = () => {};

  function onAction(action, key, answer) {
    if (awaiting !== null) return; // a second press must not answer the next question too
    usedSinceSave = true;
    awaiting = request(model, { action, key, answer }, () => {
      awaiting = null;
      card.tell(NO_ANSWER);
    });
  }

  function onInput(key, answer) {
    usedSinceSave = true;
    drafts.keep(key, answer);
    unsent.set(key, answer);
    [echoing, pausing].forEach(clearTimeout);
    pausing = setTimeout(sendDrafts, DRAFT_DELAY_MS);
    if (parts.find((part) => part.key === key).field.kind === "line")
      echoing = setTimeout(() => send(model, { action: "echo", key, answer }), ECHO_DELAY_MS);
  }

  function sendDrafts() {
    for (const [key, answer] of unsent) send(model, { action: "draft", key, answer });
    unsent.clear();
  }

  function show() {
    clearTimeout(awaiting);
    awaiting = null;
    const before = parts;
    parts = model.get("card").parts;
    card.show(model.get("card"));
    for (const key of new Set([...before, ...parts].map((part) => part.key))) {
      const field = parts.find((part) => part.key === key)?.field;
      const draft = drafts.get(key) ?? unsent.get(key);
      if (draft === undefined) continue;
      if (!field || field.locked || field.value === draft.trim()) {
        drafts.drop(key);
        unsent.delete(key);
      } else if (!before.some((part) => part.key === key)) card.type(key, draft);
    }
  }

  // The kernel takes our messages in order, so once it answers this one, the saved form is current.
  function beforeSave({ detail }) {
    if (!usedSinceSave) return;
    usedSinceSave = false;
    sendDrafts();
    detail.waitFor(new Promise((resolve) => {
      caughtUp = resolve;
      request(model, { action: "catch up", key: "", answer: "" }, resolve);
    }));
  }

  function onMessage(message) {
    if (message.caughtUp) caughtUp();
    else card.showEcho(message.key, message.answer, message.echo);
  }

  card.element.onkeydown = keepKeys;
  card.element.onclick = (event) => followLink(event, model.widget_manager.rendermime);
  card.element.addEventListener("focusout", ({ target, relatedTarget }) => {
    if (!target.closest("form")?.contains(relatedTarget)) sendDrafts();
  });
  el.append(card.element);
  model.on("change:card", show);
  model.on("msg:custom", onMessage);
  addEventListener("sr-save", beforeSave);
  show();
  return () => {
    removeEventListener("sr-save", beforeSave);
    model.off("change:card", show);
    model.off("msg:custom", onMessage);
    [awaiting, echoing, pausing].forEach(clearTimeout);
  };
}
