"""The instructor chooses the address at which phones join: one of this computer's, or a tunnel's."""

from typing import Literal

from pydantic import Field

from pit.games.commands import Refusal
from pit.live.commands.command import HostCommand
from pit.live.host import CHOSEN_ADDRESS, Host
from pit.tunnel.cloudflared import token_in
from pit.tunnel.supervisor import Tunnel

TUNNEL_AT_START = "tunnel_at_start"


class ChooseAddress(HostCommand):
    """Choose which of this computer's addresses the QR code carries."""

    type: Literal["choose_address"] = "choose_address"
    address: str

    def run(self, host: Host) -> None:
        if all(self.address != choice.address for choice in host.network.choices):
            raise Refusal("no_such_address", "This computer no longer has that address.")
        host.store.settings.put(CHOSEN_ADDRESS, self.address)
        host.network.chosen = self.address


class StartTunnel(HostCommand):
    """Get a public address, a lasting one with a `token`. With `download`, Pit may fetch cloudflared."""

    type: Literal["start_tunnel"] = "start_tunnel"
    token: str = Field("", repr=False)
    download: bool = False

    def run(self, host: Host) -> None:
        tunnel = _tunnel_of(host)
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


class RememberTunnel(HostCommand):
    """Say whether Pit gets a public address whenever it starts."""

    type: Literal["remember_tunnel"] = "remember_tunnel"
    at_start: bool

    def run(self, host: Host) -> None:
        _tunnel_of(host)
        host.store.settings.put(TUNNEL_AT_START, "yes" if self.at_start else "")


class StopTunnel(HostCommand):
    """Give the public address up, at later starts too. With `forget_token`, the token is deleted."""

    type: Literal["stop_tunnel"] = "stop_tunnel"
    forget_token: bool = False

    def run(self, host: Host) -> None:
        tunnel = _tunnel_of(host)
        host.store.settings.delete(TUNNEL_AT_START)
        tunnel.stop()
        if self.forget_token:
            tunnel.cloudflared.forget_token()


NETWORK_COMMANDS: list[type[HostCommand]] = [ChooseAddress, StartTunnel, RememberTunnel, StopTunnel]


def _tunnel_of(host: Host) -> Tunnel:
    if not host.network.tunnel:
        raise Refusal("no_tunnel", "This Pit has a public address already.")
    return host.network.tunnel
