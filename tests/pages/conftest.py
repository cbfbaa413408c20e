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

from solvers.formats import Reading
from tests.files import as_bytes


class Session:
    """A user's session. Every step runs the page and fails on a traceback."""

    def __init__(self):
        # app.py itself only declares the app, and would render nothing here.
        self.app = AppTest.from_file(str(Path(__file__).with_name("entry.py")), default_timeout=60)
        self.run()

    def run(self):
        self.app.run()
        assert not self.app.exception, self.app.exception[0].stack_trace
        return self

    def go(self, page):
        self.app.switch_page(f"../../pages/{page}.py")
        return self.run()

    def upload(self, content, name="upload.csv", box=0):
        self.app.file_uploader[box].set_value((name, as_bytes(content), "text/plain"))
        return self.run()

    def paste(self, content):
        self.find("text_area", "Judge").set_value(as_bytes(content).decode())
        return self.click("Use this text")

    def read_as(self, page, **reading):
        """What the reading panel does when its controls change."""
        self.app.session_state[f"state:{page}"].set_reading(Reading(**reading))
        return self.run()

    def download(self, label="Table (CSV)"):
        """The name and the bytes of the file that the browser is handed."""
        with patch.object(st, "download_button", wraps=st.download_button) as button:
            self.click(label)
        _, data, name, _ = button.call_args.args
        return name, data

    def find(self, kind, label):
        return next(each for each in getattr(self.app, kind) if each.label.startswith(label))

    def set(self, kind, label, value):
        self.find(kind, label).set_value(value)
        return self.run()

    def click(self, label):
        self.find("button", label).click()
        return self.run()

    def tab(self, page, title):
        self.app.session_state[f"{page}-tab"] = title
        return self.run()

    @property
    def said(self):
        """The banner and the sentences, with bold text between asterisks."""
        bodies = [
            each.proto.body for each in self.app.get("html") if "said" in each.proto.body[:20]
        ]
        marked = re.sub("</?strong>", "*", "\n".join(bodies)).replace("<br>", "\n")
        return html.unescape(re.sub("<[^>]+>", "", marked))

    def command(self, at=0):
        """The arguments of a command shown. The first is the table's."""
        return shlex.split(self.app.code[at].value)[1:]

    def drawn(self, name, chart=0):
        """The data that a chart is sent under this name."""
        datasets = self.app.get("vega_lite_chart")[chart].proto.datasets
        data = next(each.data.data for each in datasets if each.name == name)
        return pa.ipc.open_stream(data).read_pandas()

    @property
    def table(self):
        return self.app.dataframe[-1].value

    @property
    def charts(self):
        return [json.loads(chart.proto.spec) for chart in self.app.get("vega_lite_chart")]

    def text(self, *kinds):
        kinds = kinds or ("markdown", "caption", "info", "warning", "error", "success")
        return "\n".join(each.value for kind in kinds for each in getattr(self.app, kind))


@pytest.fixture
def session():
    return Session()
