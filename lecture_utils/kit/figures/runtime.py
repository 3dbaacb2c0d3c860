"""A demo: controls, a stage and a `draw`, turned into frames without any kernel."""

import gc
import inspect
import io
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy, deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from PIL import Image

from ..marking.kinds import Choice, Estimate
from ..marking.prediction import Prediction
from ..text import format_value, list_allowed
from .captioned import captioned
from .controls import Control
from .formulas import Formula
from .handles import Handle
from .stage import DENSITY, Draw, Readout, Stage
from .style import house_style

FILE_FORMATS = ("png", "svg", "pdf")

# Sliders are served on one thread while cells run on another, and matplotlib is not thread-safe.
_PAINTING = threading.RLock()


class Frame:
    """One picture, the numbers in it, and a warning about the student's formula if it needs one.

    Given a scene in place of an image, it paints the scene only if the picture is asked for.
    """

    def __init__(self, image: "bytes | Scene", readout: Readout, note: str = "") -> None:
        self._source, self._readout, self._note = image, readout, note

    @property
    def readout(self) -> Readout:
        return self._readout

    @property
    def note(self) -> str:
        return self._note

    @cached_property
    def image(self) -> bytes:
        """A JPEG."""
        return self._source.jpeg() if isinstance(self._source, Scene) else self._source

    @cached_property
    def handles(self) -> Sequence[Handle]:
        """What can be dragged."""
        return self._source.handles() if isinstance(self._source, Scene) else ()

    @property
    def numbers(self) -> list[tuple[str, str]]:
        """The readout, in the caption's words."""
        captions = self._source.demo.captions if isinstance(self._source, Scene) else {}
        worded = ((captions.get(name, name), value) for name, value in self.readout.items())
        return [(words, format_value(value)) for words, value in worded if words]

    @property
    def caption(self) -> str:
        return "; ".join(map(": ".join, self.numbers))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Frame):
            return NotImplemented
        return (self.readout, self.note, self.image) == (other.readout, other.note, other.image)

    def __repr__(self) -> str:
        return f"Frame(readout={self.readout!r}, note={self.note!r})"

    def _repr_jpeg_(self) -> bytes:
        return self.image


@dataclass(frozen=True, eq=False, repr=False)
class Demo:
    """An interactive picture. Show it with `explore`, or get one frame with `render`."""

    build: Callable[..., Draw]
    controls: dict[str, Control]
    presets: Mapping[str, Mapping[str, Any]]
    predictions: Sequence[Prediction] = ()
    captions: Mapping[str, str] = field(default_factory=dict)
    closed_form: Sequence[str] = ()

    @property
    def name(self) -> str:
        return self.build.__name__

    @property
    def summary(self) -> str:
        """The claim that the demo teaches."""
        return " ".join((self.build.__doc__ or "").split("\n\n")[0].split())

    @cached_property
    def stage_parameters(self) -> dict[str, Any]:
        """What the stage takes after the figure, with defaults: controls, formulas and data."""
        _, *parameters = inspect.signature(self.build).parameters.values()
        return {parameter.name: parameter.default for parameter in parameters}

    def render(self, **values: Any) -> Frame:
        """The frame at these settings, with every other control at its default."""
        return Scene(self, values).frame()

    def code(self, **values: Any) -> str:
        """The line of code that opens the demo at these settings."""
        return Scene(self, values).code()

    def save(self, path: str | PathLike[str], **values: Any) -> None:
        """Write the picture at these settings to a .png, .svg or .pdf file."""
        file = Path(path)
        file.write_bytes(Scene(self, values).export(file.suffix.lstrip(".").lower()))

    def prediction(self, preset: str | None = None) -> Prediction:
        """The prediction about `preset`, or else the first one."""
        for prediction in self.predictions:
            if preset in (None, prediction.preset):
                return prediction
        asked = list_allowed(preset, (prediction.preset for prediction in self.predictions))
        raise ValueError(f"{self.name} has no prediction about {preset!r}. {asked}")

    def truth(self, prediction: Prediction) -> float | str:
        return prediction.answer(self.render(**self.presets[prediction.preset]).readout)

    def question(self, preset: str | None = None) -> Choice | Estimate:
        """That prediction as a question that can be marked."""
        prediction = self.prediction(preset)
        readout = self.render(**self.presets[prediction.preset]).readout
        return prediction.posed(f"prediction/{self.name}/{prediction.preset}", readout)

    def __repr__(self) -> str:
        return f"<demo {self.name}({', '.join(self.controls)}): show it with explore(...)>"


def demo(
    *,
    presets: Mapping[str, Mapping[str, Any]],
    predictions: Sequence[Prediction] = (),
    captions: Mapping[str, str] | None = None,
    closed_form: Sequence[str] = (),
    **controls: Control,
) -> Callable[[Callable[..., Draw]], Demo]:
    """Declare a demo. A control in the function's own signature rebuilds the stage.

    `captions` rewords a readout whose name has been released, or hides it with "".
    `closed_form` names the numbers and curves that cannot follow an edited formula.
    """
    return lambda build: Demo(build, controls, presets, predictions, captions or {}, closed_form)


class Scene:
    """One showing of a demo: its present settings, and the formulas and data it was given."""

    def __init__(self, demo: Demo, values: Mapping[str, Any]) -> None:
        if not isinstance(demo, Demo):
            raise TypeError(f"Expected a demo, such as demos.clt, not {demo!r:.60}.")
        self.demo = demo
        self.settings = {name: control.default for name, control in demo.controls.items()}
        self.formulas: list[Formula] = []
        self._data = {}
        for name, value in values.items():
            if name in demo.controls:
                self.move({name: value})
            elif name not in demo.stage_parameters:
                allowed = list_allowed(name, demo.controls | demo.stage_parameters)
                raise TypeError(f"{demo.name} has no control called {name!r}. {allowed}")
            elif callable(twin := demo.stage_parameters[name]):
                self.formulas.append(Formula(name, value, twin))
            else:
                self._data[name] = deepcopy(value)  # out of reach of later cells
        given = self._data | {formula.name: formula for formula in self.formulas}
        self._given = _Given(given) if given else _NOTHING_GIVEN

    def move(self, values: Mapping[str, Any]) -> None:
        controls = self.demo.controls
        accepted = {name: controls[name].accept(name, v) for name, v in values.items()}
        self.settings = self.settings | accepted  # not in place: a copied scene shares the dict

    @property
    def fixed_settings(self) -> dict[str, Any]:
        """The settings that the stage is built for."""
        return {n: v for n, v in self.settings.items() if n in self.demo.stage_parameters}

    @contextmanager
    def drawn(self, *, laid_out: bool = True) -> Iterator[tuple[Stage, Readout]]:
        """The stage with the present frame's artists on it. Their data alone need no layout."""
        fixed, controls = self.fixed_settings, self.demo.controls
        moving = {n: controls[n].meaning(v) for n, v in self.settings.items() if n not in fixed}
        with _PAINTING, house_style():
            stage = cached_stage(self.demo, tuple(fixed.items()), self._given)
            if laid_out:
                stage.lay_out()
            with stage.drawn(moving) as readout:
                yield stage, readout

    def frame(self) -> Frame:
        with self.drawn(laid_out=False) as (stage, readout):
            return self.frame_of(stage, readout)

    def frame_of(self, stage: Stage, readout: Readout) -> Frame:
        """The frame that `drawn` has put on the stage."""
        edited = [formula for formula in self.formulas if formula.differs]
        return Frame(copy(self), readout, self._note(edited, stage) if edited else "")

    def jpeg(self) -> bytes:
        file = io.BytesIO()
        with self.drawn() as (stage, _):
            stage.paint().save(file, "JPEG", quality=85)
        return file.getvalue()

    def handles(self) -> list[Handle]:
        with self.drawn() as (stage, _):
            return stage.handles(self.demo.controls)

    def captioned(self, title: str, *notes: str) -> Image.Image:
        """The picture with its settings, its numbers and any warning."""
        with self.drawn() as (stage, readout):
            picture, frame = stage.paint().convert("RGB"), self.frame_of(stage, readout)
        settings = [
            (control.label if control.kind != "seed" else name, format_value(self.settings[name]))
            for name, control in self.demo.controls.items()
        ]
        return captioned(picture, title, settings, frame.numbers, [frame.note, *notes])

    def export(self, file_format: str) -> bytes:
        """A PNG stands alone, so it is captioned. The others are bare, to be edited or typeset."""
        if file_format not in FILE_FORMATS:
            allowed = list_allowed(file_format, FILE_FORMATS)
            raise ValueError(f"A picture cannot be saved as {file_format!r}. {allowed}")
        if file_format == "png":
            file = io.BytesIO()
            self.captioned(self.demo.summary).save(file, "PNG", dpi=(100 * DENSITY,) * 2)
            return file.getvalue()
        with self.drawn() as (stage, _):
            return stage.export(file_format)

    def close(self) -> None:
        """Free the stages that this scene has used."""
        cached_stage.forget(self.demo, self._given)

    def code(self) -> str:
        """Controls only: whoever receives the line has the demo but not this notebook's names."""
        changed = (
            f", {name}={value!r}"
            for name, value in self.settings.items()
            if value != self.demo.controls[name].default
        )
        return f"explore(demos.{self.demo.name}{''.join(changed)})"

    def _note(self, edited: list[Formula], stage: Stage) -> str:
        names = " and ".join(formula.name for formula in edited)
        note = f"Drawn with your {names}, which gives other values than the lecture's formula."
        note += "".join(formula.rebinding() for formula in edited)
        if self.demo.closed_form:
            note += f" These still follow the lecture's: {'; '.join(self.demo.closed_form)}."
        hidden = stage.hidden_points()
        self._unedited.move(self.settings)
        # Some curves leave the axes by design.
        with self._unedited.drawn(laid_out=False) as (ours, _):
            return note + " Some values fall off the axes." * (hidden > ours.hidden_points())

    @cached_property
    def _unedited(self) -> "Scene":
        return Scene(self.demo, self._data)


@dataclass(frozen=True, eq=False)
class _Given:
    """Hashed by identity, so that a stage built from a notebook's objects serves one scene only."""

    arguments: Mapping[str, Any]


_NOTHING_GIVEN = _Given({})


class _Stages:
    """The stages last used. A notebook has at most about a dozen demos."""

    MOST = 12

    def __init__(self) -> None:
        self._kept: dict[tuple[Demo, _Given, Any], Stage] = {}
        self._built = 0

    def __call__(self, demo: Demo, fixed: tuple[tuple[str, Any], ...], given: _Given) -> Stage:
        key = demo, given, fixed
        stage = self._kept.pop(key) if key in self._kept else self._build(demo, fixed, given)
        self._kept[key] = stage
        if len(self._kept) > self.MOST:
            del self._kept[next(iter(self._kept))]
        return stage

    def forget(self, demo: Demo, given: _Given) -> None:
        with _PAINTING:
            self._kept = {k: stage for k, stage in self._kept.items() if k[:2] != (demo, given)}

    def cache_clear(self) -> None:
        with _PAINTING:
            self._kept.clear()

    def _build(self, demo: Demo, fixed: tuple[tuple[str, Any], ...], given: _Given) -> Stage:
        self._built += 1
        if self._built % 10 == 0:
            gc.collect()  # discarded figures are cycles, and Python 3.13 would let them pile up
        arguments = {name: demo.controls[name].meaning(value) for name, value in fixed}
        return Stage(lambda figure: demo.build(figure, **arguments, **given.arguments))


cached_stage = _Stages()
