"""The addresses at which phones can reach this computer, and which of them a visitor came by."""

from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Literal
from urllib.parse import urlsplit
from wsgiref.types import WSGIEnvironment

import ifaddr

from pit.tunnel.supervisor import Tunnel

AddressRange = IPv4Network | IPv6Network

# The names of stored settings.
CHOSEN_ADDRESS, TUNNEL_AT_START = "chosen_address", "tunnel_at_start"
EVERY_INTERFACE = ("0.0.0.0", "::", "")

_VIRTUAL = (
    "docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v", "wsl", "bridge", "lxc",
    "tun", "tap", "wg", "wireguard", "ppp", "ipsec", "vpn", "anyconnect", "tailscale", "zt", "zerotier",
)  # fmt: skip
_WIRELESS = ("wl", "wi-fi", "wifi", "wireless", "en0")


@dataclass(frozen=True)
class Interface:
    """On Windows, `name` is what Settings shows, such as "Ethernet 2", and `adapter` is the make."""

    name: str
    address: str
    adapter: str = ""


def system_interfaces() -> list[Interface]:
    return [
        Interface(ip.nice_name, ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def ranked(interfaces: list[Interface]) -> list[Interface]:
    """The likeliest to be on the room's network first. The system's own first is often a VPN or Docker."""

    def doubts(interface: Interface) -> tuple[bool, ...]:
        address, name = IPv4Address(interface.address), f"{interface.name} {interface.adapter}".lower()
        return (
            address.is_loopback,
            address.is_link_local,
            any(word in name for word in _VIRTUAL),
            not any(word in name for word in _WIRELESS),
            not address.is_private,
        )

    return sorted(interfaces, key=doubts)


@dataclass(frozen=True)
class Visitor:
    """Where a request came from.

    `origin` is Pit's address as the browser has it, and `address` is the key to the visitor's limits.
    """

    way: Literal["this_computer", "network", "proxy", "tunnel"]
    origin: str
    address: str


class Network:
    """Pit's addresses. Phones get the public one, or else `host`, the `chosen` one or the best ranked."""

    def __init__(
        self,
        host: str,
        port: int,
        public_url: str | None = None,
        list_interfaces: Callable[[], list[Interface]] = system_interfaces,
    ) -> None:
        self.port = port
        self.public_url = public_url
        self.tunnel: Tunnel | None = None
        self.trusted_proxies: tuple[AddressRange, ...] = ()
        self.chosen: str | None = None
        self.reached_urls: set[str] = set()
        self._host = None if host in EVERY_INTERFACE else host
        self._list_interfaces = list_interfaces
        self.refresh()

    def refresh(self) -> None:
        """Notice a change of network."""
        self.interfaces = ranked(self._list_interfaces())

    @property
    def choices(self) -> list[Interface]:
        return [] if self.public_url or self.tunnel_url or self._host else self.interfaces

    @property
    def address(self) -> str:
        addresses = [interface.address for interface in self.interfaces] or ["127.0.0.1"]
        return self._host or (self.chosen if self.chosen and self.chosen in addresses else addresses[0])

    @property
    def tunnel_url(self) -> str | None:
        return self.tunnel.status.url if self.tunnel else None

    @property
    def phone_url(self) -> str:
        return self.public_url or self.tunnel_url or self._url(self.address)

    @property
    def instructor_url(self) -> str:
        """On this computer's own address, a sign-in outlives a change of network, and of tunnel."""
        return self.public_url or self._url(self._host or "127.0.0.1")

    @property
    def only_this_computer(self) -> bool:
        return not (self.public_url or self.tunnel_url) and is_loopback(self.address)

    @property
    def reached(self) -> bool:
        """Whether another device has come by the address in the QR code."""
        return self.phone_url in self.reached_urls

    @property
    def settled(self) -> bool:
        """False while the QR code's address is a stopgap: a tunnel is starting, or the network is down."""
        coming = self.tunnel and self.tunnel.status.state in ("downloading", "starting")
        return not coming and not (self.only_this_computer and not self._host)

    def leads_here(self, url: str) -> bool:
        addresses = [self._host] if self._host else [interface.address for interface in self.interfaces]
        return url in (self.public_url, self.tunnel_url, *map(self._url, addresses))

    def join_url(self, code: str) -> str:
        return f"{self.phone_url}/join/{code}"

    def note_visit(self, visitor: Visitor, *, instructor: bool = False) -> None:
        """A student's page has connected. It shows that an address works if it came from another device."""
        if visitor.way == "network":
            self.reached_urls.add(self.public_url or self._url(self.address))
        elif visitor.way == "tunnel" or (visitor.way == "proxy" and not instructor):
            self.reached_urls.add(self.phone_url)

    def visitor(self, environ: WSGIEnvironment) -> Visitor:
        """Who is asking. X-Forwarded-For is believed only from a proxy or tunnel known to write it."""
        peer, asked_for = environ.get("REMOTE_ADDR", ""), environ.get("HTTP_HOST", "")
        # The visitor may have written the earlier entries.
        forwarded = environ.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
        own = is_loopback(peer) or any(peer == interface.address for interface in self.interfaces)

        def passed_on_from(url: str | None) -> bool:
            # Some proxies pass the browser's host on, and some put their own.
            return bool(forwarded or (url and asked_for == urlsplit(url).netloc))

        if self.tunnel:
            status = self.tunnel.status
            on_its_port = environ.get("SERVER_PORT") == str(self.tunnel.port)
            if on_its_port or (status.state != "off" and own and passed_on_from(status.url)):
                address = _limited_as(forwarded) if status.names_visitors else "unknown"
                return Visitor("tunnel", status.url or f"http://{asked_for}", f"tunnel {address}")
        if self.public_url and passed_on_from(self.public_url):
            address = _limited_as(forwarded if forwarded and self._is_proxy(peer) else peer)
            return Visitor("proxy", self.public_url, address)
        return Visitor("this_computer" if own else "network", f"http://{asked_for}", _limited_as(peer))

    def _is_proxy(self, peer: str) -> bool:
        return is_loopback(peer) or any(ip_address(peer) in each for each in self.trusted_proxies)

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"


def _limited_as(peer: str) -> str:
    try:
        address = ip_address(peer)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address) and not address.is_loopback:
        # One device may use any address in its /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
