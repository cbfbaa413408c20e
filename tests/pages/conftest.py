import html
import json
import re
import shlex
from pathlib import Path
from unittest.mock import patch

import pyarrow as pa
import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from pages.parts.controls.widgets import MORE
from pages.parts.results.downloads import REPEAT
from solvers.reader import Reading
from tests.files import as_bytes


class Session:
    """A user's session. Every step runs the page and fails on a traceback."""

    def __init__(self, token="", browser="mine"):
        self.app = AppTest.from_file(str(Path(__file__).with_name("entry.py")), default_timeout=60)
        self.app.session_state["browser"] = browser
        self.page = ""
        if token:
            self.app.query_params["work"] = token
        self.run()

    def run(self):
        self.app.run()
        assert not self.app.exception, self.app.exception[0].stack_trace
        for key, value in self.app.session_state["containers"].items():
            self.app.session_state[key] = value
        return self

    def go(self, page):
        self.app.switch_page(f"../../pages/{page}.py")
        self.page = page
        return self.run()

    def edit(self, change):
        """Change the state of the present page, and run it."""
        self.app.session_state["edit"] = lambda work: change(getattr(work, self.page))
        return self.run()

    def open(self, title):
        return self.edit(lambda state: state.view.panels.update({title: True}))

    def more(self):
        return self.open(MORE)

    def sort(self, table, order):
        return self.edit(lambda state: state.view.orders.update({f"{self.page}-{table}": order}))

    def upload(self, content, name="upload.csv", box=0):
        self.app.file_uploader[box].set_value((name, as_bytes(content), "text/plain"))
        return self.run()

    def paste(self, content):
        self.find("text_area", "Cells").set_value(as_bytes(content).decode())
        return self.click("Use this text")

    def read_as(self, **reading):
        """Do what the reading panel does when its controls change."""
        return self.edit(
            lambda state: state.edit_reading(state.source, lambda _: Reading(**reading))
        )

    def download(self, label="Chairs (CSV)"):
        """Return the name and the bytes of the file that the browser is handed."""
        with patch.object(st, "download_button", wraps=st.download_button) as button:
            self.click(label)
        _, data, name, _ = next(c.args for c in button.call_args_list if "Save" in c.args[0])
        return name, data

    def find(self, kind, label):
        return next(each for each in getattr(self.app, kind) if each.label.startswith(label))

    def set(self, kind, label, value):
        self.find(kind, label).set_value(value)
        return self.run()

    def click(self, label):
        next(each for each in self.app.button if _plain(each.label).startswith(label)).click()
        return self.run()

    @property
    def buttons(self):
        return [_plain(each.label) for each in self.app.button]

    @property
    def in_force(self):
        return [_plain(each.label) for each in self.app.button if "-undo-" in each.key]

    def undo_all(self):
        while self.in_force:
            self.click(self.in_force[0])
        return self

    def tab(self, title):
        return self.edit(lambda state: state.view.open_tab(title))

    @property
    def said(self):
        """Return the sentences, with bold text between asterisks."""
        bodies = [
            each.proto.body for each in self.app.get("html") if "said" in each.proto.body[:20]
        ]
        marked = re.sub("</?strong>", "*", "\n".join(bodies)).replace("<br>", "\n")
        return html.unescape(re.sub("<[^>]+>", "", marked))

    def command(self, label=""):
        """Return the arguments of the command for a download, by default of the first."""
        self.open(REPEAT)
        captions = [each.value for each in self.app.caption if "on the command line" in each.value]
        at = next(at for at, caption in enumerate(captions) if caption.startswith(label))
        return shlex.split(self.app.code[at - len(captions)].value)[1:]

    def drawn(self, name, chart=0):
        """Return the data that a chart is sent under this name."""
        datasets = self.app.get("vega_lite_chart")[chart].proto.datasets
        data = next(each.data.data for each in datasets if each.name == name)
        return pa.ipc.open_stream(data).read_pandas()

    @property
    def table(self):
        return self.app.dataframe[0].value

    @property
    def charts(self):
        return [json.loads(chart.proto.spec) for chart in self.app.get("vega_lite_chart")]

    def text(self, *kinds):
        kinds = kinds or ("markdown", "caption", "info", "warning", "error", "success")
        return "\n".join(each.value for kind in kinds for each in getattr(self.app, kind))


def _plain(label):
    return re.sub("` (.*?) `", r"\1", label)


@pytest.fixture
def session():
    return Session()


@pytest.fixture
def reload():
    """Return a function that opens the address of a session in a new one."""
    return lambda old: Session(old.app.query_params["work"])
