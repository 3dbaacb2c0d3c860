// The demo on a phone: the notebook's player, with frames from addresses that never change
// their content (frames.py).

import { make } from "../../kit/page/dom.js";
import { unpack } from "../../kit/figures/page/painter.js";
import { makePlayer } from "../../kit/figures/page/player.js";
import { PHONE } from "./link.js";

const MOST_BACKDROPS = 24;
const PATIENCE_MS = 15000;

// The nearest listed values: the lecturer may have opened the demo between two of them.
function listed({ controls }, settings) {
  const nearest = (values, wanted) =>
    values.reduce((best, value) => (Math.abs(value - wanted) < Math.abs(best - wanted) ? value : best));
  const chosen = ({ name, values }) => (values.includes(settings[name]) ? settings[name] : nearest(values, settings[name]));
  return Object.fromEntries(controls.map((control) => [control.name, chosen(control)]));
}

export function makeLive(demo, opening) {
  const element = make("div", {}, make("p", {}, "Fetching the demo…"));
  const backdrops = new Map();
  let player = null;
  let spec = null;
  let closed = false;

  // Waits out a busy room or a lost network, for as long as the demo is on the page.
  async function get(path, read) {
    for (let tries = 0; !closed; tries++) {
      const options = { headers: { "X-Phone": PHONE }, signal: AbortSignal.timeout(PATIENCE_MS) };
      const response = await fetch(new URL(`../../demos/${demo}/${path}`, import.meta.url), options).catch(() => null);
      if (response?.status === 500 && player) break;
      const content = response?.ok && (await read(response).catch(() => null));
      if (content) return content;
      await new Promise((done) => setTimeout(done, Math.min(tries + 1, 8) * (150 + 300 * Math.random())));
    }
    throw new Error("The room cannot draw these settings.");
  }

  async function fetchFrame(settings) {
    const place = (controls) => controls.map(({ name, values }) => values.indexOf(settings[name])).join(".");
    const packet = (path) => get(path, async (response) => unpack(await response.arrayBuffer()));
    const frame = await packet(`frame@${place(spec.controls)}`);
    const stage = place(spec.controls.filter(({ name }) => spec.fixed.includes(name)));
    if (!backdrops.has(stage)) backdrops.set(stage, await packet(`backdrop@${stage}`));
    if (backdrops.size > MOST_BACKDROPS) backdrops.delete(backdrops.keys().next().value);
    return { ...frame, backdrop: backdrops.get(stage) };
  }

  async function start() {
    spec = await get("spec", (response) => response.json());
    if (closed) return;
    // Nothing is fetched ahead: one painter serves the whole hall.
    player = makePlayer({ ...spec, opening: listed(spec, opening) }, { fetch: fetchFrame, offer() {} });
    element.replaceChildren(player.element);
    player.start();
  }
  start().catch(() => {}); // only when closed

  return {
    element,
    move(settings) {
      opening = settings;
      player?.move(listed(spec, settings));
    },
    close() {
      closed = true;
      player?.close();
      element.remove();
    },
  };
}
