// For data_view.py. Without this, ↓ in an ipywidgets dropdown would move to the next cell.

import { keepKeys } from "../../kit/jupyter/shared.js";

export function render() {
  const onKey = (event) => event.target.closest(".sr-pickers") && keepKeys(event);
  document.body.addEventListener("keydown", onKey);
  return () => document.body.removeEventListener("keydown", onKey);
}
