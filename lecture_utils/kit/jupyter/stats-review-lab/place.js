// JupyterLab's Run All goes to the last cell, and outputs change height as they are replaced.

const READER_MOVES = ["wheel", "pointerdown", "keydown"];

// Holds the top cell on screen where it is, until `run` ends or the reader moves.
// A run that fails ends at its error instead.
export function keepPlace(notebook, run) {
  const box = notebook.outerNode;
  const offset = (cell) => cell.node.getBoundingClientRect().top - box.getBoundingClientRect().top;
  const top = notebook.widgets.find((cell) => cell.node.offsetHeight && offset(cell) + cell.node.offsetHeight > 0);
  if (!top) return;
  const place = offset(top);
  const holding = new AbortController();
  const { signal } = holding;

  function hold() {
    if (signal.aborted || top.isDisposed) return;
    box.scrollTop += offset(top) - place;
    requestAnimationFrame(hold);
  }

  notebook.activeCellIndex = notebook.widgets.indexOf(top);
  // This takes the place of the scroll to the last cell, which has only been asked for.
  notebook.scrollToItem(notebook.activeCellIndex).catch(() => {});
  requestAnimationFrame(hold);
  for (const type of READER_MOVES) notebook.node.addEventListener(type, () => holding.abort(), { signal, capture: true });

  run.catch(() => false).then((succeeded) => {
    const failed = notebook.widgets.findIndex((cell) =>
      cell.model.outputs?.toJSON().some((output) => output.output_type === "error"),
    );
    const stayed = !signal.aborted;
    holding.abort();
    if (stayed && succeeded === false && failed >= 0) notebook.scrollToItem((notebook.activeCellIndex = failed));
  });
}
