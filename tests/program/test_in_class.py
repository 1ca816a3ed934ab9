"""How a class treats a program."""

import pytest

from pit.classroom.grades import grades_of
from pit.classroom.participation import participations_in
from pit.classroom.records import hand_record
from pit.jobs.replays import replay_of
from pit.program.player import CannotPlay, ClassOver
from tests.program.rigged import Program, joined, play_hand, run
from tests.settled import settled_in


def scripted(rig):
    """A connection that has joined as a program, and sends whatever the test likes."""
    rig.console.do("configure", programs=True)
    screen = rig.phone()
    screen.do("join", program=True, identity="s1")
    return screen


def bid_in(screen, suit):
    return screen.market["suits"][suit]["bid"]


def test_programs_are_off_until_the_instructor_allows_them(rig):
    with pytest.raises(CannotPlay, match="does not take programs"):
        run(rig, [Program(rig)], 500)
    assert not rig.room.students


def test_it_is_ready_for_each_hand_and_labelled_but_never_graded(rig):
    rig.console.do("configure", ask_identity=True, seating="chosen")
    rig.console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 20})
    (program,), (phone,) = joined(rig), rig.students(1)
    assert program.student.ready

    play_hand(rig, [program])
    run(rig, [program], 3500)

    name, room = program.student.name, rig.room
    assert program.student.ready
    assert [each["name"] for each in phone.views["table"]["players"] if each["program"]] == [name]
    assert f"{name} (program)" in phone.views["open_tables"]["tables"][0]["names"]
    (settled,) = settled_in(rig.store, room)
    record = hand_record(room, settled)
    assert [seat["bot"] for seat in record["seats"] if seat["name"] == name] == ["program"]
    assert room.hand.places[program.student.id][1] in {quote["maker"] for quote in record["quotes"]}
    assert [each["name"] for each in replay_of(room, settled)["players"] if each["program"]] == [name]
    graded = grades_of(room, list(participations_in(record))).players
    assert [each.student for each in graded] == [rig.id_of(phone)]


def test_it_cannot_pass_for_a_person_nor_a_person_for_it(rig):
    rig.console.do("configure", ask_identity=True)
    program, (person,) = scripted(rig), rig.students(1)
    assert program.refusal("identify", identity="s1") == "is_a_bot"
    assert program.refusal("answer_question", step=0, text="Yes") == "is_a_bot"
    program.do("leave")
    program.do("join", identity="s1")
    person.do("leave")

    assert rig.room.students[rig.id_of(program)].bot == "program"
    assert not rig.room.grading.typed
    assert person.refusal("join", program=True) == "not_a_program"


def test_the_server_never_plays_its_seat(rig):
    screen = scripted(rig)
    rig.deal()
    rig.wait(60_000)
    engine, seat = rig.room.hand.tables[1].engine, screen.seat["seat"]
    assert [bool(ms) for ms in engine.acted_ms] == [each != seat for each in range(4)]

    screen.drop()
    rig.wait(3000)
    assert rig.console.views["floor"]["1"]["players"][seat]["away"]
    assert rig.console.refusal("hand_to_bot", student=1) == "is_a_bot"


@pytest.mark.parametrize(("pace", "least", "most"), [("human", 1000, 3000), ("slow", 1500, 4500)])
def test_a_move_lands_after_a_human_delay_and_one_at_a_time(rig, pace, least, most):
    rig.console.do("configure", bot_pace=pace)
    screen, (person, *_) = scripted(rig), rig.students(3)
    rig.deal()
    rig.wait(4000)

    # It has been on its way for four of the five seconds that a move may take.
    first = screen.post("bid", suit="clubs", price=5, ms=0)
    assert screen.refusal("bid", suit="hearts", price=5) == "too_fast"
    screen.post("bid", id=first, suit="clubs", price=50)
    rig.wait(least - 1)
    assert first not in screen.answers
    assert bid_in(person, "clubs") is None
    rig.wait(most - least + 1)

    assert screen.answers[first]["ok"]
    assert (bid_in(person, "clubs")["price"], bid_in(person, "hearts")) == (5, None)
    assert screen.ask("bid", id=first, suit="clubs", price=5)["ok"], "a repeat is answered at once"


def test_a_person_gets_to_a_quote_before_a_program_that_asked_first(rig):
    screen, (seller, buyer, _) = scripted(rig), rig.students(3)
    rig.deal()
    suit = seller.seat["may_sell"][0]
    seller.do("offer", suit=suit, price=1)
    quote = screen.market["suits"][suit]["offer"]["id"]

    sent = screen.post("buy", quote=quote)
    rig.wait(900)
    buyer.do("buy", quote=quote)
    rig.wait(3000)

    assert screen.answers[sent]["code"] == "quote_gone"


def test_the_move_of_a_program_that_has_dropped_never_lands(rig):
    screen, (person, *_) = scripted(rig), rig.students(3)
    rig.deal()
    screen.post("bid", suit="clubs", price=5)
    rig.wait(100)
    screen.drop()
    rig.phone(screen.connection.key)
    rig.wait(4000)

    assert bid_in(person, "clubs") is None


def test_programs_that_drop_together_do_not_pause_the_class(rig):
    screens = [scripted(rig) for _ in range(3)]
    rig.students(1)
    rig.deal()
    for screen in screens:
        screen.drop()
    rig.wait(3000)

    assert rig.room.is_running


@pytest.mark.parametrize(
    ("command", "fields", "stop", "message"),
    [
        ("remove", {"student": 1}, CannotPlay, "removed this program"),
        ("configure", {"programs": False}, CannotPlay, "turned programs off"),
        ("end_class", {}, ClassOver, "has ended"),
        ("new_class", {}, ClassOver, "closed the class"),
    ],
)
def test_it_stops_and_says_why(rig, command, fields, stop, message):
    programs = joined(rig)
    rig.console.do(command, **fields)

    with pytest.raises(stop, match=message):
        run(rig, programs, 500)


def test_its_name_counts_only_where_names_are_typed(rig):
    (aliased,) = joined(rig, name="Robo")
    rig.console.do("configure", names="typed")
    (named,), (nameless,) = joined(rig, name="Robo"), joined(rig)

    assert "alias" in aliased.said[0]
    assert [each.student.name for each in (aliased, named, nameless)] == [
        aliased.student.alias,
        "Robo",
        nameless.student.alias,
    ]
    with pytest.raises(CannotPlay, match="--name"):
        joined(rig, name="Robo")


def test_at_open_tables_it_waits_for_a_host_and_plays_there(rig):
    rig.console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 30})
    rig.console.do("configure", dealing="tables")
    (program,), (host,) = joined(rig), rig.students(1)
    run(rig, [program], 2000)
    assert not rig.room.hosted.tables
    host.do("choose_table", table=None)
    run(rig, [program], 2000)
    host.do("start_hand")
    run(rig, [program], 40_000)
    assert [row["name"].endswith("(program)") for row in host.views["class"]["hosted"]["ranking"]].count(
        True
    ) == 1
    host.do("remove_player", student=program.student.id)
    run(rig, [program], 2000)
    assert program.student.id not in rig.room.hosted.table_of


def test_it_prefers_a_table_that_is_waiting_and_moves_to_the_one_that_is_named(rig):
    rig.console.do("configure", dealing="tables")
    playing, waiting = rig.students(2)
    for host in (playing, waiting):
        host.do("choose_table", table=None)
    playing.do("start_hand")
    (program,) = joined(rig)
    run(rig, [program], 2000)
    assert program.said[-1] == "At table 2, which plays Standard Figgie."

    again = Program(rig, table=3)
    again.key = program.key
    again.connect()
    run(rig, [again], 2000)
    assert again.said[-1] == "Waiting for a seat at table 3."
    rig.students(1)[0].do("choose_table", table=None)
    run(rig, [again], 2000)
    assert rig.room.hosted.table_of[program.student.id].number == 3


def test_a_bot_for_one_game_keeps_to_the_tables_that_play_it(rig):
    rig.console.do("configure", dealing="tables")
    rig.console.do("allow_rules", name="Sums", rules={"game": "cardsum"})
    first, second = rig.students(2)
    for host in (first, second):
        host.do("choose_table", table=None)
    (program,) = joined(rig, game="cardsum")
    run(rig, [program], 2000)
    assert program.said[-1].startswith("Waiting for a seat at an open table of card sum.")
    second.do("pick_rules", name="Sums")
    run(rig, [program], 2000)
    assert program.said[-1] == "At table 2, which plays Sums."
    second.do("pick_rules", name="Standard Figgie")
    first.do("pick_rules", name="Sums")
    run(rig, [program], 8000)
    assert program.said[-1] == "At table 1, which plays Sums."


def test_alone_it_plays_the_hands_that_are_set(rig):
    rig.console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 10})
    rig.console.do("configure", dealing="alone", hands_each=2)
    (program,) = joined(rig)
    run(rig, [program], 100_000)
    assert program.student.scored_hands == 2
