// The page's half of demo_view.py: a player whose frames come from the kernel.

import { unpack } from "./page/painter.js";
import { makePlayer } from "./page/player.js";
import { NO_ANSWER, button, keepKeys, make, request, send, write } from "../jupyter/shared.js";

const MOST_BACKDROPS = 24;
const LEFT_MS = 1500; // a picture that holds still this long is the one to save

function download(name, bytes) {
  const link = make("a", { download: name, href: URL.createObjectURL(new Blob([bytes])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function makeSharing(formats, code, save) {
  const copy = button("Copy", async () => {
    getSelection().selectAllChildren(code);
    await navigator.clipboard?.writeText(code.textContent);
  });
  const saves = formats.map((format) => button(`Save ${format.toUpperCase()}`, () => save(format)));
  const panel = make("div", { class: "sr-row sr-sharing", hidden: "" }, code, code && copy, ...saves);
  const toggle = button("Share", () => {
    panel.hidden = !panel.hidden;
    toggle.setAttribute("aria-expanded", !panel.hidden);
  });
  toggle.setAttribute("aria-expanded", false);
  return [toggle, panel];
}

// Returns the player, which is on the page, with a `close` that also lets go of the model.
export async function play(model, el, onShown = () => {}) {
  const spec = model.get("spec");
  const backdrops = new Map();
  let awaited = null;
  let leaving = null;

  // `backdrop` names the last buffer, if that is a backdrop and not a frame.
  async function unpackAll({ backdrop }, buffers) {
    if (backdrop) backdrops.set(backdrop, unpack(buffers.at(-1)));
    if (backdrops.size > MOST_BACKDROPS) backdrops.delete(backdrops.keys().next().value);
    const frames = await Promise.all((backdrop ? buffers.slice(0, -1) : buffers).map(unpack));
    for (const frame of frames) frame.backdrop = await backdrops.get(frame.backdrop);
    return frames.filter((frame) => frame.backdrop);
  }

  async function onMessage(message, buffers) {
    if (message.download) return download(message.download, buffers[0]);
    if (message.outdated) return player.forget();
    const frames = await unpackAll(message, buffers);
    if (message.answers && message.answers === awaited?.serial)
      awaited.answer(message.error ? new Error(message.error) : frames[0]);
    else if (message.error) player.tell(message.error);
    else frames.forEach(player.keep);
  }

  function fetch(settings, ahead) {
    return new Promise((resolve) => {
      const serial = Math.random(); // every view of the model hears every answer
      const content = { settings, ahead, serial, backdrops: [...backdrops.keys()] };
      const timer = request(model, content, () => resolve(new Error(NO_ANSWER)));
      const answer = (frame) => {
        clearTimeout(timer);
        resolve(frame);
        if (!(frame instanceof Error)) player.keep(frame); // even if we had given up on it
      };
      awaited = { serial, answer };
    });
  }

  function leave() {
    if (leaving === null) return;
    clearTimeout(leaving);
    leaving = null;
    send(model, { settings: player.settings(), left: true });
  }

  let opened = false;
  const code = spec.shareable ? make("code") : null;
  const player = makePlayer(spec, {
    fetch,
    offer: (settings, ahead) => ahead.length && send(model, { settings, ahead }),
    shown(frame) {
      if (code) write(code, frame.code);
      clearTimeout(leaving);
      if (opened) leaving = setTimeout(leave, LEFT_MS);
      onShown(frame);
    },
  });
  const save = (format) => send(model, { settings: player.settings(), save: format }, () => player.tell(NO_ANSWER));
  const [share, sharing] = makeSharing(spec.formats, code, save);
  player.tools.append(share);
  player.element.querySelector("figure").before(sharing);
  player.element.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey) leave(); // Ctrl+S may follow
    keepKeys(event);
  };

  const opening = model.get("opening");
  (await unpackAll(opening, opening.buffers)).forEach(player.keep);
  player.start();
  opened = true;
  el.append(player.element);
  model.on("msg:custom", onMessage);
  return {
    ...player,
    close() {
      model.off("msg:custom", onMessage);
      clearTimeout(leaving);
      player.close();
    },
  };
}

export async function render({ model, el }) {
  return (await play(model, el)).close;
}
