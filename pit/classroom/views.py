"""What a class looks like: to everyone, to the front of the room, and to one student."""

from collections import Counter
from typing import Any

from pit.classroom.events import PROGRAM, PauseReason
from pit.classroom.experiments import OTHER_SIDE, forecast
from pit.classroom.final.calls import counted_view
from pit.classroom.final.seating import final_tables, finalists
from pit.classroom.hand import Hand, SeatedTable, Variants
from pit.classroom.hand_runner import gifts_between_students, name_at
from pit.classroom.honours import honours_view
from pit.classroom.hosted.views import listed_tables, own_hands_view, own_table_view
from pit.classroom.lessons.views import question_view
from pit.classroom.names import MAX_NAME_LENGTH
from pit.classroom.programs import listed_name
from pit.classroom.ranking import own_average_cents
from pit.classroom.room import Classroom
from pit.classroom.seating import bots_needed
from pit.classroom.small_class import HostedClass, PracticeClass
from pit.classroom.students import Student
from pit.games.game import View
from pit.games.registry import GAMES
from pit.games.rules import Rules

IDLE_MS = 90_000
GIFTS_TO_FLAG = 3

PAUSE_MESSAGES: dict[PauseReason, str] = {
    "instructor": "The instructor has paused the hand.",
    "restart": "Pit was restarted. Every trade is safe.",
    "sleep": "The computer running Pit was asleep. Every trade is safe.",
    "phones_dropped": "Most phones lost their connection at once. Check the Wi-Fi.",
    "storage": "Pit could not save to its disk, which may be full. Every confirmed trade is safe.",
}


def class_view(room: Classroom) -> View:
    """Every phone gets this, so it holds nothing that changes with each arrival or trade."""
    hand = room.hand
    phase = "lobby" if not hand or hand.called_off else "results" if hand.phase == "finished" else hand.phase
    in_force = hand.variants if hand and hand.active else room.next_variants
    return {
        "code": room.code,
        "phase": "ended" if room.ended else phase,
        "rehearsal": room.rehearsal,
        "settings": dict(vars(room.settings)),
        "max_name_length": MAX_NAME_LENGTH,
        **_variants_view(in_force),
        "after_bell": None if in_force == room.next_variants else _variants_view(room.next_variants),
        "hand": _hand_view(room, hand) if hand else None,
        "clock_rate": room.settings.speed if hand and hand.running else 0,
        "finished_hands": room.finished_hands,
        "honours": honours_view(room),
        "solo": isinstance(room, PracticeClass),
        "hosted": own_table_view(room.parent, room.table) if isinstance(room, HostedClass) else None,
    }


def rules_view(rules: Rules, name: str) -> View:
    game = GAMES[rules.game]
    return {
        "game": game.name,
        "title": game.title,
        "tagline": game.tagline,
        "name": name,
        "summary": rules.summary(),
        "how_to_play": list(rules.how_to_play()),
        "twists": list(rules.twists()),
        "options": rules.stored(),
    }


def table_view(room: Classroom, hand: Hand, table: SeatedTable) -> View:
    return {
        "hand": hand.number,
        "number": table.number,
        "game": table.engine.game.name,
        "side": table.side,
        "matched": table.deal is not None,
        "bell_ms": table.engine.bell_ms,
        "round": table.engine.holds.round,
        "hold": table.engine.holds.view(),
        "state": "stopped" if table.stopped else "playing" if table.in_play else "settled",
        "players": _players_view(room, table),
        "market": None if table.stopped else table.engine.public_view(),
    }


def all_tables_view(room: Classroom) -> View:
    """Every table of the latest hand, or each hosted one with its own clock.

    Of a sealed table, the room sees only how far it has got.
    """
    if room.hosted.tables:
        hands = filter(None, (table.hand for table in room.hosted.tables.values()))
        return {
            str(number): {**table_view(room, hand, table), "ms": hand.ms}
            for hand in hands
            for number, table in hand.tables.items()
            if not hand.called_off
        }
    if not (hand := room.hand):
        return {}
    return {
        str(number): {**table_view(room, hand, table), **({"market": None} if table.sealed else {})}
        for number, table in hand.tables.items()
    }


def people_view(room: Classroom) -> View:
    """The students, and the tables that the next deal would seat them at."""
    if room.hand and room.hand.final and room.hand.phase == "countdown":
        tables = final_tables(room, room.hand.final)
    else:
        tables = room.next_tables() if room.settings.dealing == "instructor" else {}
    sizes = room.rules.table_sizes
    seats = {number: max(sizes.smallest, len(students)) for number, students in tables.items()}
    before = room.previous_ranks
    return {
        "students": {
            str(each.id): _student_row(room, each, before.get(each.id)) for each in room.students.values()
        },
        "next_tables": [
            {"number": number, "students": students, "bots": bots_needed([len(students)], sizes)}
            for number, students in tables.items()
        ],
        "finalists": finalists(room),
        "callers": len(room.hand.calls.callers) if room.hand else 0,
        "ranked_by": "average" if room.ranks_by_average else "bank",
        "largest_table": sizes.largest,
        "one_pit": room.is_one_pit,
        "matching": forecast(room.next_variants, seats, room.sides_to_swap),
        "next_sides": {str(number): OTHER_SIDE[side] for number, side in room.sides_to_swap.items()},
        "usual_seconds": room.rules.usual_seconds(max(seats.values(), default=sizes.smallest)),
        "longest_seconds": room.rules.longest_seconds,
    }


def open_tables_view(room: Classroom) -> View:
    """The tables that students may pick from, or None if there is no picking."""
    if room.settings.dealing == "tables":
        return {"tables": listed_tables(room, with_those_alone=False)}
    if room.settings.dealing == "alone" or room.settings.seating != "chosen" or room.is_one_pit:
        return {"tables": None}
    tables, largest = room.current_tables(), room.rules.table_sizes.largest
    return {
        "tables": [
            {
                "number": n,
                "names": [listed_name(room.students[each]) for each in ids],
                "free": largest - len(ids),
            }
            for n, ids in tables.items()
        ]
    }


def hosted_tables_view(room: Classroom) -> View:
    """For the projector and the console."""
    hosted, paused = room.hosted, [hand.paused for hand in room.active_hands if hand.paused]
    reason: PauseReason | None = "instructor" if hosted.paused_by_instructor else next(iter(paused), None)
    return {
        "tables": listed_tables(room, with_those_alone=True),
        "paused": _paused_view(None if room.active_hand else reason),
        "past_deadline": hosted.past_deadline,
        "allowed": [{"name": name, "rules": rules.stored()} for name, rules in hosted.allowed],
    }


def flagged_pairs(room: Classroom) -> list[dict[str, Any]]:
    """Students who keep trading with each other at absurd prices."""
    gifts = room.gifts + Counter(pair for hand in room.active_hands for pair in gifts_between_students(hand))
    return [{"students": list(pair), "trades": n} for pair, n in gifts.most_common() if n >= GIFTS_TO_FLAG]


def own_view(room: Classroom, key: str) -> View:
    """What only the browser with this key sees."""
    student, hand = room.student_with(key), room.hand
    if not student:
        return {"status": "new"}
    if student.status != "in":
        return {"status": student.status}
    number, seat = hand.places.get(student.id, (0, 0)) if hand else (0, 0)
    table = hand.tables.get(number) if hand else None
    called = hand.calls.made.get(student.id) if hand else None
    has_own_deals = room.settings.dealing != "instructor" or isinstance(room, HostedClass)
    return {
        "status": "in",
        "id": student.id,
        "name": student.name,
        "ready": student.ready,
        "sitting_out": student.sitting_out,
        "bank_cents": student.bank_cents,
        "rank": room.ranks.get(student.id),
        "previous_rank": room.previous_ranks.get(student.id),
        "ranked": len(room.ranks),
        "next_table": student.table,
        "rejoin_code": room.credentials.rejoin_codes[student.id],
        "identified": student.id in room.grading.typed,
        "hand": hand.number if hand else 0,
        "bot_has_seat": bool(table and table.players[seat].played_by_server),
        "call": called.call if called else None,
        "question": question_view(room, student.id),
        **own_seat_view(table, seat),
        **(own_hands_view(room, student.id) if has_own_deals else {}),
    }


def summary_view(room: Classroom, key: str) -> View:
    """A browser's result, if it is out or the class is closed. One whose seat has moved learns only that."""
    about_class = {
        "code": room.code,
        "title": room.settings.title,
        "ended": room.ended,
        "finished_hands": list(room.finished_hands),
    }
    if not (student := room.student_with(key)):
        return {**about_class, "status": "moved" if key in room.credentials.replaced else "new"}
    hosted_hands = room.hosted.hands_played[student.id]
    return {
        **about_class,
        **({"hands_played": hosted_hands} if hosted_hands else {}),
        "status": student.status,
        "name": student.name,
        "bank_cents": student.bank_cents,
        "rank": room.ranks.get(student.id),
        "ranked": len(room.ranks),
    }


def own_seat_view(table: SeatedTable | None, seat: int) -> View:
    """The part of a student's own view that comes from their table."""
    if not table or table.stopped or table.players[seat].played_by_server:
        return {"seat": None, "owes_belief": False}
    return {"seat": table.engine.seat_view(seat), "owes_belief": table.engine.owes_belief(seat)}


def table_seen_by(room: Classroom, student: Student) -> int | None:
    """A student's own table, or for somebody with no seat one to watch."""
    hand = room.hand
    if not hand or not hand.tables or student.status != "in":
        return None
    if student.id in hand.places:
        return hand.places[student.id][0]
    watched = list(hand.tables.values())[student.id % len(hand.tables)]
    return None if watched.sealed else watched.number


def _players_view(room: Classroom, table: SeatedTable) -> list[View]:
    """It is the same list until it may have changed, so an order costs nothing here."""
    present = table.engine.present
    made_from = room.renames, len(table.handed_over_ms), present.copy()
    if table.players_view[0] != made_from:
        # A quote that vanishes as a name greys out would give its owner away.
        shows_away = not table.engine.rules.anonymous
        table.players_view = (
            made_from,
            [
                {
                    "name": name_at(room, table, seat),
                    "bot": player.bot is not None,
                    "program": player.bot == PROGRAM,
                    "away": shows_away and not present[seat] and not player.played_by_server,
                }
                for seat, player in enumerate(table.players)
            ],
        )
    return table.players_view[1]


def _variants_view(variants: Variants) -> View:
    rules, split = (rules_view(each.rules, each.name) if each else None for each in variants)
    return {"rules": rules, "split": split}


def _hand_view(room: Classroom, hand: Hand) -> View:
    return {
        "number": hand.number,
        "practice": hand.practice,
        "final": hand.final,
        "calls": counted_view(room, hand),
        "finalists": finalists(room) if hand.final == "leaders" and hand.phase == "countdown" else None,
        "won": _won_view(room, hand) if hand.final and hand.phase == "finished" else None,
        "void": hand.called_off,
        "struck": hand.phase == "struck",
        **_variants_view(hand.variants),
        "paused": _paused_view(hand.paused),
    }


def _won_view(room: Classroom, hand: Hand) -> View | None:
    """Who made most at the leaders' table of a final. None if nobody there made anything."""
    table = hand.tables.get(1)
    if not table or table.stopped or not table.engine.settlement:
        return None
    profits = table.engine.settlement.profits_cents
    if (most := max(profits)) <= 0:
        return None
    winners = [
        {"name": name_at(room, table, seat), "bot": table.players[seat].bot}
        for seat, profit in enumerate(profits)
        if profit == most
    ]
    return {"profit_cents": most, "winners": winners}


def _paused_view(reason: PauseReason | None) -> View | None:
    return {"reason": reason, "message": PAUSE_MESSAGES[reason]} if reason else None


def _student_row(room: Classroom, student: Student, previous_rank: int | None) -> View:
    hosted = room.hosted.table_of.get(student.id)
    hand = (hosted or room).active_hand
    number, seat = hand.places.get(student.id, (None, 0)) if hand else (None, 0)
    table = hand.tables[number] if hand and number else None
    return {
        "id": student.id,
        "name": student.name,
        "status": student.status,
        "bot": table.players[seat].bot if table else student.bot,
        "ready": student.is_ready,
        "sitting_out": student.sitting_out,
        "away": not student.present and not (table and table.engine.rules.anonymous),
        "idle": bool(hand and table and _is_idle(hand, table, seat)),
        "table": hosted.number if hosted else number,
        "watching": bool(hosted and student.id in hosted.watchers),
        "hands": student.scored_hands,
        "hands_played": room.hosted.hands_played[student.id],
        "average_cents": round(own_average_cents(student)),
        "bank_cents": student.bank_cents,
        "rank": room.ranks.get(student.id),
        "previous_rank": previous_rank,
    }


def _is_idle(hand: Hand, table: SeatedTable, seat: int) -> bool:
    watchable = table.in_play and not table.engine.holds.waiting and not table.engine.rules.anonymous
    return watchable and hand.ms - table.engine.acted_ms[seat] > IDLE_MS
