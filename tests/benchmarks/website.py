"""The site against its budgets: `python -m tests.benchmarks.website FOLDER [--build]`.

FOLDER holds the whole site. With --build it is first built there from an empty cache, and then
built again. Each visit is a new browser profile, and the files are served uncompressed.
"""

import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.lab import Lab, chromium, launch
from tests.site.hosting import build, serving

ROUNDS = 5
NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": -1}
SCREENS = {"phone": {"width": 390, "height": 844}, "laptop": {"width": 1280, "height": 900}}
FIRST_READOUT = "document.querySelector('.sr-demo figcaption')?.textContent"

# Counts the screen's refreshes from each move of a slider until its picture has been painted.
REFRESHES = """async slider => {
    const counts = [];
    let painted;
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...what) {
        painted = true;
        drawImage.apply(this, what);
    };
    for (let stop = 0; stop <= slider.max; stop++) {
        if (stop === slider.valueAsNumber) continue;
        [painted, slider.value] = [false, stop];
        slider.dispatchEvent(new Event("input"));
        counts.push(0);
        do {
            await new Promise(requestAnimationFrame);
            counts[counts.length - 1]++;
        } while (!painted);
    }
    return counts;
}"""


def time_builds(folder):
    with TemporaryDirectory() as cache:
        for label in ("Build from nothing (budget 20)", "Rebuild"):
            began = time.monotonic()
            done = build(folder, "--cache", cache)
            assert done.returncode == 0, done.stderr
            print(f"{label}: {(time.monotonic() - began) / 60:.1f} min")
        assert "Drawing" not in done.stderr


def first_drag(page):
    """Seconds from following the link until a dragged handle has changed the first picture."""
    page.locator(".sr-demo").first.scroll_into_view_if_needed()
    page.locator(".sr-handle").first.hover()
    before = page.evaluate(FIRST_READOUT)
    page.mouse.down()
    page.mouse.move(page.viewport_size["width"] * 0.7, 400)
    page.wait_for_function(f"before => {FIRST_READOUT} !== before", arg=before)
    page.mouse.up()
    return page.evaluate("performance.now()") / 1000


def follow_link(browser, address, screen):
    page = browser.new_page(viewport=screen)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", NETWORK)
    page.goto(f"{address}review.html", wait_until="commit")
    page.wait_for_function(FIRST_READOUT)
    return page


def visit(browser, address, screen):
    page = follow_link(browser, address, screen)
    figures = {"live picture, s (budget 2)": page.evaluate("performance.now()") / 1000}
    page.wait_for_load_state("networkidle")
    painted = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
    figures["text, s (budget 2)"] = page.evaluate(painted) / 1000
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    figures["MB before a scroll (budget 1.5)"] = sum(sizes) / 1e6
    page.locator(".sr-demo").first.scroll_into_view_if_needed()
    counts = page.get_by_role("slider").first.evaluate(REFRESHES)
    figures["share of moves shown in one refresh"] = counts.count(1) / len(counts)
    page.close()
    page = follow_link(browser, address, screen)
    figures["first drag, s"] = first_drag(page)
    page.close()
    return figures


def run_all(browser, server):
    """JupyterLab is already running on this machine, and its network is not slowed."""
    lab = Lab(browser, server).open("review.ipynb")
    lab.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    lab.page.locator(".sr-demo").first.wait_for(state="attached")
    seconds = first_drag(lab.page)
    lab.stop_kernels()
    lab.page.close()
    return seconds


def main():
    folder = Path(sys.argv[1]).resolve()
    if "--build" in sys.argv:
        time_builds(folder)
    sizes = [file.stat().st_size for file in folder.rglob("*") if file.is_file()]
    print(f"Site (budget 100): {sum(sizes) / 1e6:.0f} MB in {len(sizes)} files")
    with chromium() as browser, serving(folder) as address, TemporaryDirectory() as scratch:
        for name, screen in SCREENS.items():
            visits = [visit(browser, address, screen) for _ in range(ROUNDS)]
            figures = {label: median(each[label] for each in visits) for label in visits[0]}
            print(name, *(f"{label}: {value:.2f}" for label, value in figures.items()), sep="\n  ")
        with launch(Path(scratch)) as server:
            notebook = median(run_all(browser, server) for _ in range(3))
    ratio = notebook / figures["first drag, s"]
    print(f"First drag by Run All in JupyterLab: {notebook:.1f} s, {ratio:.1f} times the site's")


if __name__ == "__main__":
    main()
