"""A season's summary as one HTML page, with no script and nothing to fetch.

Its first printed page holds the whole case. The appendix counts cards, and names nobody who was
left out.
"""

import re
from dataclasses import replace
from html import escape

import numpy as np

from ...errors import capitalised, counted
from ..golf.tables import counts_table
from ..table import Numbers, ResultTable, Texts, title_of
from . import tables, words
from .report_chart import draw_chart
from .solution import SeasonSolution

TITLE = "Which cap should we adopt?"
STYLE = """
@page { size: A4; margin: 14mm; }
body { font: 10pt/1.35 system-ui, sans-serif; color: #1a1a1a; background: #fff;
       max-width: 182mm; margin: 0 auto; overflow-wrap: anywhere; }
@media screen { body { padding: 1em; } }
h1 { font-size: 17pt; margin: 0 0 0.3em; }
h2 { font-size: 12pt; margin: 0.9em 0 0.2em; break-after: avoid; }
p { margin: 0.4em 0; }
.lead { font-size: 12pt; }
.caution { border-left: 3px solid #E69F00; padding-left: 0.6em; }
.appendix { break-before: page; }
svg { width: 100%; height: auto; break-inside: avoid; }
svg text { font-size: 11px; fill: #1a1a1a; }
table { border-collapse: collapse; width: 100%; font-size: 9pt; }
th, td { border-bottom: 1px solid #ccc; padding: 1px 6px; text-align: right; vertical-align: top; }
th { overflow-wrap: normal; }
.text { text-align: left; }
tr { break-inside: avoid; }
.chosen { font-weight: 700; background: #e8e8e8; }
"""
MOST_WINNERS, MOST_CAUTIONS = 5, 2  # on the first page


def write_report(answer: SeasonSolution) -> str:
    body = "\n".join([*_case(answer), *_appendix(answer)])
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{TITLE}</title><style>{STYLE}</style></head>\n<body>\n{body}\n</body></html>\n"
    )


def _case(answer: SeasonSolution) -> list[str]:
    rows, winners, cautions = answer.worth_comparing(), tables.winners(answer), _cautions(answer)
    rules = capitalised("; ".join(words.rules_in_force(answer)))
    if len(cautions) > MOST_CAUTIONS:
        cautions[MOST_CAUTIONS:] = ["The appendix has more cautions."]
    parts = [
        f"<h1>{TITLE}</h1>",
        f'<p class="lead"><strong>{_said(words.headline(answer))}</strong> '
        f"{_said(words.lowest_caps(answer))}</p>",
        f"<p>This covers {escape(words.source(answer))}. A score above the cap counts as the cap, "
        f"and the lowest total wins. {_said(rules)}.</p>",
        *(f'<p class="caution">{_said(text)}</p>' for text in cautions),
        draw_chart(answer, rows),
        "<h2>Each cap, compared with no cap</h2>",
        _table(counts_table(rows), [row.cap for row in rows].index(answer.cap())),
    ]
    if len(winners.order):
        parts.append(f"<h2>{_changed_winners(answer)}</h2>")
        parts.append(_table(replace(winners, order=winners.order[:MOST_WINNERS])))
    if len(winners.order) > MOST_WINNERS:
        parts.append(f"<p>The appendix lists all {len(winners.order):,}.</p>")
    return parts


def _appendix(answer: SeasonSolution) -> list[str]:
    events, winners = tables.events(answer), tables.winners(answer)
    left_out = np.array([len(each.event.left_out) for each in answer.counted])
    columns = {name: events.columns[name] for name in ("event", "cards", "holes")}
    parts = [
        '<h2 class="appendix">Appendix: the events</h2>',
        _table(ResultTable.of(columns | {"cards_left_out": Numbers(left_out)})),
        *(f'<p class="caution">{_said(text)}</p>' for text in _cautions(answer)),
    ]
    if warned := sum(bool(file.report.notes) for file in answer.season.files if file.events):
        parts.append(f"<p>Reading gave warnings on {counted(warned, 'file')}.</p>")
    if len(winners.order) > MOST_WINNERS:
        parts += [f"<h2>{_changed_winners(answer)}</h2>", _table(winners)]
    return parts


def _cautions(answer: SeasonSolution) -> list[str]:
    return [*(note.text for note in answer.warnings), *answer.cautions()]


def _changed_winners(answer: SeasonSolution) -> str:
    return f"Winners that change under {answer.question.rules.cap_in_words(answer.cap())}"


def _said(sentence: str) -> str:
    return re.sub('"([^"]*)"', r"“\1”", escape(sentence, quote=False))


def _table(table: ResultTable, chosen: int | None = None) -> str:
    columns = table.columns.values()
    kinds = [' class="text"' if isinstance(column, Texts) else "" for column in columns]
    titles = zip(kinds, map(title_of, table.columns), strict=True)
    head = "".join(f"<th{kind}>{title}</th>" for kind, title in titles)
    rows = []
    for at, row in enumerate(zip(*(column.data(table.order) for column in columns), strict=True)):
        texts = [escape(cell) if isinstance(cell, str) else f"{cell:,}" for cell in row]
        cells = "".join(f"<td{kind}>{text}</td>" for kind, text in zip(kinds, texts, strict=True))
        rows.append(f'<tr class="chosen">{cells}</tr>' if at == chosen else f"<tr>{cells}</tr>")
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
