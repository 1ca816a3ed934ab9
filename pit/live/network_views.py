"""The views that say where phones join, and how that address is doing."""

from dataclasses import asdict

from pit.games.game import View
from pit.live.commands.network import TUNNEL_AT_START
from pit.live.manager import ClassManager
from pit.tunnel.supervisor import Tunnel


def join_view(manager: ClassManager) -> View:
    """For the projector and the console."""
    network, code = manager.network, manager.room.code
    network.refresh()
    return {
        "code": code,
        "url": network.join_url(code),
        "address": network.phone_url.split("://")[1],
        "interrupted": network.tunnel is not None and network.tunnel.status.state == "down",
        "to_scan_again": _to_scan_again(manager),
    }


def address_view(manager: ClassManager) -> View:
    """For phones."""
    tunnel = manager.network.tunnel
    return {
        "may_change": tunnel is not None and tunnel.status.url is not None and tunnel.kind != "named",
        "has_changed": _to_scan_again(manager) > 0,
    }


def network_view(manager: ClassManager) -> View:
    """For the console."""
    network = manager.network
    return {
        "address": network.address,
        "choices": [asdict(choice) for choice in network.choices],
        "public_url": network.public_url,
        "only_this_computer": network.only_this_computer,
        "reached": network.reached,
        "tunnel": _tunnel_view(manager, network.tunnel) if network.tunnel else None,
    }


def _tunnel_view(manager: ClassManager, tunnel: Tunnel) -> View:
    status = tunnel.status
    return {
        "state": status.state,
        "kind": tunnel.kind,
        "problem": asdict(status.problem) if status.problem else None,
        "progress": round(status.progress, 2),
        "installed": tunnel.cloudflared.program is not None,
        "at_start": bool(manager.store.settings.get(TUNNEL_AT_START)),
        "connections": tunnel.connections,
        "own_url": tunnel.own_url,
    }


def _to_scan_again(manager: ClassManager) -> int:
    return manager.address_change.students_to_scan(manager.room, manager.clock.ms())
