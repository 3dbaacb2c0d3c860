// Every use that the page makes of another library's private parts, as in private_api.py.
// tests/browser/test_demos.py has a test of each.

// anywidget gives a script two seconds to start. On a busy machine it may not, and the model then
// drops every message from the kernel, for good. So we pass them to the plain widget underneath.
export async function keepReceiving(model) {
  try {
    await model._handle_comm_msg({ content: { data: {} } });
  } catch {
    const plain = Object.getPrototypeOf(model.constructor).prototype;
    model.comm.on_msg(plain._handle_comm_msg.bind(model));
    model.comm.send({ method: "request_state" }, {});
  }
}

// JupyterLab signals that a save has started, but has no way to make it wait.
export function beforeSaving(context, prepare) {
  for (const name of ["save", "saveAs"]) {
    const save = context[name].bind(context);
    context[name] = async (...options) => {
      await prepare().catch(console.warn); // the student's work is saved whatever happens
      return save(...options);
    };
  }
}
