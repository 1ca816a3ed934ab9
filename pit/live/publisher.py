"""Keeps every connection's views up to date, with one message for all who share a view."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from pit.core.patches import Patch, difference
from pit.games.game import View
from pit.live.outbox import Outbox


class Topic(NamedTuple):
    """One view. A connection has at most one topic of each `name`, and is not told which it is."""

    name: str
    which: Hashable = None


class Source(Protocol):
    def build(self, topic: Topic) -> View: ...

    def gap_ms(self, topic: Topic, viewers: int) -> int:
        """The least time between two looks at a topic."""

    def may_change_untouched(self, topic: Topic) -> bool:
        """Whether to look at a topic again although nothing touches it. It is asked after each `build`."""

    def moves_with(self, topic: Topic) -> Iterable[tuple[Topic, Callable[[], View]]]:
        """Topics that may change when this one does, each with a maker of just the keys that may."""


@dataclass
class _Channel:
    """`number` counts the changes that these viewers saw, so it tells nothing of what they could not see."""

    view: View
    number: int = 0
    viewers: set[str] = field(default_factory=set)
    free_at: int = 0


class Publisher:
    def __init__(self, outbox: Outbox, source: Source) -> None:
        self._outbox = outbox
        self._source = source
        self._channels: dict[Topic, _Channel] = {}
        self._topics: dict[str, list[Topic]] = {}
        self._touched: dict[Topic, None] = {}

    def touch(self, topic: Topic) -> None:
        if topic in self._channels:
            self._touched[topic] = None

    def touch_all(self) -> None:
        self._touched = dict.fromkeys(self._channels)
        for channel in self._channels.values():
            channel.free_at = 0

    def show(self, connection: str, topics: list[Topic], ms: int, *, again: bool = False) -> None:
        """Set what a connection sees. It gets the whole of each view that is new to it, or all `again`."""
        before = self._topics.pop(connection, [])
        for topic in before:
            if topic not in topics:
                self._leave(connection, topic)
        for topic in topics:
            if again or topic not in before:
                channel = self._join(connection, topic)
                message = {"name": topic.name, "n": channel.number, "ms": ms, "whole": channel.view}
                self._outbox.send([connection], "view", message)
        if topics:
            self._topics[connection] = topics

    def flush(self, now: int, ms: int) -> None:
        """Send what has changed. `now` paces the sending, and `ms` is the hand's clock."""
        for topic in [topic for topic in self._touched if self._channels[topic].free_at <= now]:
            for companion, make_part in self._source.moves_with(topic):
                if channel := self._channels.get(companion):
                    self._send_part(companion, channel, make_part(), ms)
            self._send_changes(topic, now, ms)

    def _send_changes(self, topic: Topic, now: int, ms: int) -> None:
        channel, view = self._channels[topic], self._source.build(topic)
        channel.free_at = now + self._source.gap_ms(topic, len(channel.viewers))
        if not self._source.may_change_untouched(topic):
            del self._touched[topic]
        self._send(topic, channel, difference(channel.view, view), ms)
        channel.view = view

    def _send_part(self, topic: Topic, channel: _Channel, part: View, ms: int) -> None:
        """A view that lacks these keys, as that of a student who has left, stays as it is."""
        if part.keys() <= channel.view.keys():
            self._send(topic, channel, difference({key: channel.view[key] for key in part}, part), ms)
            channel.view = {**channel.view, **part}

    def _send(self, topic: Topic, channel: _Channel, patch: Patch, ms: int) -> None:
        if patch:
            channel.number += 1
            message = {"name": topic.name, "n": channel.number, "ms": ms, "patch": patch}
            self._outbox.send(channel.viewers, "view", message)

    def _join(self, connection: str, topic: Topic) -> _Channel:
        if topic not in self._channels:
            self._channels[topic] = _Channel(self._source.build(topic))
            if self._source.may_change_untouched(topic):
                self.touch(topic)
        self._channels[topic].viewers.add(connection)
        return self._channels[topic]

    def _leave(self, connection: str, topic: Topic) -> None:
        self._channels[topic].viewers.discard(connection)
        if not self._channels[topic].viewers:
            del self._channels[topic]
            self._touched.pop(topic, None)
