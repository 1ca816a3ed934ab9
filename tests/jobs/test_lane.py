"""A lane and its real child process."""

import os
import subprocess
import sys
import time
from concurrent.futures import CancelledError
from contextlib import ExitStack, closing

import psutil
import pytest
from pebble import ProcessPool

from pit.jobs.lane import JobStopped, Lane, OverLimit
from tests.clients import PATIENCE_SECONDS
from tests.waiting import until

BARE_SERVER = """
import os, time
from pit.jobs.lane import Lane
lane = Lane(seconds=600, megabytes=100, idle_seconds=600)
print(lane.submit(os.getpid).result(), flush=True)
lane.submit(time.sleep, 600).result()
"""


@pytest.fixture
def new_lane(monkeypatch):
    monkeypatch.setattr("pit.jobs.lane.START_METHOD", "spawn")
    usual = {"seconds": 600, "megabytes": 200, "idle_seconds": 600}
    with ExitStack() as lanes:
        yield lambda **limits: lanes.enter_context(closing(Lane(**usual | limits)))


def child_of(lane):
    return lane.submit(os.getpid).result(PATIENCE_SECONDS)


def test_one_child_of_low_priority_does_every_job_and_a_fault_comes_back(new_lane):
    lane = new_lane()
    child = child_of(lane)
    with pytest.raises(ValueError, match="seven"):
        lane.submit(int, "seven").result()
    assert child_of(lane) == child != os.getpid()
    assert psutil.Process(child).nice() != psutil.Process().nice()


def test_a_busy_lane_holds_up_no_other_and_closing_it_stops_its_jobs(new_lane):
    busy = new_lane()
    child = child_of(busy)
    jobs = [busy.submit(time.sleep, 600) for _ in range(2)]
    assert child_of(new_lane()) != child
    busy.close()
    assert not psutil.pid_exists(child)
    for job in jobs:
        with pytest.raises(CancelledError):
            job.result(0)


@pytest.mark.parametrize(
    ("limits", "work", "error", "words"),
    [
        ({"seconds": 1}, (time.sleep, 600), OverLimit, "more than 1 seconds"),
        ({}, (exec, "import time; held = b'x' * 250_000_000; time.sleep(600)"), OverLimit, "200 MB"),
        ({}, (os._exit, 1), JobStopped, "killed"),
    ],
    ids=["time", "memory", "crash"],
)
def test_a_job_that_is_stopped_costs_the_next_nothing(new_lane, limits, work, error, words):
    lane = new_lane(**limits)
    stopped, following = lane.submit(*work), lane.submit(abs, -7)
    with pytest.raises(error, match=words):
        stopped.result(PATIENCE_SECONDS)
    assert following.result(PATIENCE_SECONDS) == 7


def test_a_child_ends_when_its_memory_is_wanted_and_when_it_is_idle(new_lane):
    lane, brief = new_lane(), new_lane(idle_seconds=0.05)
    first, idle = child_of(lane), child_of(brief)
    lane.release_memory()
    assert child_of(lane) != first
    assert not psutil.pid_exists(first)
    until(lambda: not psutil.pid_exists(idle))


def test_no_child_outlives_a_killed_server():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", BARE_SERVER], text=True, **pipes) as server:
        assert int(server.stdout.readline())
        server.kill()
        # Children share the server's standard output, which reaches its end only when all have gone.
        assert server.communicate(timeout=PATIENCE_SECONDS)[0] == ""


@pytest.mark.parametrize("checks_first", [False, True], ids=["refused", "never answered"])
def test_a_child_that_is_killed_just_as_it_is_given_a_job_stops_only_that_job(new_lane, checks_first):
    lane = new_lane()
    child, check = psutil.Process(child_of(lane)), ProcessPool._check_pool_status

    def killed_meanwhile(pool):
        if checks_first:
            check(pool)
        child.kill()
        until(lambda: not pool.active)
        if not checks_first:
            check(pool)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ProcessPool, "_check_pool_status", killed_meanwhile)
        with pytest.raises(JobStopped):
            child_of(lane)
    assert child_of(lane) != child.pid
