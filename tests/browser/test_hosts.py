"""The names that the test's own server answers to. Every address here is on loopback."""

import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.browser import driver

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "c3dpbmdib2FyZC10ZXN0cw==",
}
# Linux has all of 127.0.0.0/8 on loopback, so this address can stand for one on a network.
ELSEWHERE = "127.0.0.2"
either_start = pytest.mark.parametrize(
    "script", [None, driver.ROOT / "app.py"], ids=["swingboard", "streamlit run"]
)


def ask(server, path, headers):
    with closing(HTTPConnection(server.url.removeprefix("http://"))) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def accepts(server, host):
    """Return True if a browser gets a page and a session, and False if it is told why not."""
    session, _ = ask(server, "/_stcore/stream", {"Host": host, **HANDSHAKE})
    page, text = ask(server, "/golf", {"Host": host, "Accept": "text/html"})
    assert (session, page, b"allowedHosts" in text) in [(101, 200, False), (403, 403, True)]
    return session == 101


@either_start
def test_loopback_answers_only_to_its_own_names(script):
    with driver.serve(script) as server:
        assert not accepts(server, "club.example") and accepts(server, "localhost")


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a second loopback address.")
@either_start
def test_another_address_answers_to_any_name(script):
    with driver.serve(script, "--server.address", ELSEWHERE, address=ELSEWHERE) as server:
        assert accepts(server, "club.example")


def test_a_proxys_name_can_be_allowed():
    with driver.serve(None, "--server.allowedHosts", "club.example") as server:
        assert accepts(server, "club.example") and not accepts(server, "other.example")
