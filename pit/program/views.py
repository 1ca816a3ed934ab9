"""A program's copy of its views, and the `Sight` that they add up to."""

import json
from copy import deepcopy
from typing import Any

import jsonpatch

from pit.bots.bot import Sight
from pit.core.events import Public, decode
from pit.games.registry import restore_rules

Json = dict[str, Any]


class Views:
    """The views of one connection. `now` is always a steady clock's milliseconds."""

    def __init__(self) -> None:
        self._views: dict[str, Json] = {}
        self._history: list[tuple[int, Public]] = []
        self._ms = self._heard_at = 0

    def __getitem__(self, name: str) -> Json:
        return self._views.get(name, {})

    def apply(self, change: Json, now: int) -> None:
        name = change["name"]
        if "whole" in change:
            self._views[name] = change["whole"]
            if name == "history":
                self._history = []
        else:
            self._views[name] = jsonpatch.apply_patch(self._views[name], change["patch"], in_place=True)
        self._ms, self._heard_at = change["ms"], now

    @property
    def may_move(self) -> bool:
        """Whether the program has a seat in a running hand, and is not just waiting for others."""
        room, table, me = self["class"], self["table"], self["me"]
        return bool(
            room.get("phase") == "playing"
            and not room["hand"]["paused"]
            and table.get("state") == "playing"
            and table["hand"] == room["hand"]["number"]
            and me.get("seat")
            and (me["owes_belief"] or not table["hold"])
        )

    def ms(self, now: int) -> int:
        """The hand's clock, which has run on since the last message."""
        rate: int = self["class"]["clock_rate"]
        return self._ms + (now - self._heard_at) * rate

    def sight(self, now: int) -> Sight[Any, Any, Any]:
        table = self["table"]
        rules = self["class"]["hand"]["split" if table["side"] == "B" else "rules"]
        self._history += map(_decoded, self["history"]["events"][len(self._history) :])
        return Sight(
            rules=restore_rules(rules["options"]),
            seats=len(table["players"]),
            ms=self.ms(now),
            bell_ms=table["bell_ms"],
            # A bot may keep these to compare with later ones, and patches change the originals.
            market=deepcopy(table["market"]),
            seat=deepcopy(self["me"]["seat"]),
            history=self._history,
        )


class UnknownEvent(Exception):
    """An event from a later release of Pit."""


def _decoded(entry: Json) -> tuple[int, Public]:
    try:
        fact = decode(entry["kind"], entry["version"], json.dumps(entry["fields"]))
    except (KeyError, ValueError):
        raise UnknownEvent from None
    assert isinstance(fact, Public)
    return entry["ms"], fact
