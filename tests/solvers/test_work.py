import threading

import pytest

from solvers import work


@pytest.mark.parametrize(
    ("elapsed", "done", "words"),
    [
        (1, 0.5, ""),
        (30, 0, ""),
        (30, 1, ""),
        (3, 0.001, ""),
        (3, 0.9, "a few seconds left"),
        (4, 0.15, "about 25 seconds left"),
        (58, 0.5, "about 1 minute left"),
        (60, 0.25, "about 3 minutes left"),
        (10, 0.001, "about 3 hours left"),
    ],
)
def test_time_left(elapsed, done, words):
    assert work.time_left(elapsed, done) == words


def test_a_busy_thread_does_not_silence_the_report(monkeypatch):
    monkeypatch.setattr(work, "HEARTBEAT", 0.001)
    reported, reports = threading.Event(), []

    def report(done):
        reports.append((done, threading.current_thread()))
        reported.set()

    assert list(work.on_two_cores(lambda _: reported.wait(5), range(3), report)) == [True] * 3
    assert (reports[0][0], reports[-1][0]) == (0, 1)
    assert {thread for _, thread in reports} == {threading.current_thread()}


def test_an_exception_from_the_report_stops_the_threads():
    started, before = [], set(threading.enumerate())

    def stop(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(work.on_two_cores(started.append, range(100), stop))
    assert len(started) <= 4 and set(threading.enumerate()) <= before
