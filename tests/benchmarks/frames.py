"""What each slider's frames cost: `python -m tests.benchmarks.frames [DEMO ...]`.

The yardstick is the two-panel pyplot figure, built and saved as a PNG afresh between sliders.
"""

import io
import sys
import time
from statistics import median

import matplotlib.pyplot as plt
import numpy as np

from lecture_utils import demos
from lecture_utils.kit.figures.packets import packets
from lecture_utils.kit.figures.runtime import Scene
from tests.benchmarks.peers import pyplot_figure

STOPS = 15


def pyplot_seconds():
    began = time.process_time()
    figure = pyplot_figure(30)
    figure.savefig(io.BytesIO(), format="png")
    plt.close(figure)
    return time.process_time() - began


def sweep(demo, name):
    """Median seconds and bytes of a frame, from one end of a slider to the other."""
    scene, values = Scene(demo, {}), demo.controls[name].values
    packets(scene)
    seconds, sizes = [], []
    for position in np.unique(np.linspace(0, len(values) - 1, STOPS).round().astype(int)):
        began = time.process_time()
        scene.move({name: values[position]})
        sizes.append(len(packets(scene).frame))
        seconds.append(time.process_time() - began)
    return median(seconds), median(sizes)


def in_turn(few, many):
    """The cost of the same demos' frames, when more demos are used between them."""
    scenes = [Scene(getattr(demos, name), {}) for name in demos.__all__[:many]]
    seconds = {few: [], many: []}
    for count in (few, many) * 5:
        for turn in range(4):
            for position, scene in enumerate(scenes[:count]):
                began = time.process_time()
                packets(scene)
                if turn and position < few:
                    seconds[count].append(time.process_time() - began)
    return sum(seconds[many]) / sum(seconds[few])


def main():
    plt.switch_backend("agg")
    yardsticks, slowest, kilobytes = [], {}, {}
    for demo in (getattr(demos, name) for name in sys.argv[1:] or demos.__all__):
        sliders = [name for name, control in demo.controls.items() if control.kind == "slider"]
        swept = {name: sweep(demo, name) for name in sliders}
        yardsticks.append(pyplot_seconds())
        slowest[demo.name] = max((seconds, name) for name, (seconds, _) in swept.items())
        kilobytes[demo.name] = median(size for _, size in swept.values()) / 1000
    yardstick = median(yardsticks)
    for name, (seconds, slider) in sorted(slowest.items(), key=lambda item: item[1]):
        cost = f"{1000 * seconds:5.1f} ms  1/{yardstick / seconds:4.1f}"
        print(f"{name:22} {slider:12} {cost}  {kilobytes[name]:4.1f} kB")
    typical = median(seconds for seconds, _ in slowest.values())
    print(f"pyplot {1000 * yardstick:.0f} ms; the median demo 1/{yardstick / typical:.1f}", end="")
    print(f" and {median(kilobytes.values()):.1f} kB")
    print(f"eight demos in turn cost {in_turn(3, 8):.2f} times as much a frame as three")


if __name__ == "__main__":
    main()
