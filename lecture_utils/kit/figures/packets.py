"""What page/player.js is sent: a demo's description once, and then its backdrops and frames."""

import json
import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from ..text import format_value
from .recorder import GRAIN
from .runtime import FILE_FORMATS, Scene
from .stage import HEIGHT, WIDTH, Stage


@dataclass(frozen=True)
class Packets:
    """A frame, and the backdrop that it names. Each is JSON, compressed by zlib."""

    frame: bytes
    backdrop: bytes
    backdrop_name: str


_backdrops: WeakKeyDictionary[Stage, bytes] = WeakKeyDictionary()


def packets(scene: Scene) -> Packets:
    with scene.drawn() as (stage, readout):
        if stage not in _backdrops:
            _backdrops[stage] = _pack(stage.record_backdrop())
        backdrop, layers = _backdrops[stage], stage.record()
        handles = stage.handles(scene.demo.controls)
        frame = scene.frame_of(stage, readout)
    content = {
        "settings": scene.settings,
        "backdrop": _name(backdrop),
        "layers": layers,
        "handles": handles,
        "numbers": frame.numbers,
        "note": frame.note,
        "code": scene.code(),
    }
    return Packets(_pack(content), backdrop, _name(backdrop))


def describe(scene: Scene) -> dict[str, Any]:
    """The controls and presets of a demo that opens at this scene."""
    demo = scene.demo
    presets = {name: Scene(demo, values).settings for name, values in demo.presets.items()}
    controls = []
    for name, control in demo.controls.items():
        values = list(control.values)
        if control.kind == "slider":  # a value between steps becomes a step
            values = sorted({*values, scene.settings[name], *(p[name] for p in presets.values())})
        controls.append(
            {
                "name": name,
                "kind": control.kind,
                "label": control.label,
                "values": values,
                "texts": [format_value(value) for value in values],
                "plays": control.plays,
            }
        )
    return {
        "summary": demo.summary,
        "controls": controls,
        "opening": dict(scene.settings),
        "presets": list(presets.items()),
        "size": [WIDTH, HEIGHT],
        "grain": GRAIN,
        "formats": FILE_FORMATS,
        # A line of code can only name a demo that its reader has too.
        "shareable": bool(demo.predictions),
    }


def _pack(content: dict[str, Any]) -> bytes:
    text = json.dumps(content, separators=(",", ":"), default=vars, allow_nan=False)
    return zlib.compress(text.encode(), 4)


@lru_cache(maxsize=16)
def _name(backdrop: bytes) -> str:
    return f"{zlib.crc32(backdrop):08x}{len(backdrop):x}"
