def tables_of(rig):
    hand = rig.room.hand
    return {n: {player.student for player in table.players} for n, table in hand.tables.items()}


def play_a_hand(rig):
    rig.deal()
    rig.console.do("bell")
    return tables_of(rig)


def test_tables_stay_together_until_a_reshuffle(rig):
    rig.students(20)
    first = play_a_hand(rig)
    assert play_a_hand(rig) == first
    rig.console.do("reshuffle")
    shuffled = play_a_hand(rig)
    assert shuffled != first
    assert [len(table) for table in shuffled.values()] == [5] * 4


def test_a_departure_that_costs_no_bot_breaks_no_table(rig):
    phones = rig.students(21)
    before = play_a_hand(rig)
    phones[0].do("leave")
    assert play_a_hand(rig) == {number: students - {1} for number, students in before.items()}


def test_a_late_arrival_watches_and_is_seated_at_the_next_deal(rig):
    early = rig.students(4)
    rig.deal()
    (late,) = rig.students(1)
    early[0].do("bid", suit="hearts", price=3)

    assert late.seat is None
    assert late.market["suits"]["hearts"]["bid"]["price"] == 3
    assert late.refusal("bid", suit="hearts", price=4) == "not_seated"
    rig.console.do("bell")
    assert play_a_hand(rig) == {1: {1, 2, 3, 4, 5}}


def test_latecomers_get_company_rather_than_bots(rig):
    rig.students(10)
    play_a_hand(rig)
    rig.students(2)
    assert [len(table - {None}) for table in play_a_hand(rig).values()] == [4, 4, 4]


def test_someone_who_joins_during_the_countdown_is_dealt_in(rig):
    rig.students(1)
    rig.console.do("deal")
    (quick,) = rig.students(1)
    rig.wait(5000)
    assert sum(quick.seat["cards"].values()) == 10


def test_only_missing_a_whole_hand_and_staying_away_loses_a_seat(rig):
    sleeper, *_ = rig.students(5)
    sleeper.drop()
    rig.wait(3000)
    assert 1 in play_a_hand(rig)[1]
    assert 1 not in play_a_hand(rig)[1]
    rig.phone(sleeper.connection.key)
    assert 1 in play_a_hand(rig)[1]


def test_the_instructor_moves_and_swaps(rig):
    rig.students(9)
    assert rig.console.refusal("move", student=6, table=1) == "table_full"
    rig.console.do("move", student=1, table=2)
    rig.console.do("move", student=2, swap_with=9)
    rig.console.do("move", student=3, table=None)
    assert play_a_hand(rig) == {1: {4, 5, 9, None}, 2: {1, 2, 6, 7, 8}, 3: {3, None}}


def test_students_pick_or_open_a_table(rig):
    host, *guests, loner = rig.students(7)
    assert host.refusal("choose_table") == "seating_automatic"
    rig.console.do("configure", seating="chosen")
    host.do("choose_table")
    for guest in guests[:4]:
        guest.do("choose_table", table=1)
    assert guests[4].refusal("choose_table", table=1) == "table_full"
    assert guests[4].refusal("choose_table", table=7) == "no_such_table"
    loner.do("choose_table")
    rig.wait()

    assert [(each["number"], each["free"]) for each in host.views["open_tables"]["tables"]] == [
        (1, 0),
        (2, 4),
    ]
    assert play_a_hand(rig) == {1: {1, 2, 3, 4, 5}, 2: {6, 7, None}}


def test_new_rules_bring_new_table_sizes(rig):
    rig.students(12)
    play_a_hand(rig)
    rig.console.do("choose_rules", rules={"game": "cardsum"})
    assert {number: len(table) for number, table in play_a_hand(rig).items()} == {1: 3, 2: 3, 3: 3, 4: 3}


def test_tables_that_students_picked_go_when_pit_seats_everyone_again(rig):
    rig.console.do("configure", seating="chosen")
    for phone in rig.students(5):
        phone.do("choose_table")
    rig.console.do("configure", seating="automatic")
    assert play_a_hand(rig) == {1: {1, 2, 3, 4, 5}}


def test_one_pick_after_a_change_of_game_does_not_keep_the_old_games_tables(rig):
    rig.console.do("configure", seating="chosen")
    rig.console.do("choose_rules", rules={"game": "cardsum"})
    picker, *_ = rig.students(18)
    play_a_hand(rig)
    rig.console.do("choose_rules", rules={"game": "figgie"})
    rig.wait()
    with_room = [each["number"] for each in picker.views["open_tables"]["tables"] if each["free"]]
    picker.do("choose_table", table=with_room[-1])
    tables = play_a_hand(rig)
    assert 1 in tables[with_room[-1]]
    assert not any(None in students for students in tables.values())


def test_one_pit_stays_one_whoever_picks_or_is_moved(rig):
    picker, *_ = rig.students(10)
    play_a_hand(rig)
    one_pit = {"game": "cardsum", "market": "book", "table_size": "class", "private_hands": 4}
    rig.console.do("choose_rules", rules=one_pit)
    rig.console.do("configure", seating="chosen")
    assert picker.refusal("choose_table", table=2) == rig.console.refusal("move", student=1) == "one_pit"
    assert picker.views["open_tables"]["tables"] is None
    assert play_a_hand(rig) == {1: set(range(1, 11))}
