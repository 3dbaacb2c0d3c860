"""A matplotlib renderer that writes down what it is asked to draw, for page/painter.js to paint.

A drawing is a list of marks. A mark is an outline and its look, stamped `at` some places if it is
a marker or a word. Lengths are whole numbers of `1 / GRAIN` CSS pixels from the top left corner,
and each point is given as the step from the one before, which compresses well.
"""

import io
from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, BboxBase
from PIL import Image

Mark = dict[str, Any]

GRAIN = 8
_FAR = 1e6  # beyond this a canvas loses precision
_VERBS = bytes.maketrans(
    bytes([Path.MOVETO, Path.LINETO, Path.CURVE3, Path.CURVE4, Path.CLOSEPOLY]), b"MLQCZ"
)
_ANCHORS = {"left": 0, "center": 0.5, "right": 1}


class Recorder(RendererBase):
    def __init__(self, ruler: RendererAgg) -> None:
        """`ruler` laid the figure out, so it measures the words here too."""
        super().__init__()
        self._ruler, self._marks = ruler, list[Mark]()
        self._grains = GRAIN * 100 / ruler.dpi  # to one of the ruler's pixels

    def take(self) -> list[Mark]:
        """The marks since the last time."""
        marks, self._marks = self._marks, []
        return marks

    def box(self, bbox: BboxBase) -> list[int]:
        """Left, top, right and bottom."""
        left, bottom, right, top = map(float, bbox.extents)
        edges = left, self._ruler.height - top, right, self._ruler.height - bottom
        return [round(edge * self._grains) for edge in edges]

    def draw_path(self, gc: Any, path: Path, transform: Any, rgbFace: Any = None) -> None:
        if gc.get_hatch() or gc.get_clip_path()[0]:
            self._photograph(lambda agg: agg.draw_path(gc, path, transform, rgbFace))
            return
        bare = rgbFace is None
        cleaned = path.cleaned(
            transform + Affine2D.from_values(1, 0, 0, -1, 0, self._ruler.height),
            remove_nans=True,
            clip=(0, 0, self._ruler.width, self._ruler.height) if bare else None,
            simplify=bare and path.should_simplify,
            curves=True,
            stroke_width=self.points_to_pixels(gc.get_linewidth()),
            snap=gc.get_snap(),
        )
        self._marks.append(self._look(gc, rgbFace) | self._outline(cleaned))

    def draw_markers(
        self, gc: Any, marker_path: Path, marker_trans: Any, path: Path, trans: Any,
        rgbFace: Any = None,
    ) -> None:  # fmt: skip
        shape = marker_path.cleaned(
            marker_trans + Affine2D().scale(1, -1),
            curves=True,
            stroke_width=self.points_to_pixels(gc.get_linewidth()),
            snap=bool(gc.get_snap()),
        )
        places = trans.transform(path.vertices)
        if gc.get_snap():  # to whole pixels as Agg does, so that ticks meet their spines
            places = np.column_stack([np.floor(places[:, 0] + 0.5), np.ceil(places[:, 1] - 0.5)])
        self._stamp(self._look(gc, rgbFace), shape, places)

    def draw_text(
        self, gc: Any, x: float, y: float, s: str, prop: FontProperties, angle: float,
        ismath: Any = False, mtext: Any = None,
    ) -> None:  # fmt: skip
        letters = _letters(s, prop.copy(), ismath)
        size = self.points_to_pixels(prop.get_size_in_points()) / text_to_path.FONT_SCALE
        # Stamped at the point that it is aligned by, where it stays if the page narrows its panel.
        width = size * np.asarray(letters.vertices)[:, 0].max(initial=0) * (angle == 0)
        lead = width * _ANCHORS[mtext.get_horizontalalignment() if mtext else "center"]
        placing = Affine2D().scale(size).rotate_deg(angle).translate(-lead, 0).scale(1, -1)
        look = {"fill": _colour(gc, gc.get_rgb())} | self._clip(gc)
        self._stamp(look, letters.transformed(placing), np.array([[x + lead, y]]))

    def draw_image(self, gc: Any, x: float, y: float, im: Any, transform: Any = None) -> None:
        self._photograph(lambda agg: agg.draw_image(gc, x, y, im))

    def draw_gouraud_triangles(self, *arguments: Any) -> None:
        self._photograph(lambda agg: agg.draw_gouraud_triangles(*arguments))

    def flipy(self) -> bool:
        return False

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self._ruler.get_canvas_width_height()

    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Any) -> Any:
        return _measure(self._ruler, s, prop.copy(), ismath)

    def points_to_pixels(self, points: Any) -> Any:
        return points * self._ruler.dpi / 72

    def _stamp(self, look: Mark, shape: Path, places: np.ndarray) -> None:
        places = places[np.isfinite(places).all(axis=1)] * (1, -1) + (0, self._ruler.height)
        self._marks.append(look | self._outline(shape) | {"at": self._steps(places)})

    def _outline(self, path: Path) -> Mark:
        codes = path.cleaned().codes if path.codes is None else path.codes
        codes = np.asarray(codes, dtype=np.uint8)[: len(path)]
        placed = (codes != Path.STOP) & (codes != Path.CLOSEPOLY)
        verbs = codes.tobytes().translate(_VERBS, bytes([Path.STOP])).decode()
        return {"verbs": verbs, "points": self._steps(np.asarray(path.vertices)[placed])}

    def _steps(self, points: np.ndarray) -> list[int]:
        whole = np.rint(np.clip(points * self._grains, -_FAR, _FAR)).astype(int)
        whole[1:] -= whole[:-1].copy()
        return whole.ravel().tolist()

    def _look(self, gc: Any, face: Any) -> Mark:
        look, grains = self._clip(gc), self._grains * self.points_to_pixels(1)
        if face is not None:
            look["fill"] = _colour(gc, face)
            # Filled contours ask for hard edges, so that no paper shows between neighbours.
            look["seamless"] = not gc.get_antialiased() and look["fill"].endswith("ff")
        if gc.get_linewidth() and gc.get_rgb()[3]:
            offset, dashes = gc.get_dashes()
            look["stroke"] = {
                "colour": _colour(gc, gc.get_rgb()),
                "width": round(gc.get_linewidth() * grains, 1),
                "cap": gc.get_capstyle().replace("projecting", "square"),
                "join": gc.get_joinstyle(),
                "dashes": [] if dashes is None else [round(d * grains, 2) for d in dashes],
                "offset": round(offset * grains, 1),
            }
        return look

    def _clip(self, gc: Any) -> Mark:
        rectangle = gc.get_clip_rectangle()
        return {} if rectangle is None else {"clip": self.box(rectangle)}

    def _photograph(self, draw: Callable[[RendererAgg], None]) -> None:
        """What has no outline, such as an image or hatching, goes as a PNG."""
        agg = RendererAgg(self._ruler.width, self._ruler.height, self._ruler.dpi)
        draw(agg)
        image, file = Image.fromarray(np.asarray(agg.buffer_rgba())), io.BytesIO()
        if edges := image.getbbox():
            image.crop(edges).save(file, "PNG", compress_level=1)
            box = [edge * self._grains for edge in edges]
            self._marks.append({"png": b64encode(file.getvalue()).decode(), "box": box})


def _colour(gc: Any, rgb: Any) -> str:
    alpha = gc.get_alpha() if len(rgb) == 3 or gc.get_forced_alpha() else rgb[3]
    return "#" + bytes(round(255 * level) for level in (*rgb[:3], alpha)).hex()


@lru_cache(maxsize=500)
def _measure(ruler: RendererAgg, words: str, font: FontProperties, ismath: Any) -> Any:
    return ruler.get_text_width_height_descent(words, font, ismath)


@lru_cache(maxsize=500)
def _letters(words: str, font: FontProperties, ismath: Any) -> Path:
    vertices, codes = text_to_path.get_text_path(font, words, ismath=ismath)
    return Path(np.reshape(vertices, (-1, 2)), codes)
