"""A seeded user who keeps changing their mind: `python -m tests.browser.walk FIRST_SEED WALKS`.

After each step there is no traceback, each control shows what the question holds, and a step that
chooses nothing has left the question as it was. Every download is compared with its command. When
another file arrives, and when every listed choice is undone, it is compared with the bare command.
Every third walk runs over a slow link.
"""

import base64
import contextlib
import io
import json
import random
import shlex
import sys
import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import Error as BrowserError
from playwright.sync_api import sync_playwright

from pages.parts.results.downloads import REPEAT
from solvers.cli import main as swingboard
from tests.browser import driver
from tests.browser.slow_link import LAG, slow_link
from tests.browser.walk_checks import disagreements, flags_of_rules
from tests.browser.walk_files import files_for

APP = Path(__file__).with_name("observed.py")
PAGES = {"council": "Council", "golf": "Miniature golf", "season": "Season", "contest": "Contest"}
MAIN = {"council": "Chairs", "golf": "Best ranks", "season": "Every cap"}  # the first tabs
UNDO = ".st-key-in-force button:visible p"
STEPS, HASTY = 50, 0.2  # The second is the share of steps that do not wait for the page.
TYPED = ["", "1", "2", "3", "4", "7", "3..4", "3 4 3", "x"]
QUIET_MS = 280  # This is longer than a slider waits before it reports.
BETWEEN_RUNS_MS = 120

# This lists the visible controls, and numbers each so that it can be found again.
LIST_CONTROLS = """() => {
  const kinds = {stSelectbox: "select", stMultiSelect: "many", stSlider: "slider",
    stCheckbox: "toggle", stTextInput: "text", stNumberInput: "number", stTextArea: "area",
    stButton: "button", stTab: "tab", stExpander: "panel", stDataFrame: "table"};
  const selector = Object.keys(kinds).map(id => `.stMain [data-testid=${id}]`).join();
  const boxes = [...document.querySelectorAll(selector)].filter(box => box.checkVisibility());
  return boxes.map(box => {
    const kind = kinds[box.dataset.testid], input = box.querySelector("input, textarea");
    const title = box.querySelector(kind == "panel" ? "summary p" : "[data-testid=stWidgetLabel]");
    const value = {
      many: () => [...box.querySelectorAll("[data-tag]")].map(tag => tag.textContent),
      slider: () => box.querySelector("[data-testid=stSliderThumbValue]").textContent,
      toggle: () => input.checked, panel: () => box.querySelector("details").open,
    }[kind]?.() ?? input?.value ?? "";
    box.dataset.walk ??= Math.random();
    const label = kind == "table" ? "" : (title ?? box.querySelector("p") ?? box).textContent;
    return {kind, value, id: box.dataset.walk, label: label.replace(/\\s+/g, " ").trim()};
  });
}"""
# This resolves once the last step has had time to start a run, and no run follows the one before.
SETTLE = """([quiet, between]) => new Promise((done, fail) => {
  const start = performance.now(); let busy = start, seen;
  (function look() {
    const now = performance.now(), mark = document.querySelector("#observed")?.title;
    const idle = document.querySelector("[data-test-script-state=notRunning]");
    if (!idle || mark != seen || document.querySelector("[data-testid=stFileChip]")) busy = now;
    seen = mark;
    if (now - start > quiet && now - busy > between) done();
    else if (now - start > 60000) fail("The page never settled.");
    else setTimeout(look, 20);
  })();
})"""


class Walk:
    def __init__(self, browser, server, seed, lag=0):
        self.quiet = QUIET_MS + 2000 * lag
        self.draw, self.seed, self.steps, self.counts = random.Random(seed), seed, [], Counter()
        self.name = list(PAGES)[seed % len(PAGES)]
        self.page = driver.visit(browser, server, self.name, height=2400)
        self.facts, self.controls = {}, []

    def run(self, steps=STEPS):
        try:
            self.look()
            for _ in range(steps):
                self.step()
        except (AssertionError, BrowserError) as error:
            raise AssertionError(f"Seed {self.seed}: {error}\n" + "\n".join(self.steps)) from None
        finally:
            self.page.context.close()
        return self.counts

    def step(self):
        name, before = self.name, self.facts[self.name]
        chooses = self.act()
        if is_hasty := self.draw.random() < HASTY:
            self.steps.append("without waiting:")
            self.counts["hasty"] += 1
            self.page.wait_for_timeout(self.draw.choice([0, 100, 200]))
            self.controls = self.page.evaluate(LIST_CONTROLS)
            chooses = self.act(hasty=True) or chooses
        self.look()
        after = self.facts[name]
        assert chooses or after["question"] == before["question"], "The question changed by itself."
        # A button that loads a file may bring choices with it, and says so.
        is_another = after.get("input") != before.get("input") and ": button" not in self.steps[-1]
        if is_another and not is_hasty and not (name == "season" and before["input"]):
            self.compare_with_bare(flags_of_rules(name, self.listed()), "new files compared")

    def listed(self):
        return [" ".join(text.split()) for text in self.page.locator(UNDO).all_inner_texts()]

    def undo_all(self):
        if self.name == "contest" or not self.listed():
            return self.use_a_control()
        while listed := self.listed():
            self.steps.append(f"{self.name}: undo {listed[0]!r}")
            self.page.locator(UNDO).first.click()
            self.look()
        self.compare_with_bare([], "undos compared")
        return True

    def compare_with_bare(self, flags, count):
        """The main table is that of the command with these flags, or neither has an answer."""
        page, name, files = self.page, self.name, self.facts[self.name]["files"]
        command = [name, *files, *flags, *([] if name == "season" else ["--csv"])]
        tab = page.get_by_role("tab", name=MAIN[name], exact=True)
        if not tab.count():
            assert _run(command, files)[0] == 2, f"Only the command answers {command}."
            return
        tab.click()
        self.look()
        label = next(c["label"] for c in self.controls if c["label"].endswith("(CSV)"))
        _, data, shown = self.download_with_command(label)
        command += shown[shown.index("--sort") :][:2] if "--sort" in shown else []
        assert _run(command, files) == (0, data), f"The download differs from {command}."
        self.counts[count] += 1

    def look(self):
        """Wait for the page, and check it."""
        page = self.page
        page.evaluate(SETTLE, [self.quiet, BETWEEN_RUNS_MS])
        assert not page.get_by_test_id("stException").count(), page.inner_text(".stException")
        self.name = page.url.split("?")[0].rsplit("/", 1)[1]
        self.facts = json.loads(page.text_content("#observed"))
        self.controls = page.evaluate(LIST_CONTROLS)
        valued = [each for each in self.controls if each["kind"] not in ("button", "tab", "panel")]
        wrong = list(disagreements(self.name, self.facts[self.name], valued))
        assert not wrong, "; ".join(wrong)

    def act(self, hasty=False):
        """Take one step, and return True unless it chooses nothing."""
        actions = {self.use_a_control: 62, self.upload: 12, self.paste: 4, self.pick_example: 3}
        actions |= {self.switch_page: 3, self.reload: 2, self.download: 0 if hasty else 12}
        actions[self.undo_all] = 0 if hasty else 16
        (action,) = self.draw.choices(list(actions), list(actions.values()))
        self.page.set_default_timeout(1500 if hasty else 20_000)
        try:
            chooses = action()
        except BrowserError:
            if not hasty:
                raise
            self.steps.append("it was gone")
            self.page.keyboard.press("Escape")
            return True
        finally:
            self.page.set_default_timeout(20_000)
        self.counts["steps"] += 1
        return chooses

    def use_a_control(self):
        usable = [each for each in self.controls if not _is_download(each)]
        if not usable:
            return self.upload()
        control = self.draw.choice(usable)
        kind, box = control["kind"], self.page.locator(f"[data-walk='{control['id']}']")
        self.steps.append(f"{self.name}: {kind} {control['label']!r}")
        if kind in ("select", "many"):
            self.pick_option(box, control)
        elif kind == "slider":
            for _ in range(self.draw.randint(1, 4)):
                box.get_by_role("slider").press(self.draw.choice(["ArrowLeft", "ArrowRight"]))
                self.page.wait_for_timeout(self.draw.choice([0, 100, 250]))
        elif kind in ("text", "number", "area"):
            self.type_into(box.locator("input, textarea").first, control)
        elif kind == "table":
            row = self.draw.choice([0, 1])
            last = box.locator(".dvn-scroller").bounding_box()["width"] - 45  # a row's button
            box.click(position={"x": self.draw.choice([30, last]), "y": 18 + 35 * row})
            self.page.keyboard.press("Escape")  # The click may have opened a column's menu.
            return bool(row)
        else:
            part = {"panel": "summary", "button": "button:visible", "toggle": "label"}.get(kind)
            (box.locator(part).first if part else box).click()
        return kind not in ("tab", "panel")

    def pick_option(self, box, control):
        if control["kind"] == "many" and control["value"] and self.draw.random() < 0.5:
            box.locator("[data-tag] button").first.click()
            return
        box.get_by_role("combobox").click()
        options = self.page.get_by_role("option")
        with contextlib.suppress(BrowserError):
            options.first.wait_for(timeout=700)
        if count := min(options.count(), 6):
            option = options.nth(self.draw.randrange(count))
            self.steps[-1] += f" to {option.inner_text()!r}"
            option.dispatch_event("click")
        self.page.keyboard.press("Escape")

    def type_into(self, box, control):
        is_cap = control["label"].endswith(" cap")
        usual = control["kind"] == "number" or is_cap
        text = self.draw.choice(["3", "4", "7"] if usual else TYPED)
        if is_cap and control["label"] != "Exact cap" and self.draw.random() < 0.3:
            text = ""
        self.steps[-1] += f" to {text!r}"
        box.fill(text)
        box.blur()

    def upload(self):
        files = files_for(self.name)
        names = self.draw.sample(
            list(files), self.draw.randint(1, 3) if self.name == "season" else 1
        )
        boxes = self.page.locator("input[type=file]")
        count = boxes.count()  # It is asked once, since the page may still be changing.
        if not count:
            return self.switch_page()
        self.steps.append(f"{self.name}: upload {names}")
        boxes.nth(self.draw.randrange(count)).set_input_files(
            [{"name": name, "mimeType": "text/plain", "buffer": files[name]} for name in names]
        )
        return True

    def paste(self):
        if self.name not in ("council", "golf"):
            return self.use_a_control()
        name, data = self.draw.choice(
            [e for e in files_for(self.name).items() if "xls" not in e[0]]
        )
        self.steps.append(f"{self.name}: paste {name}")
        self.page.get_by_role("button", name="Paste", exact=True).click()
        self.page.get_by_test_id("stPopoverBody").locator("textarea").fill(data.decode())
        self.page.get_by_text("Use this text").click()
        return True

    def pick_example(self):
        if self.name not in ("council", "golf"):
            return self.use_a_control()
        self.page.get_by_role("button", name="Examples").click()
        examples = self.page.get_by_test_id("stPopoverBody").locator(".stButton button:visible")
        example = examples.nth(self.draw.randrange(4))
        self.steps.append(f"{self.name}: example {example.inner_text()}")
        example.click()
        return True

    def switch_page(self):
        name = self.draw.choice(list(PAGES))
        self.steps.append(f"go to {name}")
        self.page.get_by_role("link", name=PAGES[name], exact=True).click()
        self.name = name
        return False

    def reload(self):
        self.steps.append("reload")
        self.page.reload()
        self.page.wait_for_selector("#observed", state="attached", timeout=20_000)
        return False

    def download(self):
        labels = [each["label"] for each in self.controls if _is_download(each)]
        labels = [label for label in labels if label != "Whole set (zip)"]  # It takes too long.
        if not labels:
            return self.use_a_control()
        name, data, command = self.download_with_command(self.draw.choice(labels))
        if command:
            files = self.facts[self.name].get("files", {})
            written = name if "--report" in command else "output"
            assert _run(command, files, written) == (0, data), f"{name} differs from {command}"
            self.counts["downloads compared"] += 1
        return False

    def download_with_command(self, label):
        """Return a download's name, its bytes, and the arguments of any command shown for it."""
        self.steps.append(f"{self.name}: download {label}")
        if any(each["label"] == REPEAT and not each["value"] for each in self.controls):
            driver.open_panel(self.page, REPEAT)
            self.look()
        name, data = driver.download(self.page, label)
        command = self.page.locator(
            f"xpath=//p[starts-with(., {json.dumps(label + ', on')})]/following::code[1]"
        )
        return name, data, shlex.split(command.text_content())[1:] if command.count() else []


def _is_download(control):
    label = control["label"]
    starts = ("Judge answers", "Summary for", "This input", "Input", "Answer", "Whole set")
    is_file = label.endswith(("(CSV)", "(zip)")) or label.startswith(starts)
    return control["kind"] == "button" and is_file


def _run(command, files, written="output"):
    """Run a command among these files, and return its exit code and what it writes."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for file, data in files.items():
            Path(file).write_bytes(base64.b64decode(data))
        cut = command.index("--for") if "--for" in command else len(command)
        with contextlib.redirect_stderr(io.StringIO()) as said:
            status = swingboard([*command[:cut], "--output", "output", *command[cut:]])
        return status, said.getvalue() if status else Path(written).read_bytes()


def start(browser, server, slow, seed):
    return Walk(browser, slow, seed, LAG) if seed % 3 == 2 else Walk(browser, server, seed)


def main(first, walks):
    counts = Counter()
    with sync_playwright() as playwright, driver.serve(APP) as server, slow_link(server) as slow:
        browser = playwright.chromium.launch(executable_path=driver.find_chromium(playwright))
        for seed in range(first, first + walks):
            walk = start(browser, server, slow, seed)
            try:
                walk.run()
            except AssertionError as error:
                print(error, end="\n\n", flush=True)
                counts["failed walks"] += 1
            counts += walk.counts
    print(dict(counts))
    return bool(counts["failed walks"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
