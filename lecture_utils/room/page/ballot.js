// The controls for one round of voting: a button for each option, or a number.

import { button, make } from "../../kit/page/dom.js";

export const numeral = (number) => String(Number(number.toPrecision(4))).replace("-", "−");

// Returns the element, and a function that makes it show the vote that the room holds.
export function makeBallot(question, vote) {
  return (question.options.length ? makeChoice : makeNumber)(question, vote);
}

function makeChoice({ options }, vote) {
  const buttons = options.map((text, at) => button(`${String.fromCharCode(65 + at)}.  ${text}`, () => vote(at)));
  return {
    element: make("div", { class: "sr-options", role: "group", "aria-labelledby": "question" }, ...buttons),
    show: (mine) => buttons.forEach((option, at) => option.setAttribute("aria-pressed", at === mine)),
  };
}

function makeNumber({ scale: [low, high] }, vote) {
  const field = make("input", { type: "text", maxlength: 24, autocomplete: "off", enterkeyhint: "send" });
  const slider = make("input", {
    type: "range",
    min: low,
    max: high,
    step: 10 ** Math.floor(Math.log10((high - low) / 20)),
    "aria-label": "Slide to your guess",
    oninput: () => (field.value = numeral(slider.valueAsNumber)),
  });
  slider.value = low; // the middle would be a suggestion
  const label = make("label", {}, `Your guess, from ${numeral(low)} to ${numeral(high)}`, field);
  const onsubmit = (event) => {
    event.preventDefault();
    vote(field.value);
  };
  const submit = make("button", { type: "submit" }, "Vote");
  let shown = null;
  return {
    element: make("form", { class: "sr-number", onsubmit }, label, submit, slider),
    show(mine) {
      if (mine === null || mine === shown) return;
      slider.value = shown = mine;
      field.value ||= numeral(mine);
    },
  };
}
