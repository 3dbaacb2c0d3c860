"""The stages last used, since building one costs as much as forty frames."""

import gc
import threading
from collections.abc import Callable, Hashable

from .stage import Stage

# Sliders are served on one thread while cells run on another, and matplotlib is not thread-safe.
DRAWING = threading.RLock()


class StageCache:
    """Each stage is kept under its owner, and the settings that it was built for."""

    MOST = 12  # about as many as a lesson has demos

    def __init__(self) -> None:
        self._kept: dict[tuple[Hashable, Hashable], Stage] = {}
        self._built = 0

    def __call__(self, owner: Hashable, settings: Hashable, build: Callable[[], Stage]) -> Stage:
        key = owner, settings
        stage = self._kept.pop(key, None)
        if stage is None:
            self._built += 1
            if self._built % 10 == 0:
                gc.collect()  # discarded figures are cycles, and Python 3.13 would let them pile up
            stage = build()
        self._kept[key] = stage
        if len(self._kept) > self.MOST:
            del self._kept[next(iter(self._kept))]
        return stage

    def forget(self, owner: Hashable) -> None:
        with DRAWING:
            self._kept = {key: stage for key, stage in self._kept.items() if key[0] != owner}

    def cache_clear(self) -> None:
        with DRAWING:
            self._kept.clear()


cached_stage = StageCache()
