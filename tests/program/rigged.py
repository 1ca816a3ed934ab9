"""A program's player on the rig, with no socket."""

import json
from random import Random

from pit.catalog import levels_of
from pit.program.player import Player

STEP_MS = 250


def counter(game, rng):
    return levels_of(game)["counter"](rng)


class Program:
    def __init__(self, rig, make_bot=counter, name="", table=None, game=None):
        self.rig = rig
        self.said, self.refused = [], []
        self.player = Player(
            name,
            make_bot,
            Random(1),
            table=table,
            game=game,
            say=self.said.append,
            on_refusal=lambda _, why: self.refused.append(why),
        )
        self.key = f"program-{next(rig.ids)}"
        self.connect()

    def connect(self):
        self.screen, self._read = self.rig.phone(self.key), 0
        self.player.start_connection()

    @property
    def student(self):
        return self.rig.room.student_with(self.key)

    def listen(self):
        now, heard = self.rig.clock.ms(), self.screen.heard
        for kind, message in map(json.loads, heard[self._read :]):
            self.player.hear({"views": [], "answers": [], f"{kind}s": [message]}, now)
        self._read = len(heard)

    def step(self):
        self.listen()
        if command := self.player.next_command(self.rig.clock.ms()):
            self.rig.writer.receive(self.screen.connection.id, json.loads(json.dumps(command)))
            self.rig.writer.step()
            self.listen()


def run(rig, programs, ms):
    for _ in range(0, ms, STEP_MS):
        rig.wait(STEP_MS)
        for program in programs:
            program.step()


def joined(rig, how_many=1, **options):
    rig.console.do("configure", programs=True)
    programs = [Program(rig, **options) for _ in range(how_many)]
    run(rig, programs, 3 * STEP_MS)
    return programs


def play_hand(rig, programs):
    rig.console.do("deal")
    while rig.room.active_hand:
        run(rig, programs, STEP_MS)
