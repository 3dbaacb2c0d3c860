// The page's half of stop_view.py: a stop in the notebook, which deck.js can borrow.

import { addStop, present } from "./deck.js";
import { play } from "../figures/widget.js";
import { button, make } from "../jupyter/shared.js";

export async function render({ model, el }) {
  const question = model.get("question");
  const answer = make("b", { class: "sr-answer" }, `→ ${question.answer}`);
  const { presets, opening } = model.get("spec");
  const asked = new Map(presets).get(question.preset);
  // The Markdown cell above holds the title and the formula.
  const above = (selector) =>
    el.closest(".jp-Cell")?.previousElementSibling?.querySelectorAll(`.jp-MarkdownOutput ${selector}`) ?? [];
  const stop = {
    model,
    home: el,
    question,
    key: question.poll.key,
    opening,
    asked,
    title: () => above(":is(h1, h2, h3)")[0]?.textContent.replace(/¶$/, "") ?? question.name,
    formula: () => above("mjx-container[display]")[0]?.cloneNode(true),
  };
  stop.player = await play(model, el, (frame) => {
    stop.frame = frame;
    const revealed = Object.keys(asked).every((name) => asked[name] === frame.settings[name]);
    answer.style.visibility = revealed ? "visible" : "hidden";
  });
  const { element, tools } = stop.player;
  const reveal = stop.player.presets.find(({ name }) => name === question.preset).element;
  reveal.textContent = "Show the answer";
  reveal.classList.add("sr-reveal");
  reveal.parentElement.prepend(reveal);
  tools.append(button("Present from here", () => present(stop)));
  element.classList.add("sr-projected");
  element.prepend(make("p", { class: "sr-question" }, `${question.text} `, answer));
  const remove = addStop(stop);
  return () => {
    remove();
    stop.player.close();
  };
}
