"""What all the running classes share."""

import logging
from collections.abc import Callable
from random import Random

from pit.jobs.runner import Jobs
from pit.live.clock import Clock
from pit.live.open_classes import OpenClasses
from pit.live.outbox import Outbox
from pit.live.stored_classes import StoredClasses
from pit.network.address_change import AddressChange
from pit.network.addresses import Network
from pit.store import Store

log = logging.getLogger(__name__)


class Services:
    def __init__(self, store: Store, network: Network, clock: Clock, rng: Random) -> None:
        self.store, self.network, self.clock, self.rng = store, network, clock, rng
        self.open_classes = OpenClasses(store)
        self.stored = StoredClasses(store, clock)
        self.address_change = AddressChange(network, store.settings)
        self.jobs = Jobs(store)
        self.outbox = Outbox()
        self.connections = 0
        self.warning: str | None = None
        self.housekeeping_error: str | None = None
        self.file_is_sound: Callable[[], bool] = lambda: True

    def warn(self, warning: str) -> None:
        """Tell every console, and the terminal, of a problem that will not end by itself."""
        if warning != self.warning:
            self.warning = warning
            log.warning("%s", warning)
