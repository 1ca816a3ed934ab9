"""How `killed.zip` was made, in a checkout of the first release: `python -m tests.released.freeze`.

It holds a data folder whose server was killed in mid-hand, and `known.json`, which is what the phones and the
instructor knew by then. No later release can make it again.
"""

import json
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from tests.released.program import Pit

HOUR = 3600
WAITS = {"hand_seconds": HOUR, "quote_seconds": 600, "answer_seconds": 600, "floor_seconds": HOUR}


def open_class(pit, console, title, students, **rules):
    console.do("new_class")
    console.do("configure", title=title, names="typed")
    console.do("choose_rules", rules=rules)
    code = console.resync()["class"]["code"]
    phones = [pit.phone(code, f"the-token-of-student-{place}") for place in range(students)]
    for place, phone in enumerate(phones):
        phone.do("join", name=f"Zoë 李 {place}")
    return phones


def deal(console):
    console.do("deal")
    console.sees("class", phase="playing")


def trade(seller, buyer, hand, price):
    seller.do("offer", hand=hand, suit=seller.resync()["me"]["seat"]["may_sell"][0], price=price)
    message = {"id": f"buy-{hand}-{price}", "hand": hand, "type": "buy"}
    message["quote"] = seller.resync()["me"]["seat"]["own_quotes"][0]
    return message, buyer.send(message)


def known_to(phones):
    return [dict(phone.resync()) for phone in phones]


def play(pit):
    console, known = pit.console(), {}

    phones = open_class(pit, console, "poll", 1, game="figgie")
    console.do("start_lesson", plan="first-trades")
    console.do("go_to_step", step=2)
    known["poll"] = known_to(phones)

    phones = open_class(pit, console, "check", 4, game="figgie", trading_seconds=10, belief_checks=1)
    deal(console)
    phones[0].sees("me", owes_belief=True)
    known["check"] = known_to(phones)

    phones = open_class(pit, console, "floor", 3, game="cardsum", centre_cards=1, belief_checks=1, **WAITS)
    deal(console)
    known["floor"] = known_to(phones)

    book = {"market": "book", "round_seconds": HOUR, "hand_seconds": HOUR, "max_lots": 5}
    phones = open_class(pit, console, "book", 3, game="cardsum", **book)
    deal(console)
    phones[0].do("place", hand=1, round=1, side="ask", price=30)
    phones[1].do("buy_at", hand=1, round=1, price=30)
    console.do("bell")
    deal(console)
    phones[0].do("place", hand=2, round=1, side="ask", price=28, lots=3)
    phones[1].do("buy_at", hand=2, round=1, price=28)
    known["book"] = known_to(phones)

    phones = open_class(pit, console, "figgie", 4, game="figgie", trading_seconds=HOUR)
    deal(console)
    trade(phones[0], phones[1], 1, 5)
    console.do("bell")
    deal(console)
    bought = [trade(phones[place], phones[place + 1], 2, 7 + place) for place in range(3)]
    late = {**bought[0][0], "id": "too-late"}
    longer = {"id": "longer", "type": "add_time", "seconds": 60}
    known["answered"] = {"bought": bought[0], "late": (late, phones[3].send(late))}
    known["answered"]["longer"] = (longer, console.send(longer))
    known["one_time_code"] = console.do("issue_code", student=4)["one_time_code"]
    known["figgie"] = known_to(phones)

    known["exports"] = {}
    for name in ("figgie", "book"):
        path = f"/console/classes/{known[name][0]['class']['code']}/export"
        known["exports"][name] = {
            "json": pit.get(f"{path}.json", signed_in=True).json(),
            "csv": pit.get(f"{path}.csv", signed_in=True).content.decode("utf-8-sig"),
        }
    return known


def main():
    with tempfile.TemporaryDirectory() as folder:
        pit = Pit(Path(folder))
        try:
            signed_in = pit.get(pit.links["Console"].removeprefix(pit.url))
            pit.cookie = signed_in.headers["Set-Cookie"].split(";")[0]
            known = {"cookie": pit.cookie, **play(pit)}
            # A sign-in lasts a year, and these tests are to last longer.
            with closing(sqlite3.connect(pit.data / "pit.db")) as database, database:
                database.execute("UPDATE sign_ins SET expires_at = 1e11")
        finally:
            pit.kill()
        with zipfile.ZipFile(Path(__file__).with_name("killed.zip"), "x", zipfile.ZIP_LZMA) as archive:
            archive.writestr("known.json", json.dumps(known, indent=1))
            for file in pit.data.iterdir():
                archive.write(file, f"data/{file.name}")


if __name__ == "__main__":
    main()
