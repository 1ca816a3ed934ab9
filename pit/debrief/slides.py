"""A class's findings, in the order in which they are shown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace

from pit.classroom.room import Classroom
from pit.debrief.analysis import named, public_names
from pit.debrief.analyst import analyst_of
from pit.debrief.compact import compact
from pit.debrief.findings import Finding, Topic
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.luck import with_luck
from pit.debrief.standings import standings_of
from pit.debrief.topics.experiment import experiment
from pit.debrief.topics.insiders import insiders
from pit.debrief.topics.leaders import leaders
from pit.debrief.topics.liquidity import liquidity
from pit.debrief.topics.luck import luck
from pit.debrief.topics.moments import moments
from pit.debrief.topics.variants import variants
from pit.debrief.wording import count
from pit.games.registry import GAMES

# Lesson plans and bookmarks choose slides by these keys, so a key never changes.
TOPICS = {
    "discovery": "Price discovery",
    "pooling": "Did prices pool what people knew?",
    "beliefs": "Beliefs",
    "makers": "Makers and takers",
    "insiders": "Knowing more",
    "liquidity": "Liquidity",
    "inventory": "Positions and quotes",
    "experiment": "The experiment",
    "rules": "Rule changes",
    "moments": "Key moment",
    "luck": "Luck and skill",
    "standings": "Standings",
}
SHARED: dict[str, Topic] = {
    "insiders": insiders,
    "liquidity": liquidity,
    "experiment": experiment,
    "rules": variants,
    "moments": moments,
    "luck": luck,
}


def slides_of(hands: Sequence[AnalysedHand], standings: Sequence[Json]) -> Iterator[Json]:
    """Each finding as JSON, with its `topic`, `heading` and `game`: game by game, then the standings."""
    counted = [hand for hand in hands if not hand.record["practice"]]
    games = list(dict.fromkeys(hand.game for hand in counted if not hand.failed))
    for game in games:
        played = [hand for hand in counted if hand.game == game]
        analysed, topics = (
            [hand for hand in played if not hand.failed],
            SHARED | dict(analyst_of(game).topics),
        )
        prefix = f"{GAMES[game].title} · " if len(games) > 1 else ""
        for key in filter(topics.__contains__, TOPICS):
            yield from (_slide(_owning_up(each, played), key, game, prefix) for each in topics[key](analysed))
    yield from (_slide(_owning_up(each, counted), "standings") for each in leaders(standings, counted))


def class_slides(room: Classroom, tables: Iterable[AnalysedHand]) -> list[Json] | None:
    """The projector's slides, or None if every table's analysis failed."""
    names = public_names(room)
    hands = list(with_luck(compact(named(hand, names)) for hand in tables if not hand.record["practice"]))
    if {hand.failed for hand in hands} == {True}:
        return None
    return list(slides_of(hands, standings_of(room, hands)))


def _owning_up(finding: Finding, played: Sequence[AnalysedHand]) -> Finding:
    if not (failed := sum(hand.failed for hand in played)):
        return finding
    return replace(finding, basis=f"{finding.basis} · {count(failed, 'table-hand')} could not be analysed")


def chosen_slides(deck: Sequence[Json], topics: Sequence[str], game: str | None) -> list[Json]:
    """The slides on `topics` in that order, or on all if there are none, less those of other games."""
    chosen = [each for topic in topics for each in deck if each["topic"] == topic] if topics else deck
    return [each for each in chosen if not game or each["game"] in (game, None)]


def _slide(finding: Finding, topic: str, game: str | None = None, prefix: str = "") -> Json:
    return {"topic": topic, "game": game, "heading": prefix + TOPICS[topic], **asdict(finding)}
