"""The writer and a real database in this process, on a clock that the test moves."""

import json
from itertools import count
from random import Random

from pit.classroom.events import COUNTDOWN_MS
from pit.live.connections import Connection
from pit.live.manager import ClassManager
from pit.live.writer import Writer
from pit.network.addresses import Interface, Network
from pit.store import Store
from tests.clients import Viewer
from tests.waiting import until

STEP_MS = 500


class FakeClock:
    def __init__(self):
        self.steady_ms = 0
        self.seconds = 1_800_000_000.0
        self.ms_a_look = 0
        """Above zero, work takes time, so a step's budgets run out."""

    def ms(self):
        self.steady_ms += self.ms_a_look
        return self.steady_ms

    def epoch(self):
        return self.seconds

    def run(self, ms):
        self.steady_ms += ms
        self.seconds += ms / 1000


class Screen(Viewer):
    """One connection. `heard` is every message to it, as the JSON that would be sent."""

    def __init__(self, rig, connection):
        super().__init__()
        self.rig = rig
        self.connection = connection
        self.heard = []

    def post(self, type, **fields):
        """Queue a command for the next step, and return its id."""
        message = self.message(type, {"id": f"command-{next(self.rig.ids)}", **fields})
        self.rig.writer.receive(self.connection.id, message)
        return message["id"]

    def ask(self, type, **fields):
        command_id = self.post(type, **fields)
        self.rig.writer.step()
        if self.connection.instructor and command_id not in self.answers:
            until(lambda: self.rig.work() or command_id in self.answers)
        return self.answers.pop(command_id)

    def do(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["ok"], answer
        return answer

    def refusal(self, type, **fields):
        answer = self.ask(type, **fields)
        assert not answer["ok"]
        return answer["code"]

    def drop(self):
        self.rig.writer.disconnect(self.connection.id)


class Rig:
    def __init__(self, folder, seed=1, clock=None):
        self.folder = folder
        self.rng = Random(seed)
        self.clock = clock or FakeClock()
        self.interfaces = [Interface("wlan0", "192.0.2.7")]
        self.ids = count(1)
        self._start()

    @property
    def room(self):
        return self.manager.default.room

    def restart(self):
        """As after a crash: nothing is put away first, and every connection is gone."""
        self.close()
        self._start()

    def close(self):
        self.manager.jobs.close()
        self.store.close()

    def send(self, connections, name, message):
        text = json.dumps([name, message])
        for screen in (self._screens[each] for each in connections):
            screen.heard.append(text)
            screen.hear(*json.loads(text))

    def connect(self, role, **details):
        screen = Screen(self, Connection(f"socket-{next(self.ids)}", role, **details))
        self._screens[screen.connection.id] = screen
        self.writer.connect(screen.connection)
        self.writer.step()
        return screen

    def phone(self, key=None, code=None):
        return self.connect("phone", key=key or f"key-{next(self.ids)}", code=code or self.room.code)

    def projector(self, code=None):
        return self.connect("projector", code=code or self.room.code)

    def console_of(self, code, course=""):
        return self.connect("console", code=code, instructor=True, course=course)

    def students(self, how_many, code=None):
        phones = [self.phone(code=code) for _ in range(how_many)]
        for phone in phones:
            phone.do("join")
        return phones

    def id_of(self, phone):
        return self.room.student_with(phone.connection.key).id

    def use_roster(self, people):
        self.console.do("use_roster", upload=self.manager.jobs.rosters.hold(self.room.code, tuple(people)))

    def deal(self, **fields):
        self.console.do("deal", **fields)
        self.wait(COUNTDOWN_MS)

    def wait(self, ms=STEP_MS):
        """Let time pass. By default, long enough for the console's and the projector's views to catch up."""
        for passed in range(0, ms, STEP_MS):
            self.clock.run(min(STEP_MS, ms - passed))
            self.writer.step()

    def work(self):
        """Step until the writer has nothing left that it can do at once."""
        self.writer.step()
        while self.writer.has_work_left():
            self.writer.step()

    def _start(self):
        self._screens = {}
        self.store = Store(self.folder, durable=False)
        network = Network("0.0.0.0", 8740, list_interfaces=lambda: self.interfaces)
        self.manager = ClassManager(self.store, network, self.clock, self.rng)
        self.manager.services.outbox = self
        with self.store.transaction():
            self.manager.start()
        self.writer = Writer(self.manager)
        self.console = self.connect("console", instructor=True)
