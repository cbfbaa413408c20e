"""Which host names the server answers to, however it was started."""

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
    is_loopback = config.get_option("server.address") in LOOPBACK
    if is_loopback and not config.get_option("server.allowedHosts"):
        config.set_option("server.allowedHosts", LOOPBACK)


def _is_refused_page(scope: Scope) -> bool:
    if scope["type"] != "http":
        return False
    headers = Headers(scope=scope)
    return "text/html" in headers.get("accept", "") and not is_host_allowed(headers.get("host"))
