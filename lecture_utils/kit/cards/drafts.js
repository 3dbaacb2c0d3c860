// What has been typed in a card but is not yet in the record. The browser holds it meanwhile, so
// that neither a reload nor a dead kernel loses it. `owner` is from card.py.

export function draftsOf(owner) {
  const name = `stats-review drafts ${owner}`;

  function all() {
    try {
      return JSON.parse(localStorage.getItem(name)) ?? {};
    } catch {
      return {}; // the browser allows no storage
    }
  }

  function keep(key, text) {
    const held = JSON.stringify({ ...all(), [key]: text });
    try {
      if (owner && held !== "{}") localStorage.setItem(name, held);
      else localStorage.removeItem(name);
    } catch {
      // The kernel still gets the draft.
    }
  }

  return { all, keep, get: (key) => all()[key], drop: (key) => keep(key, undefined) };
}
