// The button that a notebook offers until this kernel has run the cells that it opened with.

const LOOK = `
.jp-NotebookPanel > .sr-live {
  position: absolute; z-index: 10; bottom: 18px; left: 50%; translate: -50%;
  padding: 10px 26px; border: 2px solid #fff; border-radius: 24px;
  background: #0072b2; color: #fff; box-shadow: 0 2px 10px #0006;
  font: 600 16px var(--jp-ui-font-family); white-space: nowrap; cursor: pointer;
}
.sr-live:focus-visible { outline: 2px solid var(--jp-ui-font-color0); }
button.sr-live[aria-disabled="true"] { background: #555; cursor: progress; }
@media print { .sr-live { display: none; } }`;
document.head.append(Object.assign(document.createElement("style"), { textContent: LOOK }));

export function makeLiveButton(codeCells) {
  const buttons = []; // one for each view of the notebook
  let unrun = new Set();
  let running = 0;

  function update() {
    const live = !codeCells().some((cell) => unrun.has(cell));
    for (const button of buttons) {
      button.hidden = live;
      button.ariaDisabled = String(running > 0);
      button.textContent = running ? "Running…" : "Make live";
    }
  }

  return {
    addTo(panel, runAll) {
      const button = document.createElement("button");
      button.className = "sr-live";
      button.title = "Run every cell, so that the pictures move and the questions take answers";
      button.onclick = () => running || runAll();
      buttons.push(button);
      panel.node.append(button);
      update();
    },
    reset() {
      unrun = new Set(codeCells());
      update();
    },
    async during(cell, cellRun) {
      if (!running++) update();
      try {
        const ran = await cellRun;
        if (ran) unrun.delete(cell);
        return ran;
      } finally {
        if (!--running) update();
      }
    },
  };
}
