"""What can happen to a class's hosted tables, apart from their hands."""

from dataclasses import dataclass

from pit.classroom.events import PauseReason, StoredVariant
from pit.core.events import Public, event


@dataclass(frozen=True, slots=True)
class AboutTable(Public):
    table: int


@event("hosted.opened")
class Opened(AboutTable):
    """At a table that is `alone`, nobody may join its host."""

    host: int
    alone: bool


@event("hosted.entered")
class Entered(AboutTable):
    """A student sits or watches here, and no longer wherever they were."""

    student: int
    watching: bool


@event("hosted.left")
class Left(AboutTable):
    """A student who is `barred` may not come back to this table."""

    student: int
    barred: bool = False


@event("hosted.host_changed")
class HostChanged(AboutTable):
    host: int


@event("hosted.rules_picked")
class RulesPicked(AboutTable):
    name: str


@event("hosted.replay_shown")
class ReplayShown(AboutTable):
    """Every phone at the table shows this step of its last hand, or with None goes back to the table."""

    step: int | None


@event("hosted.closed")
class Closed(AboutTable):
    pass


@event("hosted.rules_allowed")
class RulesAllowed(Public):
    """What hosts may pick from, beside the class's own rules."""

    variants: tuple[StoredVariant, ...]


@event("hosted.paused")
class AllPaused(Public):
    reason: PauseReason


@event("hosted.resumed")
class AllResumed(Public):
    pass


@event("hosted.deadline_checked")
class DeadlineChecked(Public):
    """The class's `closes_at` has passed, or has been put off since."""

    passed: bool
