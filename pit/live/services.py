"""What all the running classes share."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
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


@dataclass
class Services:
    store: Store
    network: Network
    clock: Clock
    rng: Random
    open_classes: OpenClasses
    stored: StoredClasses
    address_change: AddressChange
    jobs: Jobs
    outbox: Outbox = field(default_factory=Outbox)
    connections: int = 0
    warning: str | None = None
    housekeeping_error: str | None = None
    file_is_sound: Callable[[], bool] = lambda: True

    def warn(self, warning: str) -> None:
        """Tell every console, and the terminal, of a problem that will not end by itself."""
        if warning != self.warning:
            self.warning = warning
            log.warning("%s", warning)
