"""The dashboard, with each page's question and files written into a hidden element for the walk."""

import base64
import json
import secrets
from dataclasses import asdict
from html import escape

import streamlit as st

from app import MIDDLEWARE, main
from pages.parts.season.changes import sources_of
from pages.parts.state.session import session


def observed():
    main()
    work = session().work
    files = {
        "council": [work.council.source],
        "golf": [work.golf.source],
        "season": sources_of(work.season),
    }
    facts = {
        name: {
            "question": asdict(getattr(work, name).question),
            "input": [s.digest for s in sources if s.origin != "example" or name != "season"],
            "files": {s.file_name if name != "season" else s.name: _text(s) for s in sources},
        }
        for name, sources in files.items()
    }
    recipes = {name: asdict(recipe) for name, recipe in work.contest.recipes.items()}
    facts["contest"] = {"question": {"problem": work.contest.problem}, "recipes": recipes}
    text = escape(json.dumps(facts))
    st.html(f'<pre id="observed" title="{secrets.token_hex(4)}" hidden>{text}</pre>')


def _text(source):
    return base64.b64encode(source.data).decode()


app = st.App(observed, middleware=MIDDLEWARE)
