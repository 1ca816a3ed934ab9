"""Views of the server: where phones join, how that address is doing, and which classes there are."""

import shutil
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path

from pit.classroom.room import Classroom
from pit.games.game import View
from pit.live.services import Services
from pit.network.addresses import TUNNEL_AT_START
from pit.store.folders import other_folders
from pit.tunnel.supervisor import Tunnel

# More than a hand of 300 students and its analysis take.
LOW_DISK_MB = 50


def join_view(services: Services, room: Classroom) -> View:
    """For the projector and the console."""
    network, code = services.network, room.code
    network.refresh()
    return {
        "code": code,
        "course": services.store.courses.course_of(code),
        "is_default": code == services.open_classes.default,
        "url": network.join_url(code),
        "address": network.phone_url.split("://")[1],
        "interrupted": network.tunnel is not None and network.tunnel.status.state == "down",
        "to_scan_again": _to_scan_again(services, room),
    }


def address_view(services: Services, room: Classroom) -> View:
    """For phones."""
    tunnel = services.network.tunnel
    return {
        "may_change": tunnel is not None and tunnel.status.url is not None and tunnel.kind != "named",
        "has_changed": _to_scan_again(services, room) > 0,
        "course": course_of_class(services, room),
    }


def course_of_class(services: Services, room: Classroom) -> View | None:
    course = None if room.rehearsal else services.store.courses.course_of(room.code)
    return course_view(services, course) if course else None


def course_view(services: Services, course: str) -> View:
    """For students. Only a server with an address of its own is taken to be there after class."""
    title = services.store.courses.settings(course).title
    return {"code": course, "title": title, "stays_up": services.network.public_url is not None}


def server_view(services: Services, room: Classroom, course: str = "") -> View:
    """For the console. One that is limited to a `course` learns nothing of the server's other business."""
    store, now = services.store, services.clock.epoch()
    waiting = services.open_classes.waiting_behind(room.code) if room.rehearsal else None
    reach = set(store.courses.classes_of(course)) if course else None
    network = _network_view(services)
    return {
        "is_owner": not course,
        "network": {**network, "choices": [], "tunnel": None} if course else network,
        "course": store.courses.course_of(room.code),
        "courses": [
            vars(each) | {"invitations": [] if course else store.sign_ins.invitations(each.code, now)}
            for each in store.courses.all()
            if course in ("", each.code)
        ],
        "classes": [vars(each) for each in store.classes() if reach is None or each.code in reach],
        "open_classes": [each for each in services.open_classes.codes() if reach is None or each in reach],
        "real_class": waiting.code if waiting else None,
        "folders": None if course else _folders_view(store.folder),
    }


def server_problem(services: Services) -> str | None:
    """The most pressing, for the owner's console."""
    known = services.housekeeping_error or services.jobs.debriefs.disk_error or services.warning
    with suppress(OSError):
        if not known and (free_mb := shutil.disk_usage(services.store.folder).free // 10**6) < LOW_DISK_MB:
            return f"The disk is nearly full, with {free_mb} MB left. Free some space, or trading will stop."
    return known


@cache
def _folders_view(folder: Path) -> View:
    return {"open": str(folder.resolve()), "others": [str(each) for each in other_folders(folder)]}


def _network_view(services: Services) -> View:
    network = services.network
    return {
        "address": network.address,
        "choices": [asdict(choice) for choice in network.choices],
        "public_url": network.public_url,
        "only_this_computer": network.only_this_computer,
        "reached": network.reached,
        "tunnel": _tunnel_view(services, network.tunnel) if network.tunnel else None,
    }


def _tunnel_view(services: Services, tunnel: Tunnel) -> View:
    status = tunnel.status
    return {
        "state": status.state,
        "kind": tunnel.kind,
        "problem": asdict(status.problem) if status.problem else None,
        "progress": round(status.progress, 2),
        "installed": tunnel.cloudflared.program is not None,
        "at_start": bool(services.store.settings.get(TUNNEL_AT_START)),
        "connections": tunnel.connections,
        "own_url": tunnel.own_url,
    }


def _to_scan_again(services: Services, room: Classroom) -> int:
    return services.address_change.students_to_scan(room, services.clock.ms())
