import re

import ipykernel
import nbformat
from playwright.sync_api import expect

from lecture_utils import demos, stats  # noqa: F401  (stats is for eval)

IMPORT = "from lecture_utils import demos, explore, stats"


def shows(demo, **values):
    """The text alternative of the picture that should be on the page."""
    return re.compile(re.escape(demo.render(**values).caption))


def start(lab, name, *cells):
    lab.server.write(name, IMPORT, *cells)
    lab.open(name).run_all()
    return lab.demo()


def test_the_launcher_opens_on_a_demo_with_a_token_and_no_news(browser, lab, server):
    with browser.new_context() as stranger:
        assert stranger.request.get(f"{server.url}/api/contents").status == 403
    lab.page.set_viewport_size({"width": 1280, "height": 720})
    lab.page.goto(f"{server.url}/?token={server.token}")
    lab.wait_for_kernel()
    expect(lab.page.get_by_alt_text("To make it live")).to_be_in_viewport(ratio=0.7)
    lab.run_all()
    expect(lab.page.locator(".sr-demo")).to_have_count(1)
    assert lab.page.get_by_text("Jupyter news").count() == 0


def save_until(lab, name, words):
    """The kernel paints the picture that was left a moment after the last move."""
    for _ in range(100):
        lab.command("docmanager:save")
        outputs = nbformat.read(lab.server.folder / name, 4).cells[-1].outputs
        if re.search(words, outputs[0].data["text/plain"]):
            return outputs
        lab.page.wait_for_timeout(300)
    raise AssertionError(outputs[0].data["text/plain"])


def test_run_all_move_save_stop_and_reopen(lab):
    halved = "lambda *a: stats.standardize_mean(*a) / 2"
    start(lab, "saved.ipynb", f"explore(demos.clt, standardize_mean={halved})")
    picture = lab.demo().get_by_role("img")
    before = picture.screenshot()
    lab.demo().get_by_role("slider").press("Home")
    left = shows(demos.clt, n=1, standardize_mean=eval(halved))
    expect(picture).to_have_accessible_name(left)
    assert picture.screenshot() != before

    (still,) = save_until(lab, "saved.ipynb", left)
    assert "Drawn with your standardize_mean" in still.data["text/plain"]
    lab.kernel("shutdown()")
    lab.demo().get_by_role("button", name="New sample").click()
    expect(lab.demo()).to_contain_text("The kernel is not answering")
    expect(lab.demo().locator(".sr-stale figcaption")).to_be_visible()

    lab.open("saved.ipynb")
    expect(lab.page.get_by_alt_text(left)).to_be_visible()
    assert lab.page.get_by_text("model not found").count() == 0
    lab.run_all()
    lab.demo().get_by_role("slider").press("End")
    last = shows(demos.clt, n=1000, standardize_mean=eval(halved))
    expect(lab.demo().get_by_role("img")).to_have_accessible_name(last)


def test_sliders_move_while_a_later_cell_is_running(lab):
    busy = (
        "import os\nwhile not os.path.exists('stop'):\n    demos.gaussian.render()\nprint('ended')"
    )
    lab.server.write(
        "busy.ipynb", IMPORT, "explore(demos.clt)", f"print('began', flush=True)\n{busy}"
    )
    lab.open("busy.ipynb").page.evaluate(
        "void jupyterapp.commands.execute('notebook:run-all-cells')"
    )
    output = lab.page.locator(".jp-OutputArea-output").last
    expect(output).to_have_text("began")
    lab.demo().get_by_role("slider").press("Home")
    picture, moved = lab.demo().get_by_role("img"), shows(demos.clt, n=1)
    if ipykernel.version_info >= (7,):
        expect(picture).to_have_accessible_name(moved)
    else:  # no subshells, so the move has to wait, and says why
        expect(lab.demo()).to_contain_text("If no cell is running")
    expect(output).to_have_text("began")
    (lab.server.folder / "stop").touch()
    expect(output).to_contain_text("ended")
    expect(picture).to_have_accessible_name(moved)
    expect(lab.demo().locator(".sr-note")).to_be_hidden()


def test_a_slider_is_sent_ahead_once_reached_for_and_then_needs_no_kernel(lab):
    noisy = """
def pdf(x, mu, sigma):
    if mu < 0:
        print("noise")
    return stats.gaussian_pdf(x, mu, sigma)
explore(demos.gaussian, pdf=pdf)"""
    demo = start(lab, "ahead.ipynb", noisy)
    lab.page.evaluate(
        """() => { window.sent = 0;
            jupyterapp.shell.currentWidget.sessionContext.iopubMessage.connect(
                (_, message) => (sent += message.buffers?.length ?? 0)) }"""
    )
    lab.page.wait_for_timeout(500)
    assert lab.page.evaluate("sent") == 0
    slider = demo.get_by_role("slider").first
    slider.hover()
    lab.page.wait_for_function(f"sent === {len(demos.gaussian.controls['mu'].values) - 1}")
    assert "noise" not in "".join(lab.page.locator(".jp-OutputArea").all_inner_texts())
    lab.kernel("shutdown()")
    layout, box = demo.bounding_box(), slider.bounding_box()
    lab.page.mouse.down()
    lab.page.mouse.move(box["x"], box["y"] + 10, steps=10)
    expect(demo.get_by_role("img")).to_have_accessible_name(shows(demos.gaussian, mu=-3))
    lab.page.mouse.up()
    assert (demo.bounding_box(), slider.bounding_box()) == (layout, box)


def test_a_demo_whose_script_starts_late_still_answers(lab):
    """As on a busy machine: anywidget gives up on a script after two seconds."""
    lab.server.write("late.ipynb", IMPORT, "explore(demos.gaussian)")
    lab.open("late.ipynb").page.evaluate(
        """() => { const { createObjectURL } = URL;
            URL.createObjectURL = (blob) => {
                URL.createObjectURL = createObjectURL;
                const late = `await new Promise((done) => setTimeout(done, 2500));\\n`;
                return createObjectURL(new Blob([late, blob], { type: blob.type }));
            } }"""
    )
    lab.run_all()
    lab.demo().get_by_role("slider").first.press("Home")
    expect(lab.demo().get_by_role("img")).to_have_accessible_name(shows(demos.gaussian, mu=-3))


def test_presets_reset_and_sharing_by_keyboard(lab):
    demo = start(lab, "share.ipynb", "explore(demos.clt, n=37)")
    picture, keys = demo.get_by_role("img"), lab.page.keyboard
    demo.get_by_role("combobox", name="population").focus()
    for key in ("ArrowDown", "Tab", "ArrowUp", "Tab", "Tab", "Enter"):
        keys.press(key)
    expect(picture).to_have_accessible_name(shows(demos.clt, source="bimodal", n=40, seed=2))
    demo.get_by_role("button", name="Rare coin").press("Space")
    demo.get_by_role("button", name="Share").press("Enter")
    expect(demo.locator("code")).to_have_text("explore(demos.clt, source='rare coin')")
    with lab.page.expect_download() as download:
        demo.get_by_role("button", name="Save PDF").press("Enter")
    assert download.value.suggested_filename == "clt.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")
    demo.get_by_role("button", name="Reset").press("Enter")
    expect(picture).to_have_accessible_name(shows(demos.clt, n=37))
    keys.press("Escape")
    expect(lab.page.locator(".jp-Cell", has=lab.page.locator(".sr-demo"))).to_be_focused()


def test_a_formulas_error_shows_as_text_and_clears(lab):
    formula = """\
def pdf(x, mu, sigma):
    assert mu > -3, "<b>too low</b>"
    return stats.gaussian_pdf(x, mu, sigma)
explore(demos.gaussian, pdf=pdf)"""
    demo = start(lab, "formula.ipynb", formula)
    demo.get_by_role("slider").first.press("Home")
    expect(demo.get_by_role("status")).to_have_text(
        'Your pdf raised AssertionError: <b>too low</b>. Line 2: assert mu > -3, "<b>too low</b>"'
    )
    demo.get_by_role("slider").first.press("End")
    expect(demo.get_by_role("img")).to_have_accessible_name(shows(demos.gaussian, mu=3))
    expect(demo.locator(".sr-note")).to_be_hidden()


def test_the_demo_fits_a_narrow_window(lab):
    lab.page.set_viewport_size({"width": 390, "height": 900})
    demo = start(lab, "narrow.ipynb", "explore(demos.clt)")
    lab.command("application:toggle-left-area")
    lab.page.wait_for_function("e => e.clientWidth > 250", arg=demo.element_handle())
    assert demo.evaluate("e => e.scrollWidth <= e.clientWidth")
    assert demo.evaluate("e => e.getBoundingClientRect().right <= innerWidth")
    lab.command("application:toggle-left-area")
