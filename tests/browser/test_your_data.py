"""A student brings an awkward file to the real notebook, and uses the keyboard."""

import nbformat
import numpy as np
from playwright.sync_api import expect

from lecture_utils import your_data
from lecture_utils.kit.jupyter.saving import WIDGET_VIEW
from tests.browser.accessibility import OUTPUTS, violations

NAMES = ["<b>cost</b>", "$a$ or \\(b\\)", "_y"]
PICTURE = '.sr-demo [role="img"]'


def test_a_students_file_reaches_every_section(lab, server):
    page = lab.open("your_data.ipynb").page
    page.set_viewport_size({"width": 1280, "height": 12_000})  # so that no cell is put off
    lab.run_all()
    reports, picker = page.locator(".sr-report"), page.locator(".sr-data").first
    expect(page.locator(PICTURE)).to_have_count(7)

    values = np.random.default_rng(0).uniform(1, 9, (40, 3))
    rows = [";".join(f"{value:.3f}".replace(".", ",") for value in row) for row in values]
    rows[4] = "oops" + rows[4][5:]
    file = server.folder / "mes données.csv"
    content = "\r\n".join(["Résultats", ";".join(NAMES), *rows]).encode("cp1252")
    with page.expect_file_chooser() as upload:
        page.get_by_title("Upload Files").first.click()
    upload.value.set_files({"name": file.name, "mimeType": "text/csv", "buffer": content})
    expect(page.locator(".jp-DirListing-item", has_text="données")).to_be_visible()
    picker.get_by_role("button", name="Refresh files").press("Enter")
    menu = picker.get_by_role("combobox", name="table")
    expect(menu).to_contain_text(file.stem.split()[1])
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ArrowUp")
    expect(picker.get_by_role("alert")).to_contain_text("decimal or for thousands")
    expect(page.locator(".sr-demo")).to_have_count(0)
    expect(picker.get_by_role("button", name="Decimal comma")).to_be_visible()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)

    ols, report = page.locator(".sr-data").nth(4), reports.nth(4)
    expect(report).to_contain_text("Row 7: “<b>cost</b>” holds “oops”")
    expect(menu).to_be_focused()
    expect(report.get_by_role("rowheader")).to_have_text(["(intercept)", *NAMES[:2]])
    expect(page.locator(".sr-data").nth(7)).to_contain_text("No column holds counts")
    expect(ols.locator(".widget-checkbox")).to_have_text(NAMES)
    expect(page.locator(".sr-data mjx-container, .sr-report mjx-container")).to_have_count(0)

    ols.get_by_role("checkbox", name=NAMES[0]).press("Space")
    expect(report).to_contain_text("Used all 40 rows")
    ols.get_by_role("button", name="Add term").press("Enter")
    terms = ["(intercept)", NAMES[1], f"{NAMES[1]}²"]
    expect(report.get_by_role("rowheader")).to_have_text(terms)
    ols.get_by_role("button", name="Save results").press("Enter")
    expect(ols).to_contain_text("Saved in the new folder")
    assert terms[-1] in (server.folder / "fit_ols results/coefficients.csv").read_text("utf-8")
    assert file.read_bytes() == content

    family = page.get_by_role("combobox", name="family")
    family.select_option(label="exponential")
    page.wait_for_function(  # for the still that follows
        "JSON.stringify(jupyterapp.shell.currentWidget.model.toJSON()).includes('MLE rate')",
        polling=200,
    )

    lab.command("docmanager:save")
    stored = nbformat.read(server.folder / "your_data.ipynb", 4)
    outputs = [output.data for cell in stored.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in data for data in outputs) == 5
    assert not any(WIDGET_VIEW in data for data in outputs)

    lab.stop_kernels()
    lab.open("your_data.ipynb")
    expect(page.get_by_role("img", name="This is a still")).to_have_count(5)
    expect(page.get_by_role("img", name="MLE rate")).to_be_visible()
    expect(page.get_by_text("mes données.csv: 40 rows")).to_be_visible()
    expect(page.get_by_role("rowheader", name=terms[-1])).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)

    lab.run_all()
    expect(report.get_by_role("rowheader")).to_have_text(terms)
    expect(family.locator(":checked")).to_have_text("exponential")


def test_a_slider_s_frames_are_sent_ahead(lab, server):
    server.write(
        "bins.ipynb",
        "from lecture_utils import your_data\nyour_data.show(your_data.fit_distributions)",
    )
    page = lab.open("bins.ipynb").page
    lab.run_all()
    demo = lab.demo()
    page.evaluate(
        """() => { window.sent = 0;
            jupyterapp.shell.currentWidget.sessionContext.iopubMessage.connect(
                (_, message) => (sent += message.buffers?.length ?? 0)) }"""
    )
    bins = your_data.fit_distributions(your_data.example(), "progression").demo.controls["bins"]
    demo.get_by_role("slider").hover()
    page.wait_for_function(f"sent === {len(bins.values) - 1}")
    lab.kernel("shutdown()")
    canvas = page.locator(PICTURE).element_handle()
    pixels = canvas.evaluate("canvas => canvas.toDataURL()")
    demo.get_by_role("slider").press("Home")
    page.wait_for_function("([canvas, old]) => canvas.toDataURL() !== old", arg=[canvas, pixels])


def test_axe_finds_nothing_in_pickers_reports_or_explanations(lab, server):
    (server.folder / "unclear.dat").write_text("x;y\n1,234;5\n")
    server.write(
        "pickers.ipynb",
        "from lecture_utils import your_data\nyour_data.choose('breast cancer')",
        *(f"your_data.show(your_data.{name})" for name in ("correlate", "fit_ols", "fit_poisson")),
        "",
    )
    page = lab.page
    page.set_viewport_size({"width": 1280, "height": 6000})
    lab.open("pickers.ipynb").run_all()
    expect(page.get_by_role("alert").filter(has_text="No column holds counts")).to_be_visible()
    expect(page.locator(PICTURE)).to_have_count(2)

    for theme in lab.themes():
        assert violations(page, OUTPUTS) == [], theme
    page.locator(".jp-CodeCell").last.get_by_role("textbox").fill("your_data.choose('unclear.dat')")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("button", name="Decimal")).to_have_count(4)
    for theme in lab.themes():
        assert violations(page, OUTPUTS) == [], theme
    page.locator(".sr-pickers .widget-label").first.evaluate("e => e.remove()")
    assert [rule for rule, _ in violations(page, OUTPUTS)] == ["select-name"]


def test_a_result_from_code_shows_names_as_typed(lab, server):
    server.write(
        "names.ipynb",
        "from lecture_utils import your_data\n"
        f"table = your_data.example('iris').iloc[:, :3].set_axis({NAMES!r}, axis=1)\n"
        "your_data.correlate(table, table.columns)",
        "from IPython.display import Latex\nLatex('$x$')",
    )
    page = lab.open("names.ipynb").page
    lab.run_all()
    expect(page.locator("mjx-container")).to_have_count(1)
    expect(page.get_by_role("rowheader")).to_have_text(NAMES)
