"""A student brings an awkward file to the real notebook, and uses the keyboard."""

import nbformat
import numpy as np
from playwright.sync_api import expect

from lecture_utils.saving import WIDGET_VIEW

NAMES = ["<b>cost</b>", "$a$ or \\(b\\)", "_y"]


def test_a_students_file_reaches_every_section(lab, server):
    page = lab.open("your_data.ipynb").page
    page.set_viewport_size({"width": 1280, "height": 12_000})  # so that no cell is put off
    lab.run_all()
    reports, picker = page.locator(".sr-report"), page.locator(".sr-data").first
    expect(page.locator(".sr-demo img")).to_have_count(7)

    values = np.random.default_rng(0).uniform(1, 9, (40, 3))
    rows = [";".join(f"{value:.3f}".replace(".", ",") for value in row) for row in values]
    rows[4] = "oops" + rows[4][5:]
    file = server.folder / "mes données.csv"
    file.write_bytes(content := "\r\n".join(["Résultats", ";".join(NAMES), *rows]).encode("cp1252"))
    picker.get_by_role("button", name="Refresh files").press("Enter")
    picker.get_by_label("table").select_option(label=file.name)
    expect(picker.get_by_role("alert")).to_contain_text("decimal or separate thousands")
    expect(page.locator(".sr-demo")).to_have_count(0)
    picker.get_by_role("button", name="decimal=','").press("Enter")

    ols, report = page.locator(".sr-data").nth(4), reports.nth(4)
    expect(report).to_contain_text("Row 7: “<b>cost</b>” holds “oops”")
    expect(report.get_by_role("rowheader")).to_have_text(["(intercept)", *NAMES[:2]])
    expect(page.locator(".sr-data").nth(7)).to_contain_text("No column holds counts")
    expect(ols.locator(".widget-checkbox")).to_have_text(NAMES)
    expect(page.locator(".sr-data mjx-container, .sr-report mjx-container")).to_have_count(0)

    ols.get_by_role("checkbox", name=NAMES[0]).press("Space")
    expect(report).to_contain_text("Used all 40 rows")
    ols.get_by_label("response").press("ArrowUp")
    expect(ols.get_by_role("alert")).to_contain_text("Choose at least one predictor")
    assert file.read_bytes() == content

    lab.command("docmanager:save")
    stored = nbformat.read(server.folder / "your_data.ipynb", 4)
    outputs = [output.data for cell in stored.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in data for data in outputs) == 7
    assert not any(WIDGET_VIEW in data for data in outputs)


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
