"""Draw what holds still once, as a backdrop; draw only what moves for each frame."""

import io
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.spines import Spine
from PIL import Image

from ..jupyter.private_api import pin_titles
from .controls import Control
from .handles import Handle, HandleMark, locate
from .pieces import pieces
from .recorder import Mark, Recorder

Readout = dict[str, Any]
Draw = Callable[..., Readout]

WIDTH, HEIGHT = 860, 350  # CSS pixels
DENSITY = 2  # picture pixels to a CSS pixel


@cache
def _shared_renderer(width: int, height: int, dpi: float) -> RendererAgg:
    return RendererAgg(width, height, dpi)


class _Canvas(FigureCanvasAgg):
    """Draws on one shared buffer: a discarded figure lingers until the cycle collector runs."""

    def get_renderer(self) -> RendererAgg:
        return _shared_renderer(*self.get_width_height(physical=True), self.figure.dpi)


class Stage:
    """A figure and the function that draws over it. For one thread at a time."""

    def __init__(self, build: Callable[[Figure], Draw]) -> None:
        self.figure = Figure((WIDTH / 100, HEIGHT / 100), 100 * DENSITY, layout="constrained")
        self._canvas = _Canvas(self.figure)
        self._draw = build(self.figure)
        for ax in self.figure.axes:
            ax.viewLim  # noqa: B018  (reading the limits settles them)
            ax.set_autoscale_on(False)
        self._scenery = set(self.artists())
        self._laid_out = False

    def lay_out(self) -> None:
        """Place the panels. It costs more than all the rest, and only a picture needs it."""
        if not self._laid_out:
            if all(map(_has_clear_top, self.figure.axes)):
                for ax in self.figure.axes:
                    pin_titles(ax)
            if engine := self.figure.get_layout_engine():
                engine.execute(self.figure)
            self.figure.set_layout_engine("none")
            for ax in self.figure.axes:
                ax.apply_aspect()
            self._laid_out = True

    def artists(self) -> list[Artist]:
        """Everything on the axes now."""
        return [artist for ax in self.figure.axes for artist in ax.get_children()]

    def moving_artists(self) -> list[Artist]:
        """What `draw` has added, in painting order."""
        added = (artist for artist in self.artists() if artist not in self._scenery)
        return sorted(added, key=Artist.get_zorder)

    def handles(self, controls: Mapping[str, Control]) -> list[Handle]:
        marks = (artist for artist in self.moving_artists() if isinstance(artist, HandleMark))
        return [locate(mark, controls) for mark in marks]

    def hidden_points(self) -> int:
        """How many plotted points lie outside their axes."""
        return sum(int((~inside_axes(artist)).sum()) for artist in self.artists())

    @contextmanager
    def drawn(self, values: Mapping[str, Any]) -> Iterator[Readout]:
        """Add one frame's artists, and take them off again even if `draw` fails halfway."""
        try:
            yield {name: np.asarray(value).item() for name, value in self._draw(**values).items()}
        finally:
            for artist in self.moving_artists():
                artist.remove()
            for ax in self.figure.axes:
                ax.containers.clear()

    def record_backdrop(self) -> dict[str, Any]:
        """What holds still, for the page: a layer for each axes, and a last one for the legend."""
        ruler = self._canvas.get_renderer()
        recorder, layers = Recorder(ruler), []
        rest: list[Artist] = [*self.figure.artists, *self.figure.texts, *self.figure.legends]
        panels: list[list[Artist]] = [[ax] for ax in self.figure.axes]
        with self._bare():
            for layer in (*panels, rest):
                for artist in layer:
                    artist.draw(recorder)
                layers.append(recorder.take())
            return {"layers": layers, "pieces": pieces(self.figure, ruler)}

    def record(self) -> list[list[Mark]]:
        """What moves, for the page: a layer for each axes."""
        recorder, moving, layers = Recorder(self._canvas.get_renderer()), self.moving_artists(), []
        for ax in self.figure.axes:
            for artist in moving:
                if artist.axes is ax:
                    artist.draw(recorder)
            layers.append(recorder.take())
        return layers

    def paint(self) -> Image.Image:
        """The present frame, as a view of the shared buffer: encode or copy it at once."""
        renderer = self._canvas.get_renderer()
        renderer.restore_region(_painted_backdrop(self))
        for artist in self.moving_artists():
            artist.draw(renderer)
        size = self._canvas.get_width_height(physical=True)
        return Image.frombuffer("RGBX", size, renderer.buffer_rgba(), "raw", "RGBX", 0, 1)

    def export(self, file_format: str) -> bytes:
        """The present frame, drawn afresh as a file for slides or print."""
        for artist in self.moving_artists():
            artist.set_zorder(artist.get_zorder() + 100)  # over the stage, as on screen
        file = io.BytesIO()
        self.figure.savefig(file, format=file_format)
        return file.getvalue()

    @contextmanager
    def _bare(self) -> Iterator[None]:
        self.lay_out()
        hidden = [artist for artist in self.moving_artists() if artist.get_visible()]
        for artist in hidden:
            artist.set_visible(False)
        try:
            yield
        finally:
            for artist in hidden:
                artist.set_visible(True)


def _has_clear_top(ax: Axes) -> bool:
    """Whether a title has nothing to rise above: no ticks on top, and no "1e9" in the corner."""
    if ax.name != "rectilinear" or ax.child_axes:
        return False
    formatter = ax.yaxis.get_major_formatter()
    formatter.set_locs(ax.get_yticks().tolist())
    below = ax.xaxis.get_ticks_position() == ax.xaxis.get_label_position() == "bottom"
    return below and not formatter.get_offset()


@lru_cache(maxsize=1)  # 5 MB each, and only stills and files need one
def _painted_backdrop(stage: Stage) -> Any:
    with stage._bare():
        stage._canvas.draw()
    return stage._canvas.copy_from_bbox(stage.figure.bbox)


def inside_axes(artist: Artist) -> np.ndarray:
    """For each finite point of a line, scatter or shape, whether its axes show it."""
    if artist.axes is None or artist.axes.name == "3d" or isinstance(artist, Spine):
        return np.ones(0, dtype=bool)
    if isinstance(artist, Line2D | Patch):
        points, transform = artist.get_path().vertices, artist.get_transform()
    elif isinstance(artist, PathCollection):
        points, transform = artist.get_offsets(), artist.get_offset_transform()
    else:
        return np.ones(0, dtype=bool)
    pixels = transform.transform(np.asarray(points)[np.isfinite(points).all(axis=1)])
    box = artist.axes.bbox.padded(1)
    return np.all((box.min <= pixels) & (pixels <= box.max), axis=1)
