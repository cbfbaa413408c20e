"""The season's chart as SVG for the summary, since the page's own chart needs a script."""

from ...golf.effects import Counts
from . import words
from .solution import SeasonSolution

WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM = 680, 240, 56, 40, 676, 198
COLOURS = ["#0072B2", "#E69F00", "#009E73"]
LEGEND_STARTS = (0, 130, 330)
STEPS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.25)  # between the lines of the grid
BARS_SHARE = 0.8  # of the room for one cap


def draw_chart(answer: SeasonSolution, rows: list[Counts]) -> str:
    series = words.measures(answer, rows)
    highest = max(max(counts) / whole for counts, whole in series.values())
    step = next(step for step in STEPS if 4 * step >= highest)
    room = (RIGHT - LEFT) / len(rows)
    shapes = _axes(answer, rows, step, room)
    bar = room * BARS_SHARE / len(series)
    for order, (name, (counts, whole)) in enumerate(series.items()):
        start, colour = LEFT + LEGEND_STARTS[order], COLOURS[order]
        shapes += [_rectangle(start, 4, 12, 12, colour), _text(start + 17, 14, name, "start")]
        for at, count in enumerate(counts):
            x = LEFT + room * (at + (1 - BARS_SHARE) / 2) + bar * order
            y = _height_of(count / whole, step)
            shapes.append(_rectangle(x, y, bar, BOTTOM - y, colour))
            shapes.append(_text(x + bar / 2, y - 3, f"{count:,}"))
    label = 'role="img" aria-label="What each cap would have changed"'
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" {label}>{"".join(shapes)}</svg>'


def _axes(answer: SeasonSolution, rows: list[Counts], step: float, room: float) -> list[str]:
    shapes = []
    for at, row in enumerate(rows):
        if row.cap == answer.cap():
            shapes.append(_rectangle(LEFT + room * at, TOP, room, BOTTOM - TOP, "#e8e8e8"))
        shapes.append(_text(LEFT + room * (at + 0.5), BOTTOM + 16, f"{row.cap:,}"))
    for share in (step * line for line in range(5)):
        y = _height_of(share, step)
        shapes.append(f'<path d="M{LEFT} {y:.1f}H{RIGHT}" stroke="#ccc"/>')
        shapes.append(_text(LEFT - 6, y + 4, f"{share:.0%}", "end"))
    upright = _text(-(TOP + BOTTOM) / 2, 11, words.share_title(answer))
    below = _text((LEFT + RIGHT) / 2, HEIGHT - 6, answer.question.rules.axis_title())
    return [*shapes, f'<g transform="rotate(-90)">{upright}</g>', below]


def _height_of(share: float, step: float) -> float:
    return BOTTOM - (BOTTOM - TOP) * share / (4 * step)


def _rectangle(x: float, y: float, width: float, height: float, colour: str) -> str:
    size = f'width="{width:.1f}" height="{height:.1f}"'
    return f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{colour}"/>'


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{text}</text>'
