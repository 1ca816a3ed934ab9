"""What hosted tables look like: to those at one, to those choosing one, and to the front of the room."""

from collections import Counter

from pit.classroom.hosted import dealing
from pit.classroom.hosted.state import HostedTable
from pit.classroom.programs import listed_name
from pit.classroom.ranking import ranked
from pit.classroom.room import Classroom
from pit.games.game import View


def own_table_view(room: Classroom, table: HostedTable) -> View:
    """For everyone at one table."""
    awaited = {student.id for student in dealing.awaited(room, table)}
    ready, hand = dealing.ready_players(room, table), table.active_hand
    # A quote that vanishes as a name greys out would give its owner away.
    shows_away = not (hand and hand.rules.anonymous)
    return {
        "number": table.number,
        "host": table.host,
        "alone": table.alone,
        "players": [
            {
                "id": each.id,
                "name": each.name,
                "bot": each.bot,
                "ready": each.id in ready,
                "awaited": not hand and each.id in awaited,
                "away": shows_away and not each.present,
            }
            for each in (room.students[student] for student in table.players)
        ],
        "watchers": [{"id": each, "name": room.students[each].name} for each in table.watchers],
        "fewest_seats": (sizes := dealing.rules_at(room, table).rules.table_sizes).smallest,
        "free": max(0, sizes.largest - len(table.players)),
        "choices": [each.name for each in dealing.choices(room)],
        "ranking": _ranking(room, table),
        "replay_step": table.replay_step,
    }


def listed_tables(room: Classroom, *, with_those_alone: bool) -> list[View]:
    tables = sorted(room.hosted.tables.items())
    return [_listed(room, table) for _, table in tables if with_those_alone or not table.alone]


def own_hands_view(room: Classroom, student: int) -> View:
    """The part of a student's own view that says how many hosted hands they have had, and why no more."""
    table = room.hosted.table_of.get(student)
    refusal = dealing.why_not_this_student(room, student) or dealing.why_no_hands(room, table)
    return {
        "hands_played": room.hosted.hands_played[student],
        "cannot_play": refusal.message if refusal else None,
        "barred_from": [each.number for each in room.hosted.tables.values() if student in each.barred]
        if table is None
        else [],
    }


def _listed(room: Classroom, table: HostedTable) -> View:
    hand, (name, rules) = table.active_hand, dealing.rules_at(room, table)
    return {
        "number": table.number,
        "names": [listed_name(room.students[each]) for each in table.players],
        "free": 0 if table.alone else max(0, rules.table_sizes.largest - len(table.players)),
        "host": table.host,
        "host_name": room.students[table.host].name,
        "rules_name": hand.rules_name if hand else name,
        "game": rules.game,
        "phase": hand.phase if hand else "lobby",
        "ready": 0 if hand else len(dealing.ready_players(room, table)),
        "hands": len(table.results),
    }


def _ranking(room: Classroom, table: HostedTable) -> list[View]:
    """By profit at this table, of everyone who has played at it and has not been removed from the class."""
    profits, hands = Counter[int](), Counter[int]()
    for result in table.results.values():
        profits.update(result.profits_cents)
        hands.update(result.profits_cents.keys())
    shown = {each: profit for each, profit in profits.items() if each in room.ranks}
    return [
        {
            "id": each,
            "rank": rank,
            "name": listed_name(room.students[each]),
            "hands": hands[each],
            "profit_cents": profits[each],
        }
        for each, rank in ranked(shown).items()
    ]
