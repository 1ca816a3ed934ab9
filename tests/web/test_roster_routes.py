"""A real server's roster routes, and what is left in its data folder once a class is deleted."""

from datetime import date

import requests

from pit.classroom.roster import Person
from pit.files.reading.sheets import MAX_BYTES
from pit.jobs.grades import FEW_PEOPLE, Grader, class_report
from tests.clients import PATIENCE_SECONDS
from tests.files.rosters import MOODLE, workbook
from tests.jobs.inline import Inline
from tests.waiting import until

BYTES = "application/octet-stream"


def call(clients, path, data=None, media_type=BYTES, *, signed_in=True):
    headers = {"Content-Type": media_type, "Cookie": clients.cookie() if signed_in else ""}
    method, url = "GET" if data is None else "POST", clients.server.url + path
    return requests.request(method, url, data=data, headers=headers, timeout=PATIENCE_SECONDS)


def upload(clients, data):
    return call(clients, "/console/roster/upload?file=class.csv", data)


def test_an_upload_waits_for_a_yes_and_a_bad_one_changes_nothing(clients):
    console = clients.console()
    assert call(clients, "/console/roster?names", signed_in=False).status_code == 403
    assert call(clients, "/console/roster/upload", b"x", signed_in=False).status_code == 403
    assert call(clients, "/console/roster/upload", b"x", "text/plain").status_code == 415

    read = upload(clients, MOODLE.encode()).json()
    assert len(read["students"]) == 3
    assert call(clients, "/console/roster").json()["enrolled"] == 0
    console.do("use_roster", upload=read["upload"])
    refused = upload(clients, b"a" * (MAX_BYTES + 1))
    assert (refused.status_code, "limit of 5 MB" in refused.json()["message"]) == (422, True)
    unusable = upload(clients, workbook([["Name", "ID"]])).json()
    assert (unusable["upload"], "class.csv: It has headings but no" in unusable["problem"]) == (None, True)
    odd = call(clients, "/console/roster/upload?sheet=7&header_line=x&roles=,login,what,,id", b"Ada,aok,A")
    assert [column["role"] for column in odd.json()["columns"]] == [None, "login", None]

    console.do("configure", ask_identity=True)
    clients.phone().do("join", identity="nobody@example.edu")
    counts, named = call(clients, "/console/roster"), call(clients, "/console/roster?names")
    assert (counts.json()["enrolled"], counts.json()["verdicts"]) == (3, {"unknown": 1})
    assert named.headers["Cache-Control"] == "no-store"
    for private in ("Okafor", "0012345", "nobody@example.edu"):
        assert private in named.text
        assert private not in counts.text


def test_a_large_roster_is_graded_in_a_child_once_for_each_change(rig):
    lane, day = Inline(), date(2026, 9, 1)
    grader = Grader(rig.store, lane)
    rig.console.do("configure", ask_identity=True)
    for size, jobs in ((5, 0), (FEW_PEOPLE, 1), (FEW_PEOPLE, 2)):
        rig.use_roster(Person(f"Student {n}", str(n)) for n in range(size))
        rig.phone().do("join", identity=str(jobs + 1))
        for _ in range(2):
            report = grader.report(rig.room, day, None, with_names=True)
            assert (report, lane.jobs) == (class_report(rig.room, [], day, True), jobs)


def test_deleting_a_class_leaves_no_byte_of_its_students(server, clients):
    def traces(mark):
        files = (path for path in server.data.rglob("*") if path.is_file())
        return [path.name for path in files if mark.encode() in path.read_bytes()]

    def hold_class(mark):
        """Every name, ID and command of the class has `mark` in it."""
        console.do("configure", names="typed", ask_identity=True, title=f"{mark}-title")
        rows = (f"{mark}-real {n},{mark}-mail{n}@example.edu" for n in range(400))
        console.do("use_roster", upload=upload(clients, "\n".join(["Name,Email", *rows])).json()["upload"])
        server.code = console.views["class"]["code"]
        phones = [clients.phone() for _ in range(4)]
        for n, phone in enumerate(phones):
            phone.do("join", id=f"{mark}-receipt", name=f"{mark}-name{n}", identity=f"{mark}-typed{n}")
        console.do("match_student", student=1, row=0, edition=1)
        console.do("deal")
        console.wait(lambda: console.views["class"]["phase"] == "playing")
        phones[0].do("bid", suit="clubs", price=5)
        console.do("bell")
        until(lambda: call(clients, f"/debrief/{server.code}/status").json()["edition"])
        assert f"{mark}-name0" in call(clients, f"/debrief/{server.code}/slides.json").text
        assert f"{mark}-real 0" in call(clients, f"/console/classes/{server.code}/export.canvas").text
        return server.code

    console = clients.console()
    first = hold_class("zqfirst")
    console.do("new_class")
    second = hold_class("zqsecond")
    kinds = ("title", "real", "mail", "receipt", "name", "typed")
    assert all(traces(f"zqfirst-{kind}") for kind in kinds)

    console.do("delete_class", code=first)
    assert traces("zqfirst") == traces(first) == []
    assert all(traces(f"zqsecond-{kind}") for kind in kinds)
    console.do("delete_class", code=second)
    assert traces("zqsecond") == traces(second) == []
