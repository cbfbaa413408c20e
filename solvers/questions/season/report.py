"""A season's summary as one HTML page, with no script and nothing to fetch."""

import re
from html import escape

from ..table import ResultTable, Texts
from . import words
from .answer import SeasonAnswer
from .files import SeasonFile

STYLE = """
@page { size: A4; margin: 16mm; }
body { font: 11pt/1.4 system-ui, sans-serif; color: #1a1a1a; background: #fff;
       max-width: 178mm; margin: 0 auto; padding: 1em 0; overflow-wrap: anywhere; }
h1 { font-size: 18pt; margin: 0 0 0.3em; }
h2 { font-size: 13pt; margin: 1.2em 0 0.3em; break-after: avoid; }
.lead { font-size: 13pt; }
.caution { border-left: 3px solid #E69F00; padding-left: 0.6em; }
svg { width: 100%; height: auto; break-inside: avoid; }
svg text { font-size: 12px; fill: #1a1a1a; }
table { border-collapse: collapse; width: 100%; font-size: 10pt; }
th, td { border-bottom: 1px solid #ccc; padding: 2px 8px; text-align: right; vertical-align: top; }
th { overflow-wrap: normal; }
.text { text-align: left; }
tr, li { break-inside: avoid; }
.chosen { font-weight: 700; background: #eee; }
li { font-size: 9pt; margin-bottom: 0.3em; }
"""
WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM = 680, 290, 60, 34, 664, 244
# Each line has its own dashes too, for a printer with no colour.
STROKES = [("#0072B2", "none"), ("#E69F00", "7 3"), ("#009E73", "2 3")]
MOST_TICKS = 12


def write_report(answer: SeasonAnswer) -> str:
    cap, winners = answer.cap(), answer.rows("winners")
    at_the_cap = answer.question.rules.cap_in_words(cap)
    caps = answer.effects.caps
    rules = "; ".join(words.rules_in_force(answer))
    parts = [
        "<h1>Which cap should we adopt?</h1>",
        f'<p class="lead"><strong>{_said(words.headline(answer))}</strong> '
        f"{_said(words.lowest_safe_cap(answer))}</p>",
        *(f'<p class="caution">{_said(text)}</p>' for text in answer.cautions() + answer.remarks()),
        _chart(answer),
        "<h2>Each cap, compared with no cap</h2>",
        _table(answer.rows("caps"), caps.index(cap) if cap in caps else None),
        f"<h2>Winners that change under {at_the_cap}</h2>",
        _table(winners) if len(winners.order) else "<p>None.</p>",
        "<h2>Rules</h2>",
        f"<p>{_said(rules[0].upper() + rules[1:])}. A score above the cap counts as the cap. A "
        "contest is one division of one event, and the lowest total wins it.</p>",
        f"<h2>Files</h2><ul>{''.join(map(_file, answer.files))}</ul>",
    ]
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Which cap should we adopt?</title><style>{STYLE}</style></head>\n<body>\n"
        + "\n".join(parts)
        + "\n</body></html>\n"
    )


def _said(sentence: str) -> str:
    return re.sub('"([^"]*)"', r"“\1”", escape(sentence, quote=False))


def _file(file: SeasonFile) -> str:
    report = file.report
    how = "Not counted." if report.error else report.amounts.rstrip(".") + "."
    notes = [] if report.error else list(map(str, report.notes))
    return f"<li><strong>{escape(file.name)}</strong>: {_said(' '.join([how, *notes]))}</li>"


def _table(table: ResultTable, chosen: int | None = None) -> str:
    kinds = [' class="text"' * isinstance(column, Texts) for column in table.columns.values()]
    titles = [name.replace("_", " ").capitalize() for name in table.columns]
    head = "".join(f"<th{kind}>{title}</th>" for kind, title in zip(kinds, titles, strict=True))
    rows = []
    for at, row in enumerate(
        zip(*(c.data(table.order) for c in table.columns.values()), strict=True)
    ):
        texts = [escape(cell) if isinstance(cell, str) else f"{cell:,}" for cell in row]
        cells = "".join(f"<td{kind}>{text}</td>" for kind, text in zip(kinds, texts, strict=True))
        rows.append(f'<tr class="chosen">{cells}</tr>' if at == chosen else f"<tr>{cells}</tr>")
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"


def _chart(answer: SeasonAnswer) -> str:
    """Drawn by hand, since the page's chart needs a script."""
    caps = answer.effects.caps
    xs = [LEFT + (RIGHT - LEFT) * (at + 0.5) / len(caps) for at in range(len(caps))]
    shapes = _axes(answer, xs)
    if answer.cap() in caps:
        x = xs[caps.index(answer.cap())]
        shapes.append(
            f'<path d="M{x:.1f} {TOP}V{BOTTOM}" stroke="#1a1a1a" stroke-dasharray="4 3"/>'
        )
    for at, (name, (counts, whole)) in enumerate(words.measures(answer).items()):
        colour, dashes = STROKES[at]
        line = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
        points = [(x, _y(count / whole)) for x, count in zip(xs, counts, strict=True)]
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        shapes.append(f'<polyline points="{path}" {line}/>')
        shapes += [
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="2.5" fill="{colour}"/>' for x, y in points
        ]
        start = LEFT + (0, 150, 360)[at]
        shapes.append(f'<path d="M{start} 12h26" {line}/>' + _text(start + 32, 16, name, "start"))
    label = 'role="img" aria-label="What each cap would have changed"'
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" {label}>{"".join(shapes)}</svg>'


def _axes(answer: SeasonAnswer, xs: list[float]) -> list[str]:
    caps = answer.effects.caps
    most = MOST_TICKS if caps[-1] < 10_000 else MOST_TICKS // 2
    ticks = range(0, len(caps), -(-len(caps) // most))
    shapes = [_text(xs[at], BOTTOM + 18, f"{caps[at]:,}") for at in ticks]
    for share in (0, 0.25, 0.5, 0.75, 1):
        shapes.append(f'<path d="M{LEFT} {_y(share):.1f}H{RIGHT}" stroke="#ddd"/>')
        shapes.append(_text(LEFT - 6, _y(share) + 4, f"{share:.0%}", "end"))
    upright = f'<g transform="rotate(-90)">{_text(-(TOP + BOTTOM) / 2, 12, "Share of all")}</g>'
    title = answer.question.rules.axis_title()
    return [*shapes, upright, _text((LEFT + RIGHT) / 2, HEIGHT - 6, title)]


def _y(share: float) -> float:
    return BOTTOM - (BOTTOM - TOP) * share


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{text}</text>'
