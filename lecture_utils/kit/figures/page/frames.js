// The frames that a page holds, and the ones that it would like next.

const MOST_FRAMES = 600;
const MOST_AHEAD = 150;

export function makeFrames(controls) {
  const held = new Map();
  const keyOf = (settings) => JSON.stringify(controls.map(({ name }) => settings[name]));

  // A track lists settings stop by stop: { settings: { slider: [values] } }.
  function stopsOf({ settings: columns }, here) {
    const names = Object.keys(columns);
    const lead = columns[names[0]];
    const gaps = lead.map((value) => Math.abs(value - here[names[0]]));
    const at = gaps.indexOf(Math.min(...gaps));
    return lead.map((_, stop) => ({
      change: Object.fromEntries(names.map((name) => [name, columns[name][stop]])),
      distance: (stop - at) ** 2,
    }));
  }

  return {
    get: (settings) => held.get(keyOf(settings)),
    clear: () => held.clear(),
    keep(frame) {
      held.set(keyOf(frame.settings), frame);
      if (held.size > MOST_FRAMES) held.delete(held.keys().next().value);
    },
    // The changes to `here` along one track, or across two, that are not held, nearest first.
    missing(tracks, here) {
      if (!tracks.length) return [];
      const closest = (stops) => stops.sort((one, other) => one.distance - other.distance).slice(0, MOST_AHEAD);
      const [along, across] = tracks.map((track) => closest(stopsOf(track, here)));
      const pair = (one) =>
        across.slice(0, 15).map((other) => ({
          change: { ...one.change, ...other.change },
          distance: one.distance + other.distance,
        }));
      const stops = across ? closest(along.slice(0, 15).flatMap(pair)) : along;
      return stops.map(({ change }) => change).filter((change) => !held.has(keyOf({ ...here, ...change })));
    },
  };
}
