"""Firefox and WebKit, driven by Selenium.

Each saves its downloads in the home folder that it is given. Its proxy refuses every connection, so
that it reaches only loopback.
"""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver


@contextmanager
def firefox(home):
    browser, driver = _installed("firefox", "geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    with _dead_proxy() as port:
        preferences = {
            "browser.download.folderList": 2,  # This means the folder that is named below.
            "browser.download.dir": str(home),
            "network.proxy.type": 1,  # This means the proxy that is named below.
            "network.proxy.http": "127.0.0.1",
            "network.proxy.http_port": port,
            "network.proxy.ssl": "127.0.0.1",
            "network.proxy.ssl_port": port,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.dns.disabled": True,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(driver, env=_environment(home))
        with webdriver.Firefox(options, service) as running:
            yield running


@contextmanager
def webkit(home):
    driver, screen = _installed("WebKitWebDriver", "Xvfb")
    with _dead_proxy() as port, _display(screen) as display:
        options = webdriver.WebKitGTKOptions()
        options.set_capability(
            "proxy",
            {
                "proxyType": "manual",
                "httpProxy": f"127.0.0.1:{port}",
                "sslProxy": f"127.0.0.1:{port}",
                "noProxy": ["127.0.0.1"],
            },
        )
        service = webdriver.WebKitGTKService(driver, env=_environment(home, DISPLAY=display))
        with webdriver.WebKitGTK(options, service) as running:
            yield running


def _installed(*programs):
    """Return the programs' paths. Selenium looks for nothing to download when it is given them."""
    if missing := [name for name in programs if not shutil.which(name)]:
        pytest.skip(f"Not on the PATH: {', '.join(missing)}.")
    return map(shutil.which, programs)


def _environment(home, **more):
    """Pass on nothing that leads to the user's own folders, screen or desktop."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **more}


@contextmanager
def _dead_proxy():
    """Hold a loopback port that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def _display(program):
    """Run a screen in memory, on the first free display number."""
    command = [program, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
