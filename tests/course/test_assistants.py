"""A sign-in for one course. Each test fails for a route, view or command that it does not know."""

import json
import re

import pytest

from pit.classroom import instructor
from pit.core.commands import commands_in
from pit.live.commands import lessons
from pit.live.dispatcher import CONSOLE_COMMANDS
from pit.web.app import create_app
from pit.web.context import INSTRUCTOR_COOKIE
from tests.cli.running import complaint, printed
from tests.course.teaching import ADA, DEV, MONDAY, WEDNESDAY, Teaching
from tests.web.test_access import PUBLIC

OWNERS_ROUTES = {
    "/console/sign-out-others",
    "/console/courses/<code>/invitations",
    "/console/lessons/upload",
    *(f"/console/lessons/editor{each}" for each in ("", "/draft", "/check", "/save", "/picture", "/preview")),
    "/console/roster/upload",
}
ABOUT_A_COURSE = {
    "/console/courses/<code>",
    "/console/courses/<code>/upload",
    "/console/courses/<code>/export.<format_name>",
}
ABOUT_A_CLASS = {"/console/classes/<code>/export.<format_name>"}
ABOUT_THE_CONSOLES_CLASS = {
    *("/console", "/console/phone-link", "/console/roster"),
    *(f"/console/rules{each}" for each in ("", "/preview", "/upload", "/download")),
    *(f"/console/lessons{each}" for each in ("", "/file", "/guide", "/handout", "/answers")),
}

OWNERS_COMMANDS = {
    "choose_address": {"address": "192.0.2.7"},
    "start_tunnel": {},
    "remember_tunnel": {"at_start": True},
    "stop_tunnel": {},
    "save_rules": {"rules": {}, "name": "Mine"},
    "delete_rules": {"name": "Mine"},
    "delete_plan": {"plan": "mine"},
    "use_roster": {"upload": None},
    "new_course": {"title": "Mine"},
    "delete_class": {"code": "CLASS"},
    "delete_course": {"course": "COURSE"},
    "add_to_course": {"course": "COURSE", "code": "CLASS"},
    "take_from_course": {"course": "COURSE", "code": "CLASS"},
    "revoke_invitation": {"course": "COURSE", "invitation": "1"},
    "erase_person": {"course": "COURSE", "person": "1"},
}
FOR_THEIR_OWN_COURSE = {
    "rename_course": {"course": "COURSE", "title": "Mine"},
    "count_class": {"course": "COURSE", "code": "CLASS", "counts_for": "nobody"},
    "use_course_roster": {"course": "COURSE", "upload": "1"},
    "set_course_rule": {"course": "COURSE", "points": 3},
    "mark_person": {"course": "COURSE", "code": "CLASS", "person": "1"},
    "match_player": {"course": "COURSE", "code": "CLASS", "student": 1},
    "issue_private_code": {"course": "COURSE", "person": "1"},
    "open_class": {"code": "CLASS", "alongside": True},
    "new_class": {"course": "COURSE", "alongside": True},
    "put_away": {"code": "CLASS"},
}
# These name no class, so they reach only the one that the console was routed to.
OF_THE_CONSOLES_CLASS = {
    *instructor.COMMANDS.by_type,
    *(each.model_fields["type"].default for each in commands_in(lessons)),
    "leave_rehearsal",
} - {"delete_plan"}


class Campus:
    """The assistant's course, another that is in play as the default class, and a class in no course."""

    def __init__(self, rig):
        self.rig, self.own, self.other = rig, Teaching(rig, "Own course"), Teaching(rig, "Other course")
        rig.console.do("configure", title="Other class")
        self.loose = rig.room.code
        self.own.enrol(*MONDAY)
        self.own.meet(ADA)
        self.other.enrol(*WEDNESDAY)
        self.other.open(title="Other meeting", names="typed")
        self.other.join(DEV.name, identity=DEV.id, name="Other student")
        self.app = create_app(rig.manager)
        self.client = self.signed_in(self.link())
        self.elsewhere = [self.other.code, self.loose, *self.other.classes]

    def link(self):
        link = printed("link", "--course", self.own.code.lower(), "--data", self.rig.folder)
        self.rig.store.execute("UPDATE sign_ins SET expires_at = :at", {"at": self.rig.clock.epoch() + 999})
        self.rig.store.execute("COMMIT", {})
        return re.search("/sign-in/.*", link)[0]

    def signed_in(self, link):
        client = self.app.test_client()
        assert client.get(link).status_code == 302
        return client

    def console(self, code=""):
        return self.rig.console_of(code, self.own.code)

    def assert_tells_nothing(self, text):
        assert [
            each for each in (*self.elsewhere, "Other ", DEV.name, str(self.rig.folder)) if each in text
        ] == []


@pytest.fixture
def campus(rig):
    return Campus(rig)


def filled(fields, course, code):
    return json.loads(json.dumps(fields).replace("COURSE", course).replace("CLASS", code))


def test_every_route(campus):
    campus.console()
    rules = [rule for rule in campus.app.url_map.iter_rules() if rule.rule not in PUBLIC]
    assert {
        rule.rule for rule in rules
    } == OWNERS_ROUTES | ABOUT_A_COURSE | ABOUT_A_CLASS | ABOUT_THE_CONSOLES_CLASS
    for rule in rules:

        def ask(code, of_class="", rule=rule):
            path = rule.rule.replace("<code>", code).replace("<format_name>", "json")
            method = "POST" if "POST" in rule.methods else "GET"
            return campus.client.open(f"{path}?names&class={of_class}", method=method)

        own = campus.own.classes[0] if rule.rule in ABOUT_A_CLASS else campus.own.code
        assert (ask(own).status_code == 403) == (rule.rule in OWNERS_ROUTES), rule
        campus.assert_tells_nothing(ask(own).text)
        for code in campus.elsewhere:
            for answer in [ask(own, code), *[ask(code)] * ("<code>" in rule.rule)]:
                assert answer.status_code == (302 if rule.rule == "/console" else 403), rule
                campus.assert_tells_nothing(answer.text)


def test_every_command(campus):
    assert {*OWNERS_COMMANDS, *FOR_THEIR_OWN_COURSE, *OF_THE_CONSOLES_CLASS} == set(CONSOLE_COMMANDS.by_type)
    for name in OF_THE_CONSOLES_CLASS:
        assert not {"code", "course"} & set(CONSOLE_COMMANDS.by_type[name].model_fields)
    console, own, other = campus.console(), campus.own, campus.other
    before = other.json()
    for name, fields in OWNERS_COMMANDS.items():
        assert console.refusal(name, **filled(fields, own.code, own.classes[0])) == "owner_only"
    for name, fields in FOR_THEIR_OWN_COURSE.items():
        assert console.refusal(name, **filled(fields, other.code, other.classes[0])) == "owner_only"
        if "code" in fields:
            refusal = console.refusal(name, **filled(fields, own.code, other.classes[0]))
            assert refusal in ("owner_only", "not_in_course")
        assert console.ask(name, **filled(fields, own.code, own.classes[0])).get("code") != "owner_only"
    assert other.json() == before
    assert campus.rig.room.code == other.classes[0]


def test_every_view_while_they_run_a_class_and_the_owner_runs_another(campus):
    rig, console = campus.rig, campus.console()
    rig.manager.services.warn(f"Class {campus.loose} is damaged.")
    for command, fields in [
        ("new_class", {}),
        ("new_class", {"bots": 4}),
        ("deal", {}),
        ("leave_rehearsal", {}),
    ]:
        console.do(command, **fields)
        rig.console.do("configure", locked=command == "deal")
        rig.wait(1000)
        assert rig.store.courses.course_of(console.views["class"]["code"]) == campus.own.code
    assert set(console.views) == set(rig.console.views)
    assert set(console.views["console"]) == {
        *("is_owner", "network", "course", "courses", "classes", "open_classes", "real_class", "folders"),
        *("hidden_names", "flagged_pairs", "idle_hours", "problem", "erasing"),
    }
    campus.assert_tells_nothing("".join(console.heard))
    assert "Other meeting" in "".join(rig.console.heard)


def test_a_console_reaches_no_other_class_by_naming_it_or_by_following_one(campus):
    rig = campus.rig
    for code in campus.elsewhere:
        console = campus.console(code)
        assert console.views == {"class": {"phase": "closed"}}
        assert console.refusal("end_class") == "class_closed"
    (code,) = campus.own.classes
    taken_out, followed = campus.console(code), campus.console()
    campus.own.do("take_from_course", code=code)
    rig.console_of(followed.views["class"]["code"]).do("new_class", course=campus.other.code)
    assert taken_out.views["class"] == followed.views["class"] == {"phase": "closed"}


def test_a_repeat_of_the_owners_command_gives_none_of_its_answer_away(campus):
    consoles = campus.rig.console, campus.console()
    for console in consoles:
        console.post("issue_code", id="repeated", student=1)
        campus.rig.wait()
    owners, theirs = (console.answers["repeated"] for console in consoles)
    assert owners["one_time_code"] not in str(theirs)


def test_a_link_works_once_and_revoking_it_signs_out_their_phone_too(campus):
    phone = campus.signed_in(
        re.search("/sign-in/.*", campus.client.post("/console/phone-link").json["url"])[0]
    )
    assert phone.post("/console/sign-out-others").status_code == 403
    campus.rig.wait(1000)
    (invitation,) = next(
        each for each in campus.rig.console.views["console"]["courses"] if each["invitations"]
    )["invitations"]
    colleague = campus.signed_in(link := campus.link())
    assert campus.app.test_client().get(link).status_code == 403
    campus.own.do("revoke_invitation", invitation=invitation["invitation"])
    assert [each.get("/console").status_code for each in (campus.client, phone, colleague)] == [403, 403, 200]
    campus.own.do("delete_course")
    assert colleague.get("/console").status_code == 403
    assert colleague.get_cookie(INSTRUCTOR_COOKIE)
    assert "There is no course" in complaint("link", "--course", campus.own.code, "--data", campus.rig.folder)


def test_they_may_not_guess_at_other_classes_codes(campus):
    campus.client.environ_base["REMOTE_ADDR"] = "203.0.113.9"
    assert [campus.client.get(f"/join/A{each}").status_code for each in range(61)][-2:] == [404, 429]
