// What every widget's script uses.

export { button, make, write } from "../page/dom.js";

const PATIENCE_MS = 4000;
export const NO_ANSWER =
  "The kernel is not answering. If no cell is running, choose Run ▸ Run All Cells.";

// Plain keys belong to our controls, not to JupyterLab's one-letter shortcuts. Esc leaves them.
export function keepKeys(event) {
  if (event.key === "Escape") event.target.closest(".jp-Cell")?.focus();
  const forJupyter =
    event.ctrlKey || event.metaKey || event.altKey || event.key === "Escape" ||
    (event.shiftKey && event.key === "Enter");
  if (!forJupyter) event.stopPropagation();
}

// Sending throws once the kernel is gone.
export function send(model, content, onFailure = () => {}) {
  try {
    model.send(content);
  } catch {
    onFailure();
  }
}

// Sends a request, and returns the timer to clear when its answer comes.
export function request(model, content, onSilence) {
  const timer = setTimeout(onSilence, PATIENCE_MS);
  send(model, content, onSilence);
  return timer;
}
