"""A class's findings, in the order in which they are shown."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from pit.analysis.findings import Finding, Hands, Topic
from pit.analysis.hands import AnalysedHand, adapter_of, fields_of
from pit.analysis.wording import count
from pit.catalog import analyst_of
from pit.classroom.room import Classroom
from pit.debrief.luck import with_luck
from pit.debrief.standings import Standing, leaders, standings_of
from pit.debrief.tables import named, public_names
from pit.debrief.topics.experiment import experiment
from pit.debrief.topics.insiders import insiders
from pit.debrief.topics.liquidity import liquidity
from pit.debrief.topics.luck import luck
from pit.debrief.topics.moments import moments
from pit.debrief.topics.variants import variants
from pit.games.registry import GAMES

# Lesson plans and bookmarks choose slides by these keys, so a key never changes.
TOPICS = {
    "discovery": "Price discovery",
    "moments": "Your call",
    "prices": "Prices over time",
    "pooling": "Did prices pool what people knew?",
    "beliefs": "Beliefs",
    "makers": "Posting and taking prices",
    "insiders": "Knowing more",
    "liquidity": "Liquidity",
    "inventory": "Positions and quotes",
    "experiment": "The experiment",
    "rules": "Rule changes",
    "luck": "Luck and skill",
    "standings": "Standings",
}
# The story, unless another is asked for: the first slide of as many of these as there is room for.
STORY = (
    *("discovery", "moments", "experiment", "standings", "luck", "insiders"),
    *("beliefs", "rules", "makers", "pooling", "liquidity"),
)
STORY_LENGTH = 6
# In Figgie, one slide answers both.
ANSWERED_BY = {("figgie", "pooling"): "discovery"}
SHARED: dict[str, Topic] = {
    "insiders": insiders,
    "liquidity": liquidity,
    "experiment": experiment,
    "rules": variants,
    "moments": moments,
    "luck": luck,
}


@dataclass(frozen=True, kw_only=True)
class Slide(Finding):
    """A finding under its topic. `game` is None for one that spans the games."""

    topic: str
    game: str | None
    heading: str
    in_story: bool = False


def slides_of(hands: Hands, standings: Sequence[Standing]) -> list[Slide]:
    """The slides of some hands: game by game, then the standings."""
    slides = list(_every_slide(hands, standings))
    firsts: dict[tuple[str | None, str], int] = {}
    for place, slide in enumerate(slides):
        if slide.topic in STORY and not slide.says_little:
            firsts.setdefault((slide.game, slide.topic), place)
    story = sorted(firsts.values(), key=lambda place: STORY.index(slides[place].topic))[:STORY_LENGTH]
    return [replace(slide, in_story=place in story) for place, slide in enumerate(slides)]


def _every_slide(hands: Hands, standings: Sequence[Standing]) -> Iterator[Slide]:
    counted = [hand for hand in hands if not hand.practice]
    games = list(dict.fromkeys(hand.game for hand in counted if not hand.failed))
    for game in games:
        played = [hand for hand in counted if hand.game == game]
        analysed = [hand for hand in played if not hand.failed]
        topics = {**SHARED, **analyst_of(game).topics}
        prefix = f"{GAMES[game].title} · " if len(games) > 1 else ""
        for key in filter(topics.__contains__, TOPICS):
            yield from (_slide(each, played, key, game, prefix) for each in topics[key](analysed))
    yield from (_slide(each, counted, "standings") for each in leaders(standings, counted))


def class_slides(room: Classroom, tables: Iterable[AnalysedHand]) -> list[Slide] | None:
    """The projector's slides, or None if every table's analysis failed."""
    names = public_names(room)
    # No finding reads the quotes, which are most of a hand's memory.
    hands = list(with_luck(replace(named(hand, names), quotes=()) for hand in tables if not hand.practice))
    if {hand.failed for hand in hands} == {True}:
        return None
    return slides_of(hands, standings_of(room, hands))


def slides_json(slides: Sequence[Slide] | None) -> str:
    """Slides as they are cached. None, for a fault, is `null`."""
    return json.dumps(slides, default=fields_of)


def slides_from(cached: str) -> list[Slide] | None:
    """The inverse of `slides_json`."""
    slides: list[Slide] | None = adapter_of(list[Slide] | None).validate_json(cached)
    return slides


def chosen_slides(slides: Sequence[Slide], topics: Sequence[str], game: str | None) -> list[Slide]:
    """The slides on `topics` in that order, less other games'. Without topics, the story comes first."""
    own = [each for each in slides if not game or each.game in (game, None)]
    if not topics:
        return sorted(own, key=lambda each: not each.in_story)
    places = [
        place
        for topic in topics
        for place, each in enumerate(own)
        if each.topic == ANSWERED_BY.get((each.game or "", topic), topic)
    ]
    return [replace(own[place], in_story=True) for place in dict.fromkeys(places)]


def _slide(finding: Finding, played: Hands, topic: str, game: str | None = None, prefix: str = "") -> Slide:
    if failed := sum(hand.failed for hand in played):
        note = f"{count(failed, 'table')} could not be analysed"
        finding = replace(finding, basis=f"{finding.basis} · {note}")
    return Slide(**vars(finding), topic=topic, game=game, heading=prefix + TOPICS[topic])
