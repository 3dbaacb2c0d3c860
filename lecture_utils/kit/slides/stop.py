"""A stop of the class: a demo for a projector, under its question."""

import asyncio
from typing import Any

import traitlets

from ..cards.prediction_card import question_text
from ..figures.runtime import Demo, Scene
from ..figures.still import still
from ..figures.widget import DemoView
from ..jupyter.page import show
from ..jupyter.scripted import styles
from ..text import format_value
from .room_client import ask_room, poll

_USUAL_MINUTES = 3


class StopView(DemoView):
    script = "kit/slides/stop.js"
    _css = DemoView._css + styles(
        "kit/slides/projected.css", "kit/slides/deck.css", "kit/slides/tally.css"
    )
    question = traitlets.Dict().tag(sync=True)

    def _answer(self, request: dict[str, Any], buffers: Any) -> None:
        if "room" in request:
            self._relaying = asyncio.ensure_future(self._relay(request))
        else:
            super()._answer(request, buffers)

    async def _relay(self, request: dict[str, Any]) -> None:
        # On a thread, so that a room that hangs holds up no slider.
        report = await asyncio.to_thread(ask_room, request["room"])
        self.send({"relayed": request["serial"], "report": report})


def present(demo: Demo, preset: str | None = None, /, **values: Any) -> None:
    """Show a demo for a projector, under the question that one of its presets answers.

    Keywords set its controls. `minutes` is the stop's share of the plan.
    """
    taken = isinstance(demo, Demo) and "minutes" in demo.controls | demo.stage_parameters
    minutes = _USUAL_MINUTES if taken else values.pop("minutes", _USUAL_MINUTES)
    if not isinstance(minutes, int | float) or not 0 < minutes < 1000:
        raise ValueError(f"minutes must be a positive number below 1000, not {minutes!r}.")
    scene = Scene(demo, values)
    prediction = demo.prediction(preset)
    asked, answer = poll(demo, prediction)
    question = {
        "text": question_text(prediction),
        "preset": prediction.preset,
        "answer": format_value(answer["truth"]),
        "name": demo.name,
        "minutes": minutes,
        "poll": asked,
        "reveal": answer,
    }
    show(StopView(scene, question=question), *still(scene, question_text(prediction)))
