"""Reproduces the figures in docs/performance.md: `python -m tests.benchmarks.students`.

All of it runs in one process with no sockets, and counts processor time, so other programs disturb it little.
"""

import gc
import json
import tempfile
import time
from pathlib import Path

import click

from pit.files.rules.presets import presets
from pit.jobs.replays import stored_replay
from pit.live.clock import SystemClock
from pit.store.sign_ins import key_of
from pit.web.app import create_app
from pit.web.context import PLAYER_COOKIE
from pit.web.garbage import NEWEST_OBJECTS
from pit.web.sockets import TICK_SECONDS
from tests.debrief.classes import analyse_class, stored_class
from tests.live.rig import Rig


class DeafRig(Rig):
    """Once it is deaf, messages are encoded as the server would, and nobody spends time reading them."""

    deaf = False

    def send(self, connections, name, message):
        if self.deaf:
            json.dumps([name, message])
        else:
            super().send(connections, name, message)


def processor_ms(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1000


def practice(folder, preset, students=300, seconds=15):
    """Everyone starts in the same instant, and the writer steps at its idle pace."""
    rig = DeafRig(folder)
    rig.console.do("configure", solo_practice=True)
    rig.console.do("choose_rules", rules=presets()[preset].rules.stored())
    phones = rig.students(students)
    rig.deaf, rig.clock.ms = True, SystemClock().ms
    for phone in phones:
        phone.post("start_practice")
    steps, until = [], time.monotonic() + seconds
    while time.monotonic() < until:
        steps.append(processor_ms(rig.writer.step))
        time.sleep(TICK_SECONDS)
    share, steps = sum(steps) / seconds / 1000, sorted(steps)
    click.echo(
        f"{students} practising {preset}: {share:.0%} of a core; "
        f"steps of {steps[len(steps) // 2]:.1f} ms at the median and {steps[-1]:.0f} ms at most"
    )
    rig.store.close()


def results(folder, students=1000):
    rig, tokens = Rig(folder), [f"token-of-student-{n}" for n in range(students)]
    for token in tokens:
        rig.phone(key_of(token)).do("join")
    rig.deal()
    rig.console.post("bell")
    rig.writer.step()
    app = create_app(rig.manager)
    browser = app.test_client(use_cookies=False)

    def everyone_asks(status):
        for token in tokens:
            answer = browser.get(f"/recap/{rig.room.code}/1", headers={"Cookie": f"{PLAYER_COOKIE}={token}"})
            assert answer.status_code == status

    early = processor_ms(everyone_asks, 202) / students
    analyse_class(folder, rig.room.code)
    ready = processor_ms(everyone_asks, 200) / students
    click.echo(f"{students} ask for results: {early:.2f} ms each while it is not ready, then {ready:.2f} ms")
    app.extensions["pit"].jobs.close()
    rig.store.close()


def replay(folder, preset, seats):
    code = stored_class(folder, presets()[preset].rules, lineup=("counter", "noise") * (seats // 2))
    ms, size = processor_ms(stored_replay, folder, code, 1, 1), len(stored_replay(folder, code, 1, 1).replay)
    click.echo(f"Replay of {preset} for {seats}: {ms:.0f} ms in the child, {size / 1000:.0f} kB on the wire")


if __name__ == "__main__":
    gc.freeze()
    gc.set_threshold(NEWEST_OBJECTS, 10**9)
    for measure, *options in [
        (practice, "figgie"),
        (practice, "cardsum"),
        (results,),
        (replay, "figgie", 4),
        (replay, "one-pit", 300),
    ]:
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), *options)
