"""Presenting, with no room open."""

import re

import jupytext
import nbformat
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.test_notebooks import FOLDER, cells

STOPS = sum(cell.startswith("present(") for cell in cells("in_class", "code"))
SCREENS = [{"width": 1280, "height": 720}, {"width": 1024, "height": 768}]

# Read in the page, since each locator would search the whole of a long notebook.
READ = """deck => ({
    place: deck.querySelector("footer").textContent,
    answered: deck.querySelector(".sr-asking .sr-answer").checkVisibility(),
    pressed: deck.querySelector(".sr-reveal").ariaPressed,
    picture: deck.querySelector("canvas").ariaLabel,
})"""
REDRAWN = "([deck, before]) => deck.querySelector('canvas').ariaLabel !== before"
MEASURE = """async deck => {
    for (let refresh = 0; refresh < 4; refresh++) await new Promise(requestAnimationFrame);
    const box = (part) => deck.querySelector(part).getBoundingClientRect();
    return {
        fits: box("figcaption").bottom <= box("footer").top + 1
            && box("footer").bottom <= innerHeight,
        question: parseFloat(getComputedStyle(deck.querySelector(".sr-asking")).fontSize),
        picture: deck.querySelector("canvas").width / devicePixelRatio,
        formula: box(".sr-formula").width,
    };
}"""


def write_class(server, name, *demos):
    """`in_class`, with only these demos' stops if any are named."""
    notebook = jupytext.read(FOLDER / "in_class.py")
    del notebook.metadata["jupytext"]
    if demos:
        every = notebook.cells
        at = [
            n
            for n, c in enumerate(every)
            if re.match(rf"present\(demos.({'|'.join(demos)})\b", c.source)
        ]
        notebook.cells = every[:2] + [cell for n in at for cell in every[n - 1 : n + 1]]
    nbformat.write(notebook, str(server.folder / name))
    return name


def choose_run_all(page):
    """By the menu, which the presentation must leave within reach."""
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()


def test_every_stop_fits_both_projectors(lab):
    page, deck = lab.page, lab.page.locator(".sr-deck")
    page.set_viewport_size(SCREENS[0])
    lab.open(write_class(lab.server, "whole.ipynb")).run_all()
    expect(page.locator(".sr-projected")).to_have_count(STOPS)
    expect(page.locator(".sr-class .sr-stop-title + .sr-stop")).to_have_count(STOPS)
    lab.demo().get_by_role("button", name="Show the answer").click()
    expect(lab.demo().locator(".sr-answer")).to_be_visible()

    full_screen = page.evaluate_handle("() => Element.prototype.requestFullscreen")
    page.evaluate("Element.prototype.requestFullscreen = null")  # or the window cannot be resized
    page.get_by_role("button", name="Present", exact=True).click()
    dialog, press = deck.element_handle(), page.keyboard.press

    def check_fit(number):
        seen = dialog.evaluate(MEASURE)
        where = number, page.viewport_size, seen
        assert seen["fits"] and seen["formula"], where
        assert seen["question"] >= 26 and seen["picture"] >= 840, where

    revealed = {}
    for number in range(1, STOPS + 1):
        asked = dialog.evaluate(READ)
        assert f"{number} of {STOPS}" in asked["place"]
        assert not asked["answered"] and asked["pressed"] == "false", number
        press("PageDown")
        page.wait_for_function(REDRAWN, arg=[dialog, asked["picture"]])
        revealed[number] = dialog.evaluate(READ)
        assert revealed[number]["answered"], number
        check_fit(number)
        press("PageDown")
    expect(deck.get_by_role("heading")).to_have_text(re.compile(r"of 73: \d+ min ahead"))

    page.set_viewport_size(SCREENS[1])
    press("o")
    for number in range(STOPS, 0, -1):
        assert dialog.evaluate(READ) == revealed[number]
        check_fit(number)
        press("PageUp")
        press("PageUp")
    page.evaluate("was => { Element.prototype.requestFullscreen = was }", full_screen)

    press("Escape")
    page.get_by_role("link", name="MLE (caveats)").click()
    heading = page.locator("h2", has_text=re.compile(r"MLE \(caveats\)")).locator("visible=true")
    expect(page).to_have_title(re.compile("03_likel"))
    expect(heading).to_be_in_viewport()


def test_the_clicker_the_overview_and_the_way_back(lab):
    lab.open(write_class(lab.server, "short.ipynb", "pmf_pdf", "gaussian", "joint_table"))
    page, deck, press = lab.page, lab.page.locator(".sr-deck"), lab.page.keyboard.press
    title, answer = deck.locator("header h2"), deck.locator(".sr-asking .sr-answer")
    lab.run_all()
    expect(page.locator(".sr-projected")).to_have_count(3)
    page.get_by_role("button", name="Present", exact=True).click()
    page.wait_for_function("document.fullscreenElement")
    assert violations(page, ".sr-deck") == []

    deck.get_by_role("slider").first.focus()
    for key in ("PageDown", "PageDown", "PageDown", "PageUp"):
        press(key)
    expect(title).to_have_text("Key Distributions")
    expect(answer).to_be_hidden()
    press("PageUp")
    expect(answer).to_have_text("→ 3.989")
    expect(deck.locator(".sr-reveal")).to_have_attribute("aria-pressed", "true")

    press("o")
    assert violations(page, ".sr-deck") == []
    deck.get_by_role("button", name="2′ Key Distributions").click()
    press("a")
    mean = deck.get_by_role("slider", name="mean μ")

    def move(to):
        before = deck.locator("canvas").get_attribute("aria-label")
        mean.press("ArrowRight")
        expect(mean).to_have_attribute("aria-valuetext", to)
        expect(deck.locator("canvas")).not_to_have_attribute("aria-label", before)

    def is_back(at):
        expect(title).to_have_text("Key Distributions")
        expect(answer).to_have_text("→ 0.3829")
        expect(answer).to_be_visible()
        expect(mean).to_have_attribute("aria-valuetext", at)
        expect(deck.locator("figcaption")).to_contain_text("0.3829")
        expect(deck.locator(".sr-silent")).to_be_hidden()

    is_back("−1")
    move("−0.9")
    press("h")
    expect(deck.locator(".sr-handed")).to_have_text(
        re.compile(r"explore\(demos.gaussian, mu=-0.9, ")
    )

    lab.kernel("restartKernel()")
    expect(deck.locator(".sr-silent")).to_be_visible()
    lab.wait_for_kernel()
    choose_run_all(page)
    is_back("−0.9")
    move("−0.8")

    lab.command("docmanager:save")
    page.reload()
    lab.wait_for_kernel()
    lab.run_all()
    is_back("−0.8")

    press("Escape")
    expect(deck).to_have_count(0)
    expect(page.locator(".jp-Cell .sr-projected")).to_have_count(3)
    page.get_by_role("button", name="Resume at Key Distributions").click()
    is_back("−0.8")
    move("−0.7")
    page.evaluate("document.exitFullscreen()")  # what Esc does there
    expect(deck).to_have_count(0)
