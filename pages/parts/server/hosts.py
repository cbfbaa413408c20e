"""The server's address, and the host names that it answers to, however it was started."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import config
from streamlit.web.server.starlette.starlette_websocket import is_host_allowed

LOOPBACK = ["localhost", "127.0.0.1", "::1"]
REFUSAL = (
    "Swingboard was not started for the name in this address. Whoever runs it can allow the name "
    "with --server.allowedHosts NAME, as docs/hosting.md explains."
)


@asynccontextmanager
async def printing_the_address(_: st.App) -> AsyncIterator[None]:
    """The setting that hides Streamlit's advertisement also hides its own line with the address."""
    host, address = st.get_option("browser.serverAddress"), st.get_option("server.address")
    if host == "localhost" and address not in ("0.0.0.0", "::", "::1"):
        host = address
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    port, path = st.get_option("server.port"), st.get_option("server.baseUrlPath").strip("/")
    print(f"Swingboard is at {scheme}://{host}:{port}/{path} (Ctrl-C stops it)", flush=True)
    yield


class HostCheck:
    """Streamlit refuses only the WebSocket of an unknown name, which leaves a blank page."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        _limit_loopback_to_its_own_names()
        reply = PlainTextResponse(REFUSAL, 403) if _is_refused_page(scope) else self.app
        await reply(scope, receive, send)


def _limit_loopback_to_its_own_names() -> None:
    """This guards against DNS rebinding. On a network, visitors may know the server by any name."""
    is_loopback = st.get_option("server.address") in LOOPBACK
    if is_loopback and not st.get_option("server.allowedHosts"):
        config.set_option("server.allowedHosts", LOOPBACK)


def _is_refused_page(scope: Scope) -> bool:
    if scope["type"] != "http":
        return False
    headers = Headers(scope=scope)
    return "text/html" in headers.get("accept", "") and not is_host_allowed(headers.get("host"))
