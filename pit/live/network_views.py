"""The views that say where phones join, and how that address is doing."""

from dataclasses import asdict

from pit.games.game import View
from pit.live.commands.network import TUNNEL_AT_START
from pit.live.host import Host
from pit.tunnel.supervisor import Tunnel


def join_view(host: Host) -> View:
    """For the projector and the console."""
    network, code = host.network, host.room.code
    network.refresh()
    return {
        "code": code,
        "url": network.join_url(code),
        "address": network.phone_url.split("://")[1],
        "interrupted": network.tunnel is not None and network.tunnel.status.state == "down",
        "to_scan_again": _to_scan_again(host),
    }


def address_view(host: Host) -> View:
    """For phones."""
    tunnel = host.network.tunnel
    return {
        "may_change": tunnel is not None and tunnel.status.url is not None and tunnel.kind != "named",
        "has_changed": _to_scan_again(host) > 0,
    }


def network_view(host: Host) -> View:
    """For the console."""
    network = host.network
    return {
        "address": network.address,
        "choices": [asdict(choice) for choice in network.choices],
        "public_url": network.public_url,
        "only_this_computer": network.only_this_computer,
        "reached": network.reached,
        "tunnel": _tunnel_view(host, network.tunnel) if network.tunnel else None,
    }


def _tunnel_view(host: Host, tunnel: Tunnel) -> View:
    status = tunnel.status
    return {
        "state": status.state,
        "kind": tunnel.kind,
        "problem": asdict(status.problem) if status.problem else None,
        "progress": round(status.progress, 2),
        "installed": tunnel.cloudflared.program is not None,
        "at_start": bool(host.store.settings.get(TUNNEL_AT_START)),
        "connections": tunnel.connections,
        "own_url": tunnel.own_url,
    }


def _to_scan_again(host: Host) -> int:
    return host.address_change.students_to_scan(host.room, host.clock.ms())
