// The page's half of card.py. A card has a title, parts, and perhaps a badge, a note and a menu
// of topics. A part has a key, a question and actions, of which Enter presses the first. It may have:
//   field    kind (line, text, radio or checkbox), label, value; options, placeholder, echo, locked
//   spent    actions with nothing more to give
//   reply    with its status, and `judged`, the answer that it is about
//   help     hints and the solution
//   line     a number line with the guess and the truth
// Questions, options, echoes, replies and help are HTML, in which the kernel has escaped all typing.

import { NO_ANSWER, button, keepKeys, make, request, send } from "../jupyter/shared.js";

const ECHO_DELAY_MS = 60;

function rich(className, markup = "", properties = {}) {
  const element = make("div", { class: `sr-rich ${className}`, ...properties });
  fill(element, markup);
  return element;
}

// Left alone if unchanged, or a screen reader would say it again.
function fill(element, markup = "") {
  if (element.markup !== markup) element.innerHTML = element.markup = markup;
}

function numberLine({ ends, guess, truth }) {
  const pin = (kind, [position, text], words) =>
    make("span", { class: `sr-pin sr-pin-${kind}`, style: `left: ${100 * position}%` }, `${words} ${text}`);
  return make(
    "div",
    { class: "sr-line", role: "img", "aria-label": `Your guess ${guess[1]}, the truth ${truth[1]}` },
    make("span", { class: "sr-low" }, ends[0]),
    make("span", { class: "sr-high" }, ends[1]),
    pin("guess", guess, "you"),
    pin("truth", truth, "truth"),
  );
}

function typedField({ kind, label, placeholder = "" }) {
  const asTyped = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: false };
  const input = kind === "text"
    ? make("textarea", { rows: 4 })
    : make("input", { type: "text", placeholder, ...asTyped });
  return {
    element: make("label", { class: `sr-typed sr-typed-${kind}` }, make("span", {}, label), input),
    inputs: [input],
    read: () => input.value,
    write: (value) => (input.value = value),
  };
}

function pickedField({ kind, label, options }) {
  const inputs = options.map(([value]) => make("input", { type: kind, name: "answer", value }));
  const labels = options.map(([value, markup], index) =>
    make("label", {}, inputs[index], kind === "radio" && make("b", {}, `${value}.`), rich("", markup)));
  const role = kind === "radio" ? "radiogroup" : "group";
  return {
    element: make("div", { class: "sr-options", role, "aria-label": label }, ...labels),
    inputs,
    read: () => inputs.filter((input) => input.checked).map((input) => input.value).join(" "),
    write: (value) => inputs.forEach((input) => (input.checked = value.split(" ").includes(input.value))),
  };
}

// `act` expects a new card in return; `mention` expects nothing.
function partView(first, act, mention) {
  let part = { field: {} };
  let echoTimer = null;
  const field = first.field && (first.field.options ? pickedField : typedField)(first.field);
  const answer = () => field?.read() ?? "";
  const question = rich("sr-ask", first.question, { tabindex: -1 });
  for (const input of field?.inputs ?? []) input.setAttribute("aria-description", question.textContent);
  const buttons = make("div", { class: "sr-row" });
  const echo = first.field?.kind === "line" && rich("sr-echo");
  const reply = rich("sr-reply", "", { role: "status", tabindex: -1 });
  const figure = make("div");
  const help = rich("sr-help", "", { "aria-live": "polite" });
  const markStale = () =>
    reply.classList.toggle("sr-outdated", typeof part.judged === "string" && part.judged !== answer().trim());

  const element = make("form", { class: "sr-part" }, question,
    make("div", { class: "sr-answering" }, field?.element, buttons), echo, reply, figure, help);
  element.onsubmit = (event) => event.preventDefault();
  element.oninput = () => {
    markStale();
    clearTimeout(echoTimer);
    if (echo) echoTimer = setTimeout(() => mention("echo", first.key, answer()), ECHO_DELAY_MS);
  };
  element.addEventListener("focusout", ({ relatedTarget }) => {
    if (field && !element.contains(relatedTarget) && answer().trim() !== part.field.value)
      mention("draft", first.key, answer());
  });

  function showButtons({ actions, spent = [] }) {
    if (`${actions}` !== `${part.actions}`) {
      buttons.replaceChildren(...actions.map((action) => button(action, () => act(action, first.key, answer()))));
      if (actions.length && (field || actions.length === 1)) buttons.firstChild.type = "submit";
    }
    // Not `disabled`, which would drop a keyboard user's place.
    for (const each of buttons.children) each.setAttribute("aria-disabled", spent.includes(each.textContent));
  }

  function update(next) {
    const wasInside = element.contains(document.activeElement);
    showButtons(next);
    if (field) {
      const typing = field.inputs.includes(document.activeElement) && !next.field.locked;
      if (next.field.value !== part.field.value && !typing) field.write(next.field.value);
      for (const input of field.inputs) input.disabled = Boolean(next.field.locked);
      if (echo && answer().trim() === next.field.value) fill(echo, next.field.locked ? "" : next.field.echo);
    }
    part = next;
    fill(reply, part.reply);
    reply.dataset.status = part.status ?? "";
    figure.replaceChildren(...(part.line ? [numberLine(part.line)] : []));
    fill(help, part.help);
    markStale();
    const focused = document.activeElement;
    if (wasInside && (focused.disabled || !element.contains(focused)))
      (part.field?.locked ? question : field?.inputs[0] ?? question).focus();
  }

  function showEcho(message) {
    if (message.answer === answer() && !part.field.locked) fill(echo, message.echo);
  }

  return { element, question, update, showEcho };
}

export function render({ model, el }) {
  const title = make("b");
  const badge = make("span", { class: "sr-badge" });
  const menu = make("select", { onchange: () => act("Topic", "", menu.value) });
  const chooser = make("label", { class: "sr-control" }, make("span", {}, "Problem type"), menu);
  const body = make("div");
  const note = make("p", { class: "sr-note", role: "alert" });
  const views = new Map();
  let timer = null;

  function act(action, key, answer) {
    if (timer !== null) return; // a double click must not answer the next question too
    timer = request(model, { action, key, answer }, () => {
      timer = null;
      note.textContent = NO_ANSWER;
    });
  }

  const mention = (action, key, answer) => send(model, { action, key, answer });

  function showParts(parts) {
    const wasInside = body.contains(document.activeElement);
    for (const [key, view] of views) {
      if (parts.some((part) => part.key === key)) continue;
      views.delete(key);
      view.element.remove();
    }
    parts.forEach((part, position) => {
      if (!views.has(part.key)) {
        views.set(part.key, partView(part, act, mention));
        body.insertBefore(views.get(part.key).element, body.children[position] ?? null);
      }
      views.get(part.key).update(part);
    });
    // The focused element has just been replaced; keep a keyboard user's place.
    if (wasInside && !body.contains(document.activeElement)) views.get(parts[0].key).question.focus();
  }

  function show() {
    clearTimeout(timer);
    timer = null;
    const card = model.get("card");
    title.textContent = card.title;
    badge.textContent = card.badge ?? "";
    note.textContent = card.note;
    chooser.hidden = !card.topics;
    if (card.topics && !menu.length) menu.append(...card.topics.map((topic) => make("option", {}, topic)));
    menu.value = card.topic;
    showParts(card.parts);
  }

  const showEcho = (message) => views.get(message.key)?.showEcho(message);

  const heading = make("div", { class: "sr-row sr-heading" }, title, chooser, badge);
  el.append(make("div", { class: "sr-widget sr-card", onkeydown: keepKeys }, heading, body, note));
  show();
  model.on("change:card", show);
  model.on("msg:custom", showEcho);
  return () => {
    model.off("change:card", show);
    model.off("msg:custom", showEcho);
    clearTimeout(timer);
  };
}
