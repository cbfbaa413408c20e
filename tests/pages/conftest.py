import json
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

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
        self.app.file_uploader[box].upload(name, as_bytes(content))
        return self.run()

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
    def metrics(self):
        return {metric.label: metric.value for metric in self.app.metric}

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
