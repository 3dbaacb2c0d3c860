"""A whole table of changing numbers as one artist: as separate texts they would take a frame."""

from functools import cache, lru_cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath, text_to_path
from matplotlib.transforms import Affine2D
from numpy.typing import ArrayLike

from .style import INK


class Numerals(PathCollection):
    numbers: list[str]  # what the outlines spell


def write_numbers(
    ax: Axes, x: ArrayLike, y: ArrayLike, numbers: list[str], size: float = 11
) -> None:
    """Each string, centred on its (x, y). The size is in points."""
    outlines = Numerals(
        [_outline(number) for number in numbers],
        offsets=np.column_stack([np.ravel(x), np.ravel(y)]),
        offset_transform=ax.transData,
        transform=Affine2D().scale(size / 72) + ax.figure.dpi_scale_trans,
        facecolors=INK,
        linewidths=0,
        snap=False,
        zorder=4,
    )
    outlines.numbers = list(numbers)
    ax.add_collection(outlines, autolim=False)


@lru_cache(maxsize=1000)
def _outline(number: str) -> Path:
    """Centred on the origin, at size 1."""
    glyphs, widths = zip(*map(_glyph, number), strict=True)
    starts = np.cumsum(widths) - widths - sum(widths) / 2
    vertices = [g.vertices + (start, -0.36) for g, start in zip(glyphs, starts, strict=True)]
    return Path(np.concatenate(vertices), np.concatenate([glyph.codes for glyph in glyphs]))


@cache
def _glyph(character: str) -> tuple[Path, float]:
    font = FontProperties(size=1)
    width, _, _ = text_to_path.get_text_width_height_descent(character, font, ismath=False)
    return TextPath((0, 0), character, prop=font), width
