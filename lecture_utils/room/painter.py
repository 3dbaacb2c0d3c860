"""The process that draws, so that no vote waits for a frame. It alone loads matplotlib."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any

import psutil

_FRESH_BYTES = 150_000_000


class Painter:
    """The room's end, for one thread. The process starts when it is first needed."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._demo, self._memory = "", 0

    def paint(self, demo: str, settings: dict[str, Any] | None) -> Any:
        """A frame and its backdrop, or with no settings the demo's description. None on failure."""
        # Libraries cannot be unloaded, so a painter that has grown is replaced between demos.
        grown = demo != self._demo and self._memory > _FRESH_BYTES
        if self._process and (grown or self._process.poll() is not None):
            self.close()
        process = self._process = self._process or subprocess.Popen(
            [sys.executable, "-Pm", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"OMP_NUM_THREADS": "1"},  # NumPy's idle threads spin on every core
        )
        assert process.stdin and process.stdout
        try:
            pickle.dump((demo, settings), process.stdin)
            process.stdin.flush()
            result, self._memory = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            return None
        self._demo = demo
        return result

    def close(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
        self._process, self._memory = None, 0


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it ends when its input does
    me = psutil.Process()
    # The projector comes first. At a much lower priority, a busy machine would starve the phones.
    with suppress(psutil.AccessDenied):
        me.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5))
    answers, sys.stdout = sys.stdout.buffer, sys.stderr

    from .. import demos
    from ..kit.figures.packets import describe, packets
    from ..kit.figures.runtime import Scene

    with suppress(EOFError, BrokenPipeError):
        while True:
            demo, settings = pickle.load(sys.stdin.buffer)
            scene, result = Scene(getattr(demos, demo), settings or {}), None
            try:
                drawn = packets(scene)  # for a description too, to have the stage ready
                spec = describe(scene) | {"fixed": list(scene.fixed_settings)}
                result = (drawn.frame, drawn.backdrop) if settings else spec
            except Exception as error:
                print(f"The room cannot draw {scene.code()}: {error!r}")
            pickle.dump((result, me.memory_info().rss), answers)
            answers.flush()


if __name__ == "__main__":
    main()
