"""Programs that talk to a real server as its pages do."""

import marshal
import threading
import uuid

import jsonpatch
import requests

from pit.web.transport.client import InOrderClient

PATIENCE_SECONDS = 30


def items_of(news):
    return [("view", each) for each in news["views"]] + [("answer", each) for each in news["answers"]]


class Viewer:
    """Puts views together from messages, with a JSON Patch library that is not ours."""

    def __init__(self):
        self.views = {}
        self.answers = {}
        self._numbers = {}

    def hear(self, name, message):
        if name == "answer":
            self.answers[message["id"]] = message
            return
        view = message["name"]
        if "whole" in message:
            self.views[view] = message["whole"]
        else:
            assert message["n"] == self._numbers[view] + 1
            # A test may be holding the old view. This copies it many times faster than `deepcopy` would.
            copy = marshal.loads(marshal.dumps(self.views[view]))
            self.views[view] = jsonpatch.apply_patch(copy, message["patch"], in_place=True)
        self._numbers[view] = message["n"]

    def message(self, type, fields):
        hand = self.views.get("class", {}).get("hand")
        return {"id": uuid.uuid4().hex, "hand": hand["number"] if hand else 0, "type": type, **fields}

    @property
    def seat(self):
        return self.views["me"]["seat"]

    @property
    def market(self):
        return self.views["table"]["market"]


class Client(Viewer):
    def __init__(self, url, auth, headers=None, transports=("websocket",)):
        super().__init__()
        self.auth = auth
        self.cut = False
        self._news = threading.Condition()
        self._socket = InOrderClient(reconnection=False, handle_sigint=False)
        self._socket.on("news", self._hear)
        self._socket.on("disconnect", self._note_cut)
        self._socket.connect(
            url, headers or {}, auth, transports=list(transports), wait_timeout=PATIENCE_SECONDS
        )
        self.wait(lambda: "class" in self.views)

    def wait(self, condition):
        with self._news:
            assert self._news.wait_for(condition, PATIENCE_SECONDS), self.views

    def post(self, type, **fields):
        """Send a command without waiting, and return a function that waits for its answer."""
        message = self.message(type, fields)
        self.answers.pop(message["id"], None)
        self._socket.emit("command", message)

        def answer():
            self.wait(lambda: message["id"] in self.answers)
            return self.answers[message["id"]]

        return answer

    def ask(self, type, **fields):
        return self.post(type, **fields)()

    def do(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["ok"], answer
        return answer

    def close(self):
        self._socket.abort()

    def _note_cut(self, *reason):
        with self._news:
            self.cut = True
            self._news.notify_all()

    def _hear(self, news):
        with self._news:
            for kind, message in items_of(news):
                self.hear(kind, message)
            self._news.notify_all()


class Clients:
    """Makes the clients of one server, and closes them all afterwards."""

    def __init__(self, server):
        self.server = server
        self._open = []
        self._cookie = None

    def cookie(self):
        if not self._cookie:
            signed_in = requests.get(self.server.new_link(), allow_redirects=False, timeout=PATIENCE_SECONDS)
            self._cookie = signed_in.headers["Set-Cookie"].split(";")[0]
        return self._cookie

    def console(self):
        return self.connect({"role": "console"}, headers={"Cookie": self.cookie()})

    def phone(self, token=None, **options):
        return self.connect(
            {"role": "phone", "code": self.server.code, "token": token or uuid.uuid4().hex}, **options
        )

    def students(self, count):
        phones = [self.phone() for _ in range(count)]
        for phone in phones:
            phone.do("join")
        return phones

    def connect(self, auth, **options):
        self._open.append(Client(self.server.url, auth, **options))
        return self._open[-1]

    def close(self):
        for client in self._open:
            client.close()
