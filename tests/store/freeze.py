"""Freezes a database of the newest format, once: `python -m tests.store.freeze`."""

import gzip
import json
import tempfile
from pathlib import Path
from random import Random

from pit.classroom.events import AtTable, TableStopped
from pit.files.lessons.pictures import read_picture
from pit.library.pictures import PictureLibrary
from pit.store.schema import FORMATS
from tests.classroom.test_grades import ADA, use_roster
from tests.course.teaching import MONDAY, WEDNESDAY, Teaching
from tests.files.pictures import plan_showing, png
from tests.games.random_play import random_command
from tests.live import lessons
from tests.live.rig import Rig
from tests.store.test_formats import FROZEN, contents

QUICK_FIGGIE = {"game": "figgie", "trading_seconds": 40}
QUICK_CARD_SUM = {"game": "cardsum", "quote_seconds": 3, "answer_seconds": 2, "floor_seconds": 8}
BOOK = {"game": "cardsum", "market": "book", "round_seconds": 10, "max_lots": 2, "position_limit": 3}
HANDS = [
    {**QUICK_FIGGIE, "insider": "colour", "belief_checks": 1, "anonymous": True, "fee_cents": 25},
    {**QUICK_FIGGIE, "open_hands": True, "clear_after_trade": "filled"},
    {**QUICK_CARD_SUM, "matched_deals": True, "belief_checks": 1},
    {**QUICK_CARD_SUM, "open_hands": True},
    {**BOOK, "table_size": "class", "private_hands": 2, "informed_percent": 60, "anonymous": True},
]
BELIEFS = {"figgie": {"suit": "clubs", "percent": 50}, "cardsum": {"sum": 30}}


def trade(rig, phones, rng, moves):
    for _ in range(moves):
        phone = rng.choice(phones)
        rig.wait(300)
        if phone.seat and phone.views["table"]["state"] == "playing":
            game = phone.views["table"]["game"]
            if phone.views["me"]["owes_belief"]:
                phone.do("believe", **BELIEFS[game])
            phone.ask(**random_command(game, phone.market, phone.seat, rng).model_dump())


def gather(rig):
    console = rig.console
    console.do("configure", title="Économie 101", names="typed", seating="chosen", ask_identity=True)
    use_roster(rig)
    phones = [rig.phone() for _ in range(7)]
    for place, phone in enumerate(phones):
        phone.do("join", name=f"Zoë 李 {place}", identity=f"s{place}" if place else ADA)
    phones[0].do("ready")
    phones[0].do("choose_table")
    console.do("match_student", student=2, row=1, edition=rig.room.grading.edition)
    console.do("match_student", student=3, row=None, edition=rig.room.grading.edition)
    console.do("undo_match", student=3)
    console.do("set_grade_rule", points=20)
    console.do("rename", student=2, name="=1+1")
    console.do("remove", student=7, ban=True)
    phones[5] = rig.phone()
    phones[5].do("rejoin", code=console.do("issue_code", student=6)["one_time_code"])
    console.do("reshuffle")
    return phones[:6]


def teach(rig, phones):
    console = rig.console
    console.do("start_lesson", plan=lessons.upload(rig))
    console.do("go_to_step", step=lessons.POLL)
    phones[0].do("answer_question", step=lessons.POLL, text="The offer")
    for closed in (True, False, True):
        console.do("set_poll", step=lessons.POLL, closed=closed)
    console.do("go_to_step", step=lessons.DEBRIEF)
    console.do("show_slide", step=lessons.DEBRIEF, slide=1)
    console.do("call_on_time")
    console.do("go_to_step", step=lessons.EXIT)
    phones[1].do("answer_question", step=lessons.EXIT, text="Buy low.")
    console.do("pick_answer", step=lessons.EXIT, text="Buy low.")
    console.do("end_lesson")
    console.do("resume_lesson", lesson=0)
    console.do("end_lesson")
    with rig.store.transaction():
        picture = PictureLibrary(rig.store).add(read_picture(png(), "chart.png"), rig.clock.epoch())
    console.do("start_lesson", plan=lessons.upload(rig, plan_showing(picture)))
    console.do("end_lesson")
    console.do("ask_room", title="Ready?", choices=["Yes", "No"])
    phones[2].do("answer_question", step=-1, text="No")
    console.do("end_question", step=-1)


def play(rig, phones, rng):
    console = rig.console
    for rules in HANDS:
        console.do("choose_rules", rules=rules)
        rig.deal()
        trade(rig, phones, rng, 260)
        console.ask("bell")
    rig.deal()
    console.do("bell")
    console.do("strike_hand", number=rig.room.hand.number)
    console.do("choose_rules", rules=QUICK_FIGGIE, split={"rules": {**QUICK_FIGGIE, "fee_cents": 100}})
    rig.deal()
    console.do("add_time")
    console.do("pause")
    console.do("resume")
    console.do("void")
    rig.deal(practice=True)
    rig.room.log_events([AtTable(2, [TableStopped()])])
    console.do("bell")
    rig.deal()
    phones.pop().drop()
    trade(rig, phones, rng, 30)
    console.do("hand_to_bot", student=6)
    trade(rig, phones, rng, 30)


def host(rig, rng):
    """A class of open tables, beside the other."""
    code = rig.console.do("new_class", alongside=True)["code"]
    console = rig.console_of(code)
    console.do("choose_rules", rules=QUICK_FIGGIE)
    console.do("configure", dealing="tables", programs=True, hands_each=3, closes_at=rig.clock.epoch())
    rig.wait()
    console.do("configure", closes_at=None)
    console.do("allow_rules", name="Kitchen table", rules={**QUICK_CARD_SUM, "turns": False})
    first, second, third, program = *rig.students(3, code), rig.phone(code=code)
    program.do("join", program=True)
    for phone in (first, third):
        phone.do("choose_table", table=None)
    third.do("close_table")
    for phone in (second, third, program):
        phone.do("choose_table", table=1)
    first.do("leave_table")
    first.do("watch_table", table=1)
    for rules_name in ("Kitchen table", "Figgie"):
        second.do("pick_rules", name=rules_name)
        for phone in (third, program):
            phone.do("ready")
        second.do("start_hand")
        console.do("pause")
        console.do("resume")
        trade(rig, [second, third], rng, 80)
        while rules_name != "Figgie" and second.views["class"]["phase"] != "results":
            rig.wait()
        second.ask("show_replay", step=2)


def run_a_course(rig):
    """Two weeks, with marks made by hand and an assistant. Then a final, and an erasure."""
    course = Teaching(rig)
    course.enrol(*MONDAY, *WEDNESDAY)
    first = course.meet(*MONDAY[:2])
    course.do("mark_person", person=course.id_of(MONDAY[2]), code=first, excused=True)
    course.do("mark_person", person=course.id_of(MONDAY[0]), code=first, score=7.5)
    course.do("set_course_rule", drop_lowest=1)
    with rig.store.transaction():
        rig.store.sign_ins.invite(course.code, "An assistant", rig.clock.epoch())
    course.open()
    phones = [course.join(each.name, identity=each.id) for each in (*MONDAY, *WEDNESDAY)]
    rig.console.do("add_bots", count=4)
    course.play(*phones[:1])
    phones[0].do("sit_out")
    rig.deal(final="leaders")
    next(phone for phone in phones if not phone.seat).do("call", call="clubs")
    rig.console.do("bell")
    rig.console.do("end_class")
    course.do("erase_person", person=course.id_of(WEDNESDAY[-1]))


def main():
    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(Path(folder))
        rig.students(1)
        rig.console.do("end_class")
        run_a_course(rig)
        rig.console.do("new_class")
        rig.console.do("save_rules", name="Quick", rules=QUICK_FIGGIE)
        host(rig, Random(2))
        phones = gather(rig)
        teach(rig, phones)
        play(rig, phones, Random(1))
        expected = json.dumps(contents(rig.store))
        rig.close()
        for suffix, body in ((".db.gz", rig.store.path.read_bytes()), (".json.gz", expected.encode())):
            with (FROZEN / f"{FORMATS[-1]}{suffix}").open("xb") as file:
                file.write(gzip.compress(body, mtime=0))


if __name__ == "__main__":
    main()
