"""Keeping a tunnel running, and knowing whether its address works."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal
from urllib.parse import urlsplit

from pit.tunnel import problems
from pit.tunnel.cloudflared import Cloudflared
from pit.tunnel.problems import Problem, TunnelError
from pit.tunnel.process import Process
from pit.tunnel.proof import OverLimit, Proof, Prover
from pit.tunnel.providers import Provider

log = logging.getLogger(__name__)

# A quick tunnel allows 200 requests in flight, and does not say whether an open socket is one.
QUICK_TUNNEL_CROWD = 120


@dataclass(frozen=True)
class Timings:
    """The supervisor's periods, in seconds."""

    tick: float = 0.1
    # From cloudflared's connecting to the first probe. A look-up made too early is cached as a failure.
    settle: float = 2
    probe_timeout: float = 8
    slow_reply: float = 3
    probe_when_up: float = 10
    probe_when_down: float = 1
    report_after: float = 30
    restart_after: float = 90
    restart_delays: Sequence[float] = (0.5, 2, 5, 15, 30)
    rationed_delay: float = 60


@dataclass(frozen=True)
class Status:
    """Where the tunnel stands. `url` is the last address that was proved, and stays while it is `down`."""

    state: Literal["off", "downloading", "starting", "up", "down", "failed"] = "off"
    url: str | None = None
    names_visitors: bool = False
    problem: Problem | None = None
    progress: float = 0


class Tunnel:
    """The switch for this Pit's tunnel. No method waits for the network, and only `close` waits at all."""

    def __init__(
        self,
        cloudflared: Cloudflared,
        port: int,
        *,
        own_url: str,
        command: Sequence[str] | None = None,
        timings: Timings = Timings(),
    ) -> None:
        """`port` is a listener for the tunnel alone. `own_url` is Pit's usual, lasting address."""
        self.cloudflared = cloudflared
        self.port = port
        self.own_url = own_url
        self.command = command
        self.timings = timings
        self.prover = Prover()
        self.connections = 0
        self._supervisor: _Supervisor | None = None

    @property
    def kind(self) -> Literal["command", "named", "quick"]:
        return "command" if self.command else "named" if self.cloudflared.has_token else "quick"

    @property
    def status(self) -> Status:
        status = self._supervisor.status if self._supervisor else Status()
        if not status.problem and self.connections >= QUICK_TUNNEL_CROWD and self.kind == "quick":
            return replace(status, problem=problems.CROWDED)
        return status

    def start(self, *, may_download: bool = False) -> None:
        """Start it, in place of any that is running."""
        self.stop()
        self._supervisor = _Supervisor(self, may_download)

    def stop(self) -> None:
        if self._supervisor:
            self._supervisor.stop()
            self._supervisor = None

    def close(self) -> None:
        """Stop it, and wait until its program has gone."""
        process = self._supervisor and self._supervisor.stop()
        if process:
            process.end()

    def new_provider(self) -> Provider:
        target = f"http://127.0.0.1:{self.port}"
        if self.command:
            return Provider([part.replace("{port}", str(self.port)) for part in self.command], target)
        # A named tunnel's target is typed into Cloudflare's site once, so it cannot be this run's port.
        return self.cloudflared.provider(target, self.own_url)

    def is_own_address(self, url: str) -> bool:
        """Whether a printed address is the tunnel's near end, which leads here but is no use to a phone."""
        own, parts = urlsplit(self.own_url), urlsplit(url)
        here = parts.hostname in ("localhost", "127.0.0.1", "0.0.0.0", "::1", own.hostname)
        return here and parts.port in (self.port, own.port)


class _Stopped(Exception):
    """The instructor has turned the tunnel off."""


class _Supervisor:
    """The thread that runs a tunnel's program again and again, from one `start` to the next `stop`."""

    def __init__(self, tunnel: Tunnel, may_download: bool) -> None:
        self.status = Status("starting")
        self._tunnel = tunnel
        self._stopping = threading.Event()
        self._process: Process | None = None
        self._failures = 0
        threading.Thread(target=self._run, args=[may_download], name="tunnel", daemon=True).start()

    def stop(self) -> Process | None:
        self._stopping.set()
        if process := self._process:
            process.ask_to_end()
        return process

    def _run(self, may_download: bool) -> None:
        try:
            if may_download and not self._tunnel.command and not self._tunnel.cloudflared.find():
                self._report(state="downloading")
                self._tunnel.cloudflared.download(lambda progress: self._report(progress=progress))
                self._report(state="starting")
            while not (problem := self._run_program()).final:
                self._report_down(problem)
                delays = self._tunnel.timings.restart_delays
                delay = delays[min(self._failures, len(delays) - 1)]
                self._failures += 1
                self._sleep(self._tunnel.timings.rationed_delay if problem == problems.RATIONED else delay)
        except _Stopped:
            return
        except TunnelError as error:
            problem = error.problem
        except Exception as error:
            log.debug("The tunnel's supervisor failed.", exc_info=True)
            problem = problems.cannot_start(error)
        log.warning("%s", problem.message)
        self.status = Status("failed", problem=problem)

    def _run_program(self) -> Problem:
        """Run it until it stops or has to be restarted, and return why."""
        provider = self._tunnel.new_provider()
        self._process = process = Process(provider.command, provider.environment, provider.hear)
        try:
            problem = self._watch(provider, process)
        finally:
            process.end()
        if process.never_started:
            return problems.cannot_start(provider.last_words)
        return problem or provider.problem or problems.stopped(provider.last_words)

    def _watch(self, provider: Provider, process: Process) -> Problem | None:
        """Probe its addresses while it runs. Return None once it stops, or the reason to restart it."""
        tried = provider.addresses
        worked_at = probe_at = time.monotonic()
        while process.running:
            now, problem, timings = time.monotonic(), provider.problem, self._tunnel.timings
            if problem and (problem.final or problem == problems.EXPIRED):
                return problem
            if problem and self.status.state != "up":
                # cloudflared mends the problems that it names by itself, and so keeps its address.
                worked_at = now
            if not provider.connected:
                probe_at, tried = now + timings.settle, provider.addresses
            elif now >= probe_at or (provider.addresses != tried and self.status.state == "up"):
                tried = provider.addresses
                works = self._probe(tried, lambda: process.running)
                worked_at = time.monotonic() if works else worked_at
                probe_at = time.monotonic() + (timings.probe_when_up if works else timings.probe_when_down)
                # Phones may get through where this computer's own probe does not.
                if not works and self.status.state == "up" and not self._tunnel.connections:
                    self._report_down(problem or problems.LOST)
            if self.status.state != "up":
                if problem or now - worked_at > timings.report_after:
                    self._report_down(problem or self._why_unproved(provider))
                if now - worked_at > timings.restart_after:
                    return self._why_unproved(provider)
            self._sleep(timings.tick)
        self._sleep(0)
        return None

    def _probe(self, addresses: Sequence[str], worth_it: Callable[[], bool]) -> bool:
        """Whether any of them works. The one in use is tried first, and then the others in order."""
        for url in sorted(addresses, key=lambda each: each != self.status.url):
            if self._tunnel.is_own_address(url) or not worth_it():
                continue
            try:
                proof = self._tunnel.prover.ask(url, self._tunnel.timings.probe_timeout)
            except OverLimit:
                if url == self.status.url:
                    self._report(state="up", problem=problems.OVER_LIMIT)
                    return True
                continue
            if proof:
                self._report_up(url, proof)
                return True
        return False

    def _why_unproved(self, provider: Provider) -> Problem:
        if self.status.url in provider.addresses:
            return problems.LOST
        # An address that was printed before the program connected has not been tried.
        tried = provider.addresses if provider.connected else []
        public = [url for url in tried if not self._tunnel.is_own_address(url)]
        return problems.unproved(public[-1], provider.target) if public else problems.NO_ADDRESS

    def _report_up(self, url: str, proof: Proof) -> None:
        self._failures = 0
        problem = problems.SLOW if proof.seconds > self._tunnel.timings.slow_reply else None
        self._report(state="up", url=url, names_visitors=proof.names_visitors, problem=problem)

    def _report_down(self, problem: Problem) -> None:
        self._report(state="down" if self.status.url else "starting", problem=problem)

    def _report(self, **changes: Any) -> None:
        self._sleep(0)
        before, self.status = self.status.problem, replace(self.status, **changes)
        if (problem := self.status.problem) and problem.code != (before and before.code):
            log.warning("%s", problem.message)

    def _sleep(self, seconds: float) -> None:
        """Raises `_Stopped` if the tunnel is turned off before or meanwhile."""
        if self._stopping.wait(seconds):
            raise _Stopped
