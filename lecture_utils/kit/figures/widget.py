"""The live demo: the page asks for settings, and the kernel answers with a frame."""

import asyncio
from collections.abc import Callable
from copy import copy
from typing import Any

import traitlets

from ..jupyter.page import after_next_cell, show, still_replacer
from ..jupyter.scripted import Scripted, styles
from .ahead import send_ahead, stop_sending
from .formulas import FormulaError
from .packets import describe, packets
from .runtime import Demo, Scene
from .still import still


class DemoView(Scripted):
    script = "kit/figures/widget.js"
    _css = styles("kit/page/widgets.css", "kit/figures/page/player.css")
    spec = traitlets.Dict().tag(sync=True)
    opening = traitlets.Dict().tag(sync=True)

    def __init__(self, scene: Scene, **traits: Any) -> None:
        self.scene = scene
        self.replace_still: Callable[..., None] | None = None
        self.still_title = ""
        # Drawn before anything is displayed, so that a broken first frame fails its cell.
        first = packets(scene)
        opening = {"backdrop": first.backdrop_name, "buffers": [first.frame, first.backdrop]}
        super().__init__(spec=describe(scene), opening=opening, **traits)
        self.on_msg(type(self)._answer)

    def close(self) -> None:
        if self.comm is not None:
            self.scene.close()
        super().close()

    def _answer(self, request: dict[str, Any], _buffers: Any) -> None:
        if request.get("left"):
            self.keep_as_still(request["settings"])
            return
        stop_sending()
        try:
            self.scene.move(request["settings"])
            if file_format := request.get("save"):
                name = f"{self.scene.demo.name}.{file_format}"
                self.send({"download": name}, [self.scene.export(file_format)])
            if "serial" in request:
                self._send_frame(request["serial"], request["backdrops"])
        except Exception as error:  # anything raised from here would reach only the server's log
            kind = "" if isinstance(error, FormulaError) else f"{type(error).__name__}: "
            self.send({"answers": request.get("serial"), "error": f"{kind}{error}"})
            return
        if self.scene.formulas:  # a cell may change a name that one of them uses
            after_next_cell(self._outdate)
        if changes := request.get("ahead"):
            send_ahead(self.scene, changes, lambda frames: self.send({}, frames))

    def _send_frame(self, serial: float, held_backdrops: list[str]) -> None:
        sent = packets(self.scene)
        if sent.backdrop_name in held_backdrops:
            self.send({"answers": serial}, [sent.frame])
        else:
            message = {"answers": serial, "backdrop": sent.backdrop_name}
            self.send(message, [sent.frame, sent.backdrop])

    def keep_as_still(self, settings: dict[str, Any]) -> None:
        self.scene.move(settings)
        scene, replace = copy(self.scene), self.replace_still

        def paint() -> None:
            data = still(scene, self.still_title)
            if replace and scene.settings == self.scene.settings:
                replace(*data)

        if replace:
            # Encoding takes as long as twenty frames. A task keeps the request's context.
            self._painting = asyncio.ensure_future(asyncio.to_thread(paint))

    def _outdate(self) -> None:
        self.send({"outdated": True})


def explore(demo: Demo, /, **values: Any) -> None:
    """Show a live demo. Keywords set its controls, or pass in the notebook's own formula."""
    view = DemoView(Scene(demo, values))
    show(view, *still(view.scene))
    view.replace_still = still_replacer()
