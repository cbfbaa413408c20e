"""`--output FILE`, on every command that prints a result."""

import os
import stat
import sys
import threading
from pathlib import Path

import pytest

from solvers.cli import main
from solvers.commands import arguments, terminal
from solvers.errors import InputError

FILES = {
    "votes.in": b"3 3\n1 0 0\n1 1 0\n1 1 1\n",
    "wrong.out": b"3 3 3\n",
    "nights/may.csv": "Name,H1,H2,H3\nAda,3,3,3\nZoë,1,1,9\nCy,2,4,4\n".encode(),
    "nights/june.csv": "Name,H1,H2,H3\nAda,4,3,3\nZoë,2,1,5\nCy,2,4,3\n".encode(),
    "old.txt": b"an earlier result",
}
COMMANDS = [
    "council votes.in",
    "golf nights/may.csv",
    "season nights/*.csv --table players",
    "check council votes.in wrong.out",
    "generate golf --seed 4",
]
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and permissions")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("nights").mkdir()
    for name, content in FILES.items():
        Path(name).write_bytes(content)


def on_disk():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_every_command_is_tried_here():
    assert {command.split()[0] for command in COMMANDS} == set(arguments.COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("name", ["new.txt", "old.txt"])
def test_the_file_gets_the_bytes_of_standard_output(run, command, name):
    status, printed, messages = run(*command.split())
    assert status in (0, 1) and printed
    assert run(*command.split(), "--output", name) == (status, b"", messages)
    assert on_disk() == {**FILES, name: printed}


def test_a_dash_is_standard_output(run):
    assert run("council", "votes.in", "--output", "-")[1] == b"3\n3\n2\n"
    assert on_disk() == FILES


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("council votes.in --output votes.in", "an input of this command"),
        ("council votes.in --output nights/../votes.in", "an input of this command"),
        ("check council votes.in wrong.out --output ./wrong.out", "an input of this command"),
        ("season nights/*.csv --output nights/may.csv", "an input of this command"),
        ("season --output nights/june.csv nights/may.csv", "put --output after the input files"),
        ("season nights/*.csv --report a.html --output ./a.html", "name the same file"),
        ("generate golf --answer old.txt --output old.txt", "name the same file"),
        ("generate golf --set tests --output old.txt", "Leave out --output"),
        ("council votes.in --output nights", "not of a folder"),
        ("council votes.in --output new/", "not of a folder"),
        ("council votes.in --output=", "needs the name of a file"),
        ("council votes.in --output missing/new.txt", "Cannot write missing/new.txt: No such"),
        ("council missing.in --output old.txt", "Cannot read missing.in"),
        ("golf votes.in --output new.txt", "Line 2"),
    ],
)
def test_a_refusal_changes_no_file(run, command, message):
    status, out, err = run(*command.split())
    assert (status, out, on_disk()) == (2, b"", FILES) and message in err


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize(("source", "output"), [("votes.in", "link"), ("link", "votes.in")])
def test_a_link_does_not_hide_the_input(run, link, source, output):
    link("votes.in", "link")
    assert run("council", source, "--output", output)[0] == 2
    assert on_disk() == {**FILES, "link": FILES["votes.in"]}


def test_a_file_on_standard_input_is_an_input(monkeypatch):
    with open("votes.in") as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert main(["council", "--output", "votes.in"]) == 2
    assert on_disk() == FILES


@pytest.mark.parametrize(
    ("failure", "status"),
    [(InputError("Too much."), 2), (OSError(28, "No space left"), 2), (KeyboardInterrupt(), 130)],
)
@pytest.mark.parametrize("name", ["new.txt", "old.txt"])
def test_a_failure_halfway_changes_no_file(run, monkeypatch, failure, status, name):
    def pieces():
        yield b"half of a result\n" * 10_000
        raise failure

    monkeypatch.setitem(arguments.COMMANDS, "council", lambda _: terminal.write(pieces()))
    assert run("council", "--output", name)[0] == status
    assert on_disk() == FILES


@posix
def test_a_replaced_file_keeps_its_permissions_and_the_links_to_it(run):
    os.chmod("old.txt", 0o600)
    os.symlink("old.txt", "link")
    run("council", "votes.in", "--output", "link")
    assert Path("link").is_symlink() and Path("old.txt").read_bytes() == b"3\n3\n2\n"
    assert stat.S_IMODE(os.stat("old.txt").st_mode) == 0o600


@posix
def test_a_pipe_is_written_to_and_not_replaced(run):
    os.mkfifo("pipe")
    received = []
    reader = threading.Thread(
        target=lambda: received.append(Path("pipe").read_bytes()), daemon=True
    )
    reader.start()
    run("council", "votes.in", "--output", "pipe")
    reader.join(10)
    assert received == [b"3\n3\n2\n"] and Path("pipe").is_fifo()
