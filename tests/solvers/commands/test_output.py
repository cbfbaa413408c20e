"""`--output FILE` on every command that prints a result, and `--report` and `--answer`."""

import os
import stat
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from solvers.cli import main
from solvers.commands import arguments, terminal
from solvers.errors import InputError

pytestmark = pytest.mark.slow

FILES = {
    "votes.in": b"3 3\n1 0 0\n1 1 0\n1 1 1\n",
    "wrong.out": b"3 3 3\n",
    "nights/may.csv": "Name,H1,H2,H3\nAda,3,3,3\nZoë,1,1,9\nCy,2,4,4\n".encode(),
    "nights/june.csv": "Name,H1,H2,H3\nAda,4,3,3\nZoë,2,1,5\nCy,2,4,3\n".encode(),
    "old.txt": b"an earlier result",
    "old.html": b"an earlier report",
}
COMMANDS = [
    "council votes.in",
    "golf nights/may.csv",
    "season nights/*.csv --table players",
    "check council votes.in wrong.out",
    "generate golf --seed 4",
]
# Each way to name a file that is written.
WRITERS = ["council votes.in --output", "season nights/*.csv --report", "generate golf --answer"]
each_writer = pytest.mark.parametrize("command", WRITERS)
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
        ("council votes.in --output missing/new.txt", "folder is missing"),
        ("season nights/*.csv --report a.html --output missing/a.csv", "folder is missing"),
        ("season nights/*.csv --report nights", "--report needs the name of a file"),
        ("season nights/*.csv --report nights/may.csv", "an input of this command"),
        ("season nights/*.csv --report old.txt", "Give a name ending in .html"),
        ("generate golf --answer nights", "--answer needs the name of a file"),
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

    monkeypatch.setitem(arguments.COMMANDS, "council", lambda _: terminal.write(pieces(), name))
    assert run("council")[0] == status
    assert on_disk() == FILES


def start(command, prelude="", **streams):
    """Run the command in a process of its own, after some Python that prepares a mishap."""
    script = f"import resource, sys, solvers.cli\n{prelude}\n"
    return subprocess.run(
        [sys.executable, "-B", "-c", f"{script}sys.exit(solvers.cli.main())", *command.split()],
        env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[3])},
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
    )


@posix
@each_writer
def test_a_full_disk_leaves_the_old_file(command):
    done = start(f"{command} old.html", "resource.setrlimit(resource.RLIMIT_FSIZE, (4, 4))")
    assert (done.returncode, on_disk()) == (2, FILES) and b"Cannot write old.html" in done.stderr


@each_writer
def test_a_file_in_a_read_only_folder_is_refused(run, monkeypatch, command):
    monkeypatch.setattr(os, "access", lambda path, _: not os.path.isdir(path))
    status, _, said = run(*command.split(), "old.html")
    assert (status, on_disk()) == (2, FILES) and "read-only" in said


@posix
@each_writer
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_a_log_behind_standard_output_is_added_to(run, command, name):
    printed = run(*command.split(), "new")[1]
    with open("old.txt", "ab") as log:
        assert start(f"{command} {name}", stdout=log).returncode == 0
    assert Path("old.txt").read_bytes() == FILES["old.txt"] + Path("new").read_bytes() + printed


@posix
@each_writer
def test_a_replaced_file_keeps_its_permissions_and_the_links_to_it(run, command):
    os.chmod("old.txt", 0o600)
    os.symlink("old.txt", "link.html")
    for name in ["link.html", "new"]:
        run(*command.split(), name)
    assert Path("link.html").is_symlink() and on_disk()["old.txt"] == on_disk()["new"]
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
