"""One visit in Firefox and one in WebKit, since downloads depend on a script."""

import io

import pytest
from PIL import Image
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import driver, other_browsers

CARD = "Name,H1,H2,H3\nAda,3,3,3\nZoë,1,1,9\nCy,2,4,4\n".encode()
CSV_BUTTON = By.XPATH, "//button[.//*[text()='Best ranks (CSV)']]"
PNG_BUTTON = By.CSS_SELECTOR, "[aria-label^='Download as PNG']"
END_OF_PNG = b"IEND\xaeB`\x82"


def wait_for(browser, condition):
    """Ask until the answer is true. An element may be missing or replaced in the meantime."""
    waiting = WebDriverWait(browser, 60, 0.2, ignored_exceptions=[WebDriverException])
    return waiting.until(lambda _: condition())


def chart_with(browser, text):
    """Return the chart once it holds this text and the page has finished its run."""

    def drawn():
        chart = browser.find_element(By.CSS_SELECTOR, f"{driver.IDLE} {driver.CHART}")
        return text in chart.get_property("textContent") and chart

    return wait_for(browser, drawn)


def take_download(browser, folder, pattern, ending):
    """Return a download's name and bytes once its last bytes are there, and remove it."""

    def finished():
        return [path for path in folder.glob(pattern) if path.read_bytes().endswith(ending)]

    [path] = wait_for(browser, finished)
    data = path.read_bytes()
    path.unlink()
    return path.name, data


def saved_csv(browser, folder):
    chart_with(browser, "Zoë")
    browser.find_element(*CSV_BUTTON).click()
    return take_download(browser, folder, "*.csv", b"\n")


def saved_image(browser, folder):
    ActionChains(browser).move_to_element(chart_with(browser, "Zoë")).perform()
    button = browser.find_element(*PNG_BUTTON)
    wait_for(browser, button.is_displayed)
    button.click()
    name, data = take_download(browser, folder, "*.png", END_OF_PNG)
    return name, Image.open(io.BytesIO(data))


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.
@pytest.mark.parametrize("start", [other_browsers.firefox, other_browsers.webkit])
def test_upload_chart_csv_image_and_reload(start, tmp_path, run):
    card, home = tmp_path / "card.csv", tmp_path / "home"
    card.write_bytes(CARD)
    home.mkdir()
    expected = ("card-golf.csv", run("golf", card)[1])
    with start(home) as browser, driver.serve() as server:
        browser.set_window_size(1440, 1600)
        browser.get(f"{server.url}/golf")
        chart_with(browser, "")
        browser.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(str(card))
        assert saved_csv(browser, home) == expected

        name, image = saved_image(browser, home)
        assert name.startswith("Rank-") and image.width >= chart_with(browser, "").size["width"]
        assert len(set(image.convert("L").tobytes())) > 50, "The image is blank."

        browser.refresh()
        assert saved_csv(browser, home) == expected
