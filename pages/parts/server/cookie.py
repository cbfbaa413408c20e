"""The cookie that tells one browser from another, so that an address alone opens nobody's work."""

import secrets

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "swingboard_browser"


def this_browser() -> str:
    """Return the secret of the browser that runs the page. It is empty if there is no cookie."""
    return st.context.cookies.get(COOKIE, "")


def naming_browsers(app: ASGIApp) -> ASGIApp:
    """Return an app that sends a new secret with each page that is asked for without one."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).append("set-cookie", _new_cookie())
            await send(message)

        await app(scope, receive, send_with_cookie if _is_first_page(scope) else send)

    return serve


def _is_first_page(scope: Scope) -> bool:
    if scope["type"] != "http":
        return False
    request = HTTPConnection(scope)
    return "text/html" in request.headers.get("accept", "") and not request.cookies.get(COOKIE)


def _new_cookie() -> str:
    """A strict cookie would not come with a link from another site, and so would be replaced."""
    path = st.get_option("server.baseUrlPath").strip("/")
    return f"{COOKIE}={secrets.token_urlsafe(16)}; Path=/{path}; HttpOnly; SameSite=Lax"
