"""The address at which phones can reach this computer. No other host is contacted to learn it."""

from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::", "")

_VIRTUAL = (
    "docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v", "wsl", "bridge", "lxc",
    "tun", "tap", "wg", "wireguard", "ppp", "ipsec", "vpn", "anyconnect", "tailscale", "zt", "zerotier",
)  # fmt: skip
_WIRELESS = ("wl", "wi-fi", "wifi", "wireless", "en0")


@dataclass(frozen=True)
class Interface:
    name: str
    address: str


def system_interfaces() -> list[Interface]:
    return [
        Interface(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def ranked(interfaces: list[Interface]) -> list[Interface]:
    """The likeliest to be on the room's network first. The system's own first is often a VPN or Docker."""

    def doubts(interface: Interface) -> tuple[bool, ...]:
        address, name = IPv4Address(interface.address), interface.name.lower()
        return (
            address.is_loopback,
            address.is_link_local,
            any(word in name for word in _VIRTUAL),
            not any(word in name for word in _WIRELESS),
            not address.is_private,
        )

    return sorted(interfaces, key=doubts)


class Network:
    """`public_url` wins over `host`, which wins over the instructor's choice, which wins over the ranking."""

    def __init__(
        self,
        host: str,
        port: int,
        public_url: str | None = None,
        list_interfaces: Callable[[], list[Interface]] = system_interfaces,
    ) -> None:
        self.port = port
        self.public_url = public_url
        self.chosen: str | None = None
        self.reached = False
        self._host = None if host in EVERY_INTERFACE else host
        self._list_interfaces = list_interfaces
        self.interfaces = ranked(list_interfaces())

    def refresh(self) -> None:
        """Notice a change of network, after which an earlier visit proves nothing."""
        before = self.phone_url
        self.interfaces = ranked(self._list_interfaces())
        self.reached &= self.phone_url == before

    @property
    def choices(self) -> list[Interface]:
        return [] if self.public_url or self._host else self.interfaces

    @property
    def address(self) -> str:
        addresses = [interface.address for interface in self.interfaces] or ["127.0.0.1"]
        return self._host or (self.chosen if self.chosen and self.chosen in addresses else addresses[0])

    @property
    def phone_url(self) -> str:
        return self.public_url or self._url(self.address)

    @property
    def instructor_url(self) -> str:
        """On this computer's own address, a sign-in outlives a change of network."""
        return self.public_url or self._url(self._host or "127.0.0.1")

    @property
    def only_this_computer(self) -> bool:
        return not self.public_url and is_loopback(self.address)

    def join_url(self, code: str) -> str:
        return f"{self.phone_url}/join/{code}"

    def note_visit(self, address: str, *, through_proxy: bool) -> None:
        """A student's page has connected. It shows that the network works if it came from another device."""
        own = is_loopback(address) or any(address == interface.address for interface in self.interfaces)
        self.reached |= not own or (through_proxy and self.public_url is not None)

    def visitor(self, peer: str, forwarded_for: str) -> str:
        """The address that a visitor's limits are kept under. Only a proxy on this computer is believed."""
        if self.public_url and forwarded_for and is_loopback(peer):
            # The visitor may have written the earlier entries.
            peer = forwarded_for.rpartition(",")[2].strip()
        try:
            address = ip_address(peer)
        except ValueError:
            return "unknown"
        if isinstance(address, IPv6Address) and not address.is_loopback:
            # One device may use any address in its /64.
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
        return str(address)

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
