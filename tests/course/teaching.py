"""A course on the rig, taught week by week. A browser is known by any text that a test gives it."""

import csv
import io
import json
from contextlib import closing

from pit.classroom.roster import Person
from pit.jobs.debriefs import Debriefs
from pit.jobs.terms import Terms
from pit.jobs.turnouts import stored_term
from pit.store import Store
from pit.store.sign_ins import key_of
from pit.web.app import create_app
from pit.web.context import PLAYER_COOKIE
from tests.cli.running import printed
from tests.jobs.inline import Inline, settle

DAY = 24 * 3600
ADA = Person("Ada Okafor", "0012345", "ada@example.edu", "aokafor", "Mon")
BEN = Person("Ben Lindqvist", "0012346", "ben@example.edu", "blindqvist", "Mon")
CHO = Person("Cho Minseo", "0012347", "cho@example.edu", "cminseo", "Mon")
DEV = Person("Dev Raghunathan", "0055501", "dev@example.edu", "draghu", "Wed")
EVA = Person("Eva Szczepańska", "0055502", "eva@example.edu", "eszczep", "Wed")
FAY = Person("Fay Thibodeaux", "0055503", "fay@example.edu", "fthibo", "Wed")
MONDAY, WEDNESDAY = (ADA, BEN, CHO), (DEV, EVA, FAY)


class Teaching:
    def __init__(self, rig, title="Markets"):
        self.rig = rig
        self.code = rig.console.do("new_course", title=title)["code"]
        self.classes = []
        rig.console.do("configure", bot_level="noise", bot_pace="slow")
        jobs = rig.manager.jobs
        jobs.terms, jobs.debriefs = Terms(rig.store, Inline()), Debriefs(rig.store, Inline())

    def do(self, type, **fields):
        return self.rig.console.do(type, course=self.code, **fields)

    def enrol(self, *people, **options):
        self.do("use_course_roster", upload=self.rig.manager.jobs.rosters.hold(self.code, people), **options)

    def open(self, days_later=7, **settings):
        self.rig.clock.seconds += days_later * DAY
        self.classes.append(self.do("new_class")["code"])
        self.rig.console.do("configure", **settings)
        return self.classes[-1]

    def phone(self, browser):
        return self.rig.phone(key_of(browser))

    def join(self, browser, **fields):
        phone = self.phone(browser)
        phone.do("join", **fields)
        return phone

    def play(self, *bidders):
        """A hand of Figgie in which each of these phones bids once, before any bot can move."""
        self.rig.deal()
        for price, phone in enumerate(bidders, start=1):
            phone.do("bid", suit="clubs", price=price)
        self.rig.console.do("bell")

    def meet(self, *people, idle=(), days_later=7):
        """A whole class. Each person uses their usual browser, and those who are `idle` only join."""
        code = self.open(days_later)
        phones = {person: self.join(person.name, identity=person.id) for person in (*people, *idle)}
        self.play(*(phones[person] for person in people))
        self.rig.console.do("end_class")
        for phone in phones.values():
            phone.drop()
        return code

    def term(self):
        with closing(Store(self.rig.folder)) as store:
            return stored_term(store, self.code)

    def id_of(self, person):
        return next(row.member.id for row in self.term().rows if row.member.details.name == person.name)

    def scores(self):
        """By first name."""
        return {row.member.details.name.split()[0]: row.score for row in self.term().rows}

    def statuses(self, person):
        (row,) = (row for row in self.term().rows if row.member.details.name == person.name)
        return [cell.status for cell in row.cells]

    def export(self, format_name, *options, code=None):
        place = ["--data", self.rig.folder, "--format", format_name, "-o", "-"]
        return printed("export", code or self.code, *place, *options)

    def table(self, format_name, *options, code=None):
        return list(csv.reader(io.StringIO(self.export(format_name, *options, code=code).lstrip("\ufeff"))))

    def json(self, *options, code=None):
        return json.loads(self.export("json", *options, code=code))

    def browser(self, browser):
        client = create_app(self.rig.manager, lambda seconds: None).test_client()
        client.set_cookie(PLAYER_COOKIE, browser)
        return client

    def results(self, browser):
        """What a browser's own page is told, once its recaps are ready. None if it is refused."""
        client = self.browser(browser)
        for _ in range(3):
            answer = client.get(f"/course/{self.code}/results.json")
            settle(self.rig.manager.jobs.debriefs)
        return None if answer.status_code == 403 else answer.json
