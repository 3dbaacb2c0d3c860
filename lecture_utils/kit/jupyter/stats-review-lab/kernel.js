// One notebook's line to page.py in its kernel.

const POLL_MS = 100;
const OUR_IMPORT = /^from lecture_utils import [\w, ]+$/gm;
const STOPPED = ["restarting", "autorestarting", "terminating", "dead"];

// `onStopped` is called whenever the kernel loses what the cells have done.
export function makeKernelLink(context, onStopped) {
  const { sessionContext } = context;
  const current = () => sessionContext.session?.kernel;
  let answered = false; // whether this kernel has yet run anything for us
  let batch = null;

  function stopped() {
    answered = false;
    onStopped();
  }
  sessionContext.kernelChanged.connect(stopped);
  sessionContext.statusChanged.connect((_, status) => STOPPED.includes(status) && stopped());

  // Resolves to the kernel's reply, or to null if it has gone. The notebook's names are untouched.
  async function evaluate(expression) {
    const request = { code: "", silent: true, stop_on_error: false, user_expressions: { expression } };
    try {
      return (await current().requestExecute(request).done).content;
    } catch {
      return null;
    }
  }
  const call = (text) => evaluate(`__import__("importlib").import_module("lecture_utils.kit.jupyter.page").${text}`);

  async function start(dialogs) {
    await context.ready;
    await sessionContext.initialize();
    const changing = () =>
      sessionContext.isTerminating || sessionContext.isRestarting || !(current() || sessionContext.hasNoKernel);
    while (changing() && !context.isDisposed) await new Promise((done) => setTimeout(done, POLL_MS));
    if (current()?.status === "dead") await sessionContext.shutdown();
    if (sessionContext.hasNoKernel && (await sessionContext.startKernel())) await dialogs?.selectKernel(sessionContext);
  }

  async function prepare(dialogs) {
    await null; // by when the other cells of a Run All have joined the batch
    if (!answered) await start(dialogs).catch(console.warn);
    const told = call(`allow_waiting(${batch.size > 1 ? "True" : "False"})`);
    answered ||= Boolean(await told);
    batch = null;
    return answered;
  }

  return {
    call,
    // Resolves to whether there is a kernel to run a cell, once there is. Cells keep their order.
    beforeCell(dialogs) {
      batch ??= { size: 0, prepared: prepare(dialogs) };
      batch.size++;
      return batch.prepared;
    },
    // Importing takes half of a Run All, so it is done while the reader finds their place. The
    // notebook's folder is kept off the path: opening a file must not run the files beside it.
    warmUp(cells) {
      const imports = cells.flatMap((cell) => cell.sharedModel.getSource().match(OUR_IMPORT) ?? []);
      const code = `
import sys
path, sys.path = sys.path, [folder for folder in sys.path if folder]
try:
    ${["import lecture_utils.authoring", ...imports].join("; ")}
finally:
    sys.path = path`;
      evaluate(`exec(${JSON.stringify(code)}, {})`);
    },
  };
}
