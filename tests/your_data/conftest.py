import pytest

from lecture_utils import your_data
from lecture_utils.kit.jupyter.page import release
from lecture_utils.your_data.form.chosen import ChosenTable
from lecture_utils.your_data.form.section import Section
from lecture_utils.your_data.form.table_picker import TablePicker


class Form:
    """The form's logic without a browser. Controls are used by name, as the page does."""

    def __init__(self, monkeypatch):
        self._monkeypatch, self._widgets = monkeypatch, []
        self.restart()

    def restart(self):
        self.close()
        self.chosen = ChosenTable()
        self._monkeypatch.setattr(your_data, "_chosen", self.chosen)
        self.chosen.refresh()
        self.picker = TablePicker(self.chosen)
        self._widgets = [self.picker]

    def section(self, analysis=your_data.fit_ols):
        section = Section(self.chosen, analysis)
        self._widgets += [section, section.report]
        return section

    def pick(self, name):
        self.use("Refresh files")
        self.use("table", str(name))

    def use(self, name, *values, on=None):
        """The control of this name, or the only one whose name begins so."""
        controls = on or self.picker
        keys = [key for key in controls.actions if key.startswith(name)]
        (key,) = [name] if name in keys else keys
        controls._act({"key": key, "values": values}, [])

    def close(self):
        for widget in self._widgets:
            release(widget)


@pytest.fixture
def form(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    opened = Form(monkeypatch)
    yield opened
    opened.close()
