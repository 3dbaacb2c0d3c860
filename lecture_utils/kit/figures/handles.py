"""A handle is a second view of a slider: a mark that moves the slider when it is dragged."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from .controls import Control


@dataclass(frozen=True)
class Along:
    """How a handle's place on one axis follows a slider.

    `at` turns an array of the slider's values into coordinates. `also` gives the values that
    other sliders take with them, as when one end of a line moves and the other holds still.
    """

    slider: str
    at: Callable[[np.ndarray], Any] = lambda values: values
    also: Callable[[np.ndarray], Mapping[str, np.ndarray]] = lambda _: {}


class HandleMark(Line2D):
    tracks: dict[str, Along]  # by axis, "x" or "y"


@dataclass(frozen=True)
class Track:
    """The stops along one axis of the picture: where each is, and each slider's value there."""

    axis: str
    places: list[float]
    settings: dict[str, list[float]]


@dataclass(frozen=True)
class Handle:
    """In CSS pixels from the picture's top left corner. `layer` is the position of its axes."""

    x: float
    y: float
    layer: int
    tracks: tuple[Track, ...]


def locate(mark: HandleMark, controls: Mapping[str, Control]) -> Handle:
    """Where a mark and its stops are, on a figure that has been laid out."""
    figure = mark.get_figure(root=True)
    assert figure is not None and isinstance(mark.axes, Axes)
    (centre,) = np.asarray(mark.get_xydata(), dtype=float)

    def on_picture(points: np.ndarray) -> np.ndarray:
        x, y = mark.get_transform().transform(points).T
        return (np.array([x, figure.bbox.height - y]) * 100 / figure.dpi).round(1)

    tracks = []
    for axis, along in mark.tracks.items():
        values, column = np.array(controls[along.slider].values), "xy".index(axis)
        points = np.tile(centre, (len(values), 1))
        points[:, column] = along.at(values)
        settings, places = {along.slider: values}, on_picture(points)[column]
        reachable = np.isfinite(places)
        for name, wanted in along.also(values).items():
            stops = np.array(controls[name].values)
            settings[name] = stops[np.abs(np.subtract.outer(wanted, stops)).argmin(axis=1)]
            reachable &= (stops[0] - 1e-9 <= wanted) & (wanted <= stops[-1] + 1e-9)
        kept = {name: stops[reachable].tolist() for name, stops in settings.items()}
        tracks.append(Track(axis, places[reachable].tolist(), kept))
    x, y = on_picture(centre[None]).ravel().tolist()
    return Handle(x, y, figure.axes.index(mark.axes), tuple(tracks))
