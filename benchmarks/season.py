"""The whole season command, on one night's file for each event."""

import os
from pathlib import Path
from statistics import median

from benchmarks.measure import SWINGBOARD, print_header, print_row, run_command, verdict
from solvers.contest.generate import generate
from solvers.problems import GOLF

PLAYERS, HOLES, DIVISIONS = 60, 21, 4


def write_season(folder: Path, events: int) -> list[Path]:
    """Write a file for each night. Each has a different field, from a league twice its size."""
    header = ",".join(["division", "name", "total", *(f"hole_{at + 1}" for at in range(HOLES))])
    paths = []
    for event in range(events):
        cards = generate(GOLF, "league", PLAYERS, HOLES, seed=event).tolist()
        players = [(7 * event + at) % (2 * PLAYERS) for at in range(PLAYERS)]
        rows = [
            ",".join([f"D{player % DIVISIONS}", f"Player {player}", *map(str, [sum(card), *card])])
            for player, card in zip(players, cards, strict=True)
        ]
        paths.append(folder / f"night-{event + 1}.csv")
        paths[-1].write_text("\n".join([header, *rows]))
    return paths


def run(folder: Path, runs: int) -> None:
    print_header(f"Season of {PLAYERS} players on {HOLES} holes", "Command", "Peak", "Target")
    paths = write_season(folder, 300)
    sizes = (30, 300)
    commands: list[list[str | Path]] = [
        [SWINGBOARD, "season", *paths[:events], "--by", "division"] for events in sizes
    ]
    turns = [[run_command(each, Path(os.devnull)) for each in commands] for _ in range(runs)]
    times = [median(turn[at].seconds for turn in turns) for at in range(len(sizes))]
    targets = [verdict("2 s", times[0] < 2), verdict("10x the first", times[1] <= 10 * times[0])]
    for at, events in enumerate(sizes):
        done = turns[0][at]
        if f"{events * PLAYERS:,} cards" not in done.messages or done.status:
            raise SystemExit(f"A season of {events} events lost cards. {done.messages[-300:]}")
        print_row(f"{events} events", f"{times[at]:.2f} s", f"{done.megabytes:.0f} MB", targets[at])
