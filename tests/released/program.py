"""A program written against the first release: it knows the `pit` command, HTTP and Socket.IO, and no more.

The tests in this folder hold what that release's manual promised, and pass on its code too. They share
nothing with the other tests, so that no refactoring carries them along. If one fails, mend Pit.
"""

import subprocess
import sys
import threading
import uuid

import jsonpatch
import requests
import socketio

PATIENCE_SECONDS = 60


def pit(*arguments, **options):
    command = [sys.executable, "-m", "pit", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def printed(*arguments, **options):
    done = pit(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def assert_holds(now, then, path="it"):
    """Later releases may add keys, and nothing else."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{path} has lost {key}"
            assert_holds(now[key], value, f"{path}.{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), path
        for place, (item, old) in enumerate(zip(now, then, strict=True)):
            assert_holds(item, old, f"{path}[{place}]")
    else:
        assert now == then, path


class Pit:
    """`pit serve` on loopback, and the sockets that are open to it."""

    def __init__(self, data, *options, cookie=None):
        self.data, self.cookie, self._sockets = data, cookie, []
        options = ["--host", "127.0.0.1", "--port", "0", "--data", str(data), "--no-browser", *options]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "pit", "serve", *options], stdout=subprocess.PIPE, text=True
        )
        self.links = dict(self._process.stdout.readline().strip().split(": ") for _ in range(3))
        self.url, self.code = self.links["Projector"].split("/projector/")

    def get(self, path, *, signed_in=False):
        headers = {"Cookie": self.cookie} if signed_in else {}
        return requests.get(self.url + path, headers=headers, allow_redirects=False, timeout=PATIENCE_SECONDS)

    def connect(self, auth, headers=None):
        self._sockets.append(Socket(self.url, auth, headers or {}))
        return self._sockets[-1]

    def console(self):
        return self.connect({"role": "console"}, {"Cookie": self.cookie})

    def phone(self, code, token=None):
        return self.connect({"role": "phone", "code": code, "token": token or uuid.uuid4().hex})

    def hang_up(self):
        while self._sockets:
            self._sockets.pop().close()

    def kill(self):
        self._process.kill()
        self._process.communicate()
        self.hang_up()


class Refused(Exception):
    """Its argument is the error that refused a connection."""


class Socket:
    """`views` are as they stand now, and `heard` has each as it came."""

    def __init__(self, url, auth, headers):
        self.views, self.heard, self._answers, self._numbers = {}, [], {}, {}
        self._news = threading.Condition()
        self._client = socketio.Client(reconnection=False, handle_sigint=False)
        # The stock client gives each message a thread of its own, so patches could overtake each other.
        trigger = self._client.eio._trigger_event
        self._client.eio._trigger_event = lambda event, *args, **_: trigger(event, *args, run_async=False)
        errors = []
        self._client.on("news", self._hear)
        self._client.on("connect_error", errors.append)
        try:
            self._client.connect(url, headers, auth, transports=["websocket"], wait_timeout=PATIENCE_SECONDS)
        except socketio.exceptions.ConnectionError:
            raise Refused(*errors) from None
        self.wait(lambda: "class" in self.views)

    def wait(self, condition):
        with self._news:
            assert self._news.wait_for(condition, PATIENCE_SECONDS), self.views

    def sees(self, view, **fields):
        self.wait(lambda: all(self.views[view].get(key) == value for key, value in fields.items()))

    def send(self, message):
        self._answers.pop(message["id"], None)
        self._client.emit("command", message)
        self.wait(lambda: message["id"] in self._answers)
        return self._answers[message["id"]]

    def ask(self, type, **fields):
        return self.send({"id": uuid.uuid4().hex, "type": type, **fields})

    def do(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["ok"] is True, answer
        return answer

    def resync(self):
        """Have every view sent again. Those of the whole room may still be a moment behind."""
        start = len(self.heard)
        self._client.emit("resync")
        self.wait(lambda: any(each["name"] == "class" and "whole" in each for each in self.heard[start:]))
        return self.views

    def close(self):
        self._client.eio.disconnect(abort=True)
        # That may discard its own signal to the writing thread, which would log an error in a later test.
        self._client.eio.queue.put(None)

    def _hear(self, news):
        with self._news:
            for view in news["views"]:
                name = view["name"]
                if "whole" in view:
                    self.views[name] = view["whole"]
                else:
                    assert view["n"] == self._numbers[name] + 1
                    self.views[name] = jsonpatch.apply_patch(self.views[name], view["patch"])
                self._numbers[name] = view["n"]
                self.heard.append(view)
            self._answers.update({answer["id"]: answer for answer in news["answers"]})
            self._news.notify_all()
