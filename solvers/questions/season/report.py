"""A season's summary as one HTML page, with no script and nothing to fetch.

Its first printed page holds the whole case. The appendix counts cards, and names nobody who was
left out.
"""

import re
from dataclasses import replace
from html import escape
from itertools import groupby

import numpy as np

from ...errors import capitalised
from ..golf.tables import counts_table
from ..setting import in_short
from ..table import Numbers, ResultTable, Texts, title_of
from . import comparison, tables, words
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
.appendix { break-before: page; margin-top: 1.5em; }
.quiet { color: #555; }
.bars { table-layout: fixed; break-inside: avoid; }
.bars th, .bars td { text-align: left; border: 0; padding: 3px 0; vertical-align: middle; }
.bars thead th { vertical-align: bottom; padding-right: 6px; }
.bars tr > :first-child { width: 4.8em; padding: 0 4px; font-weight: inherit; }
.bars small { display: block; font: inherit; font-weight: 400; color: #555; }
.bars svg { display: block; width: 100%; height: 16px; overflow: visible; }
.bars rect { fill: #0072B2; }
.bars td:last-child rect { fill: #E69F00; }
table { border-collapse: collapse; width: 100%; font-size: 9pt; }
th, td { border-bottom: 1px solid #ccc; padding: 1px 6px; text-align: right; vertical-align: top; }
th { overflow-wrap: normal; }
.text { text-align: left; }
tr { break-inside: avoid; }
.chosen { font-weight: 700; background: #ececec; print-color-adjust: exact; }
@media screen and (max-width: 560px) {
  th, td { padding: 1px 3px; }
  table { font-size: 8pt; }
  tspan { display: none; }
}
"""
MOST_WINNERS = 5  # on the first page


def write_report(answer: SeasonSolution) -> str:
    body = "\n".join([*_case(answer), *_appendix(answer)])
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{TITLE}</title><style>{STYLE}</style></head>\n<body>\n{body}\n</body></html>\n"
    )


def _case(answer: SeasonSolution) -> list[str]:
    winners = tables.winners(answer)
    rules = capitalised("; ".join(words.rules_in_force(answer)))
    boards = "" if answer.question.by is None else " Each division of an event is a leaderboard."
    parts = [
        f"<h1>{TITLE}</h1>",
        f'<p class="lead"><strong>{_said(words.lowest_caps(answer))}</strong></p>',
        f'<p class="lead">{_said(words.headline(answer))}</p>',
        f"<h2>{comparison.TITLE}</h2>",
        "<p>A score above the cap is trimmed to the cap, and the lowest total wins. Each row is "
        f"compared with no cap.{boards}</p>",
        _bars(answer),
        f'<p class="quiet">{escape(words.source(answer))}. {_said(rules)}.</p>',
    ]
    if len(winners.order):
        parts.append(f"<h2>{_changed_winners(answer)}</h2>")
        parts.append(_table(replace(winners, order=winners.order[:MOST_WINNERS])))
    if len(winners.order) > MOST_WINNERS:
        parts.append(f"<p>The appendix lists all {len(winners.order):,}.</p>")
    return parts


def _bars(answer: SeasonSolution) -> str:
    """Draw the chart as a table, which needs no script and fits any width."""
    head = "".join(f"<th>{m.name}<small>{m.unit}</small></th>" for m in comparison.measures(answer))
    rows = []
    for (cap, label), bars in groupby(comparison.bars(answer), lambda bar: (bar.cap, bar.row)):
        kind = ' class="chosen"' if cap == answer.cap() else ""
        rows.append(f"<tr{kind}><th>{label}</th>{''.join(map(_bar, bars))}</tr>")
    return f'<table class="bars"><thead><tr><th></th>{head}</tr></thead>{"".join(rows)}</table>'


def _bar(bar: comparison.Bar) -> str:
    end = f"{comparison.LONGEST_BAR * bar.length:.1%}"
    label = escape(bar.percent) + (f"<tspan> ({bar.number:,})</tspan>" if bar.number else "")
    shapes = f'<rect width="{end}" height="16"/><text x="{end}" y="12" dx="4">{label}</text>'
    return f"<td><svg>{shapes}</svg></td>"


def _appendix(answer: SeasonSolution) -> list[str]:
    events, winners = tables.events(answer), tables.winners(answer)
    left_out = np.array(
        [len(answer.selection.cards_left_out(each.event)) for each in answer.counted]
    )
    shown = ["event", "cards", "holes", *["par"] * answer.question.rules.over_par]
    columns = {name: events.columns[name] for name in shown}
    rows = sorted({*answer.effects.by_cap(), *comparison.compared(answer)})
    parts = [
        '<h1 class="appendix">Appendix</h1>',
        *(f"<p>{_said(remark.text)}</p>" for remark in answer.selection.remarks_on_events()),
        f"<h2>Each cap{' over par' * answer.question.rules.over_par}, compared with no cap</h2>",
        *(f"<p>{remark}</p>" for remark in answer.remarks()),
        _table(counts_table(rows), rows.index(answer.counts())),
        "<h2>Events</h2><p>A card is left out if it is unfinished, or by choice.</p>",
        _table(ResultTable.of(columns | {"cards_left_out": Numbers(left_out)})),
    ]
    choices = replace(answer.question, pars=()).settings()  # The table of events has the pars.
    if in_short(choices) != (phrases := [each.phrase for each in choices]):
        parts.append(f"<h2>All choices</h2><p>{_said(capitalised('; '.join(phrases)))}.</p>")
    if len(winners.order) > MOST_WINNERS:
        parts += [f"<h2>{_changed_winners(answer)}</h2>", _table(winners)]
    return parts


def _changed_winners(answer: SeasonSolution) -> str:
    return f"Winners that change with {answer.question.rules.cap_in_words(answer.cap())}"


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
