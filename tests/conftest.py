import pytest

from tests.clients import Clients
from tests.live.rig import Rig
from tests.server import Server


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path).start()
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
    running.store.close()
