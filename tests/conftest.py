import os

import pytest

from pit.classroom.events import COUNTDOWN_MS
from tests import forked
from tests.clients import Clients
from tests.course.teaching import Teaching
from tests.live.rig import Rig
from tests.server import Server

# Whatever a test presses, Pit must neither run a real cloudflared nor download one.
os.environ["PIT_CLOUDFLARED"] = "no-cloudflared-in-tests"
forked.fork_jobs()


@pytest.fixture
def server(tmp_path, request):
    options = {"countdown_ms": COUNTDOWN_MS} if request.node.get_closest_marker("whole_countdown") else {}
    running = Server(tmp_path, **options).start()
    yield running
    running.stop()
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def clients(server):
    made = Clients(server)
    yield made
    made.close()


@pytest.fixture
def rig(tmp_path):
    running = Rig(tmp_path / "data")
    yield running
    running.close()


@pytest.fixture
def teaching(rig):
    return Teaching(rig)
