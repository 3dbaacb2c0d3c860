import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

IMPORT = "from lecture_utils import demos, exercises, explore, practice, predict, present"


def test_answering_a_prediction_and_an_exercise(lab):
    lab.open("01_distributions.ipynb").run_all()
    card = lab.page.locator(".sr-card", has_text="rule of thumb")
    card.get_by_role("textbox", name="Your guess").press_sequentially("0.05\n")
    expect(card.get_by_role("img", name="Your guess 0.05, the truth 0.2159")).to_be_visible()
    expect(card.get_by_role("textbox")).to_be_disabled()

    cell = lab.page.locator(".jp-CodeCell", has_text="exercises.gaussian_tail.check")
    for answer, reply in (("0.227", "which is the variance"), ("0.0668", "Correct")):
        cell.get_by_role("textbox").click()
        lab.page.keyboard.press("Control+a")
        lab.page.keyboard.insert_text(f"exercises.gaussian_tail.check({answer})")
        lab.page.keyboard.press("Control+Enter")
        expect(cell.locator(".jp-OutputArea")).to_contain_text(reply)
    lines = (lab.server.folder / "progress.jsonl").read_text().splitlines()
    assert [json.loads(line)["event"] for line in lines[-2:]] == ["incorrect", "correct"]


def test_the_diagnostic_and_a_drill_by_keyboard(lab):
    lab.open("08_practice.ipynb").run_all()
    diagnostic, drill = (lab.page.locator(".sr-card").nth(i) for i in range(2))
    drill.get_by_role("combobox").select_option("ridge")
    expect(drill).to_contain_text("minimises RSS")
    drill.get_by_role("textbox").press_sequentially("1000\n")
    expect(drill.get_by_role("status")).to_contain_text("Not yet")
    drill.get_by_role("button", name="Solution").press("Enter")
    expect(drill.get_by_role("status")).to_contain_text("The answer is")

    diagnostic.get_by_role("radio").first.focus()
    for key in ("ArrowDown", "ArrowDown", "Tab", "Enter"):
        lab.page.keyboard.press(key)
    expect(diagnostic.get_by_role("status")).to_contain_text("Correct")
    for _ in range(11):
        diagnostic.get_by_role("button", name="Next").press("Enter")
        diagnostic.get_by_role("button", name="I don't know").press("Enter")
    diagnostic.get_by_role("button", name="Next").press("Enter")
    expect(diagnostic).to_contain_text("1 of 12 right")
    lab.page.get_by_role("link", name="Central Limit Theorem").press("Enter")
    expect(lab.page.get_by_role("heading", name="Central Limit Theorem")).to_be_in_viewport()


@pytest.mark.parametrize("theme", ["JupyterLab Dark", "JupyterLab Light"])
def test_axe_finds_nothing_in_our_outputs(lab, theme):
    cells = [
        "explore(demos.clt)",
        "explore(demos.gaussian, pdf=lambda x, mu, sigma: x)",
        "present(demos.bernoulli)",
        "predict(demos.clt)",
        "practice.diagnostic()",
        "practice.drill()",
        "practice.progress()",
        "exercises.reading_a_density",
        "exercises.first_head.check(lambda x, theta: x)",
    ]
    lab.server.write("axe.ipynb", IMPORT, *cells)
    lab.page.set_viewport_size({"width": 1280, "height": 4000})
    lab.open("axe.ipynb").command("apputils:change-theme", theme=theme)
    expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
    lab.wait_for_kernel()
    lab.run_all()
    for name in ("Share", "One draw"):
        lab.demo().get_by_role("button", name=name).click()
    lab.page.get_by_role("textbox", name="Your guess").press_sequentially("0.1\n")
    expect(lab.page.locator(".sr-line")).to_be_visible()

    def violations():
        found = Axe().run(lab.page, context=".jp-OutputArea-output").response["violations"]
        return [(rule["id"], [node["html"][:200] for node in rule["nodes"]]) for rule in found]

    assert violations() == []
    lab.demo().get_by_role("img").evaluate("e => e.removeAttribute('alt')")
    assert [rule for rule, _ in violations()] == ["image-alt"]
