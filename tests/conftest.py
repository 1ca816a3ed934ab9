import gc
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
gc.set_threshold(10_000)
# Their tests take up to a minute each. Begun late, one would keep the run going while other workers sat idle.
FIRST = {
    "test_one_gesture",
    "test_longest_content",
    "test_keyboard_alone",
    "test_figgie_class",
    "test_cardsum",
}


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: (item.path.parent.name, item.path.stem in FIRST) != ("browser", True))


def pytest_collection_finish():
    # The modules and the tests last for the whole run, so the collector need not look at them again.
    gc.freeze()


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
