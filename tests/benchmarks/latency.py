"""Key press to new picture in JupyterLab: `python -m tests.benchmarks.latency`.

The clock runs in the page, from the key event until the browser has rendered the picture's last
change. The tools take turns, so that a busy spell on the machine slows them all.
"""

import shutil
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.lab import Lab, chromium, launch

ROUNDS, PRESSES = 3, 12
OURS = "from lecture_utils import demos, explore\nexplore(demos.clt, n=1)"
TOOLS = {"clt": OURS} | {
    name: f"import peers\npeers.{name}()"
    for name in ("interact", "ipympl", "plotly", "bqplot", "label")
}

WATCH = """picture => {
    window.shown = [];
    async function changed() {
        const images = picture.matches("img") ? [picture] : [...picture.querySelectorAll("img")];
        await Promise.allSettled(images.map((image) => image.decode()));
        // A message posted from an animation frame arrives once that frame is rendered.
        requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => shown.push(performance.now());
            port2.postMessage(null);
        });
    }
    const anything = { subtree: true, childList: true, attributes: true, characterData: true };
    const scope = picture.matches("img") ? { attributeFilter: ["src"] } : anything;
    new MutationObserver(changed).observe(picture, scope);
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...what) {
        drawImage.apply(this, what);
        if (picture.contains(this.canvas)) changed();
    };
    for (const type of ["keydown", "pointerup"])
        addEventListener(type, (event) => (window.acted = event.timeStamp), true);
}"""
SETTLED = "() => shown.at(-1) > acted && performance.now() - shown.at(-1) > 500"


def start(browser, server, name):
    server.write(f"{name}.ipynb", TOOLS[name])
    lab = Lab(browser, server).open(f"{name}.ipynb")
    lab.run_all()
    lab.page.locator(".sr-demo img, .picture").evaluate(WATCH)
    lab.page.wait_for_timeout(3000)
    return lab


def press(page, key):
    page.locator(".jp-OutputArea").get_by_role("slider").press(key)
    page.wait_for_function(SETTLED, polling=250)
    return page.evaluate("shown.at(-1) - acted")


def drag(page):
    """Frames shown during a two-second drag, frames after release, and whether it ends right."""
    slider = page.get_by_role("slider")
    box = slider.bounding_box()
    page.mouse.move(box["x"] + 2, box["y"] + 10)
    page.mouse.down()
    page.evaluate("shown.length = 0")
    began = time.monotonic()
    while (share := (time.monotonic() - began) / 2) < 1:
        page.mouse.move(box["x"] + 0.9 * share * box["width"], box["y"] + 10)
    page.mouse.move(box["x"] + box["width"], box["y"] + 10)
    page.mouse.up()
    page.wait_for_timeout(1000)
    after = page.evaluate("shown.filter((time) => time > acted).length")
    right = "n=1000" in page.locator(".sr-demo code").text_content()
    return page.evaluate("shown.length") - after, after, right


def main():
    with TemporaryDirectory() as scratch, launch(Path(scratch)) as server, chromium() as browser:
        shutil.copy(Path(__file__).with_name("peers.py"), server.folder)
        labs = {name: start(browser, server, name) for name in TOOLS}
        times = {name: [] for name in (*TOOLS, "clt, jump")}
        for round_ in range(ROUNDS):
            key = "ArrowLeft" if round_ % 2 else "ArrowRight"
            for name, lab in labs.items():
                times[name] += [press(lab.page, key) for _ in range(PRESSES)]
            # Unlike a single step, these frames cannot have been sent ahead.
            jumps = ["PageUp", "PageDown"] * (PRESSES // 2)
            times["clt, jump"] += [press(labs["clt"].page, key) for key in jumps]
        for name, taken in times.items():
            ratio = median(taken) / median(times["clt"])
            print(f"{name:9} {median(taken):6.1f} ms  {ratio:5.2f} × clt", flush=True)
        for _ in range(ROUNDS):
            result = drag(labs["clt"].page)
            print("drag: {} frames, {} after release, right picture: {}".format(*result))


if __name__ == "__main__":
    main()
