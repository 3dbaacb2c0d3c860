// What has been typed in a card but is not yet in the record. The browser holds it meanwhile, so
// that neither a reload nor a dead kernel loses it.

export const pageConfig = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

// A hub's users share a browser's storage, but each has a server at a path of their own.
const prefix = (server) => `stats-review drafts ${server} `;
const HERE = prefix(pageConfig.baseUrl);

function read(name) {
  try {
    return JSON.parse(localStorage.getItem(name)) ?? {};
  } catch {
    return {}; // the browser allows no storage
  }
}

function write(name, drafts) {
  const held = JSON.stringify(drafts);
  try {
    if (held === "{}") localStorage.removeItem(name);
    else localStorage.setItem(name, held);
  } catch {
    // The kernel still gets the draft.
  }
}

// `record` is the path of the progress file, or "" if the student keeps none.
export function draftsFor(record) {
  const name = HERE + record;
  const keep = (key, text) => record && write(name, { ...read(name), [key]: text });
  return { keep, get: (key) => read(name)[key], drop: (key) => keep(key, undefined) };
}

// Those typed under another server's path.
export function draftsLeftAt(server) {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix(server)));
  return {
    any: names.length > 0,
    drop: () => names.forEach((name) => localStorage.removeItem(name)),
    copyHere() {
      for (const name of names) {
        const here = HERE + name.slice(prefix(server).length);
        write(here, { ...read(name), ...read(here) });
      }
    },
  };
}
