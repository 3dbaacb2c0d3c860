// The page's half of scripted.py. A widget's modules arrive as text, with no server to import
// them from, so each gets an address of its own and its imports are pointed at the others'.

const IMPORT = /\bfrom "(\.[^"]+)";/g;

// Shared by all the page's widgets, so that the browser loads each module once.
const addresses = (globalThis.statsReviewModules ??= new Map());

function addressOf(path, sources) {
  const linked = sources[path].replace(IMPORT, (_, relative) => {
    const imported = new URL(relative, `file:///${path}`).pathname.slice(1);
    return `from "${addressOf(imported, sources)}";`;
  });
  if (!addresses.has(linked))
    addresses.set(linked, URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
  return addresses.get(linked);
}

// anywidget gives a script two seconds to start. On a busy machine it may not, and the model then
// drops every message from the kernel, for good. So we pass them to the plain widget underneath.
async function cureDeafness(proxy) {
  const model = await proxy.widget_manager.get_model(proxy.get("_name"));
  try {
    await model._handle_comm_msg({ content: { data: {} } });
  } catch {
    const plain = Object.getPrototypeOf(model.constructor).prototype;
    model.comm.on_msg(plain._handle_comm_msg.bind(model));
    model.comm.send({ method: "request_state" }, {});
  }
}

async function render({ model, el }) {
  cureDeafness(model).catch(console.warn);
  const script = await import(addressOf(model.get("_entry"), model.get("_sources")));
  return script.render({ model, el });
}

export default { render };
