"""The instructor chooses the address at which phones join: one of this computer's, or a tunnel's."""

from typing import Literal

from pydantic import Field

from pit.core.commands import Refusal
from pit.live.commands.command import ServerCommand
from pit.live.manager import ClassManager
from pit.live.session import Session
from pit.network.addresses import CHOSEN_ADDRESS, TUNNEL_AT_START
from pit.tunnel.cloudflared import token_in
from pit.tunnel.supervisor import Tunnel


class ChooseAddress(ServerCommand):
    """Choose which of this computer's addresses the QR code carries."""

    type: Literal["choose_address"] = "choose_address"
    address: str

    def run(self, manager: ClassManager, session: Session) -> None:
        if all(self.address != choice.address for choice in manager.network.choices):
            raise Refusal("no_such_address", "This computer no longer has that address.")
        manager.store.settings.put(CHOSEN_ADDRESS, self.address)
        manager.network.chosen = self.address


class StartTunnel(ServerCommand):
    """Get a public address, a lasting one with a `token`. With `download`, Pit may fetch cloudflared."""

    type: Literal["start_tunnel"] = "start_tunnel"
    token: str = Field("", repr=False)
    download: bool = False

    def run(self, manager: ClassManager, session: Session) -> None:
        tunnel = _tunnel_of(manager)
        if self.token:
            if not (token := token_in(self.token)):
                raise Refusal(
                    "bad_token",
                    "That is not a whole tunnel token. Copy the command on Cloudflare's page again.",
                )
            try:
                tunnel.cloudflared.keep_token(token)
            except OSError as error:
                raise Refusal("not_saved", f"Pit could not keep the token: {error.strerror}.") from None
        # Starting a working tunnel again would change its address for nothing.
        if self.token or tunnel.status.state != "up":
            tunnel.start(may_download=self.download)


class RememberTunnel(ServerCommand):
    """Say whether Pit gets a public address whenever it starts."""

    type: Literal["remember_tunnel"] = "remember_tunnel"
    at_start: bool

    def run(self, manager: ClassManager, session: Session) -> None:
        _tunnel_of(manager)
        manager.store.settings.put(TUNNEL_AT_START, "yes" if self.at_start else "")


class StopTunnel(ServerCommand):
    """Give the public address up, at later starts too. With `forget_token`, the token is deleted."""

    type: Literal["stop_tunnel"] = "stop_tunnel"
    forget_token: bool = False

    def run(self, manager: ClassManager, session: Session) -> None:
        tunnel = _tunnel_of(manager)
        manager.store.settings.delete(TUNNEL_AT_START)
        tunnel.stop()
        if self.forget_token:
            tunnel.cloudflared.forget_token()


def _tunnel_of(manager: ClassManager) -> Tunnel:
    if not manager.network.tunnel:
        raise Refusal("no_tunnel", "This Pit has a public address already.")
    return manager.network.tunnel
