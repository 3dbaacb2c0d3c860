"""Films the README's animation in JupyterLab: `python -m docs.animation`."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect

from lecture_utils import demos
from tests.browser.lab import Lab, chromium, launch

STEP_MS, HOLD_MS = 200, 1400


def film(lab: Lab) -> list[Image.Image]:
    demo, sizes = lab.demo(), demos.clt.controls["n"].values
    frames = []
    for position in sorted({0, 1, *range(2, len(sizes), 3), len(sizes) - 1}):
        demo.get_by_role("slider").fill(str(position))
        expect(demo.locator("code")).to_have_text(demos.clt.code(n=sizes[position]))
        demo.get_by_role("slider").blur()
        frames.append(Image.open(io.BytesIO(demo.screenshot())).convert("RGB"))
    return frames


def main() -> None:
    with TemporaryDirectory() as scratch, launch(Path(scratch)) as server, chromium() as browser:
        lab = Lab(browser, server).open("00_start.ipynb")
        lab.run_all()
        frames = film(lab)
    # One palette, so that the file stores only what changes from frame to frame.
    palette = frames[0].quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [HOLD_MS, *[STEP_MS] * (len(rest) - 1), HOLD_MS]
    file = Path(__file__).with_name("clt.gif")
    first.save(file, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
