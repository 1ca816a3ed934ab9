"""What courses know of students' browsers: their profiles, the secrets that prove one, and their visits."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random

from sqlite_utils import Database

from pit.course.state import Profile, Visit, new_pseudonym

_COLUMNS = "id, pseudonym, code, alias, name, imposed, typed"
_VISIT_COLUMNS = "class, student, profile, typed, decided"


class Profiles:
    """A secret is a browser's key or a private code. A profile goes when its last visit does."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def of_course(self, course: str) -> dict[int, Profile]:
        return {each.id: each for each in self._profiles("course = ?", course)}

    def proved_by(self, course: str, secret: str) -> Profile | None:
        where = "id = (SELECT profile FROM profile_secrets WHERE course = ? AND secret = ?)"
        return next(iter(self._profiles(where, course, secret)), None)

    def of_student(self, class_code: str, student: int) -> Profile | None:
        where = "id = (SELECT profile FROM visits WHERE class = ? AND student = ?)"
        return next(iter(self._profiles(where, class_code, student)), None)

    def has_alias(self, course: str, alias: str) -> bool:
        return bool(self._profiles("course = ? AND alias = ?", course, alias))

    def add(self, course: str, pseudonym: str, code: str, alias: str) -> Profile:
        query = "INSERT INTO profiles (course, pseudonym, code, alias) VALUES (?, ?, ?, ?)"
        (profile,) = self._profiles(
            "id = ?", self._db.execute(query, [course, pseudonym, code, alias]).lastrowid
        )
        self.add_secret(profile, code)
        return profile

    def update(self, profile: Profile) -> None:
        query = """UPDATE profiles SET pseudonym = :pseudonym, code = :code, name = :name, imposed = :imposed,
            typed = :typed WHERE id = :id"""
        self._db.execute(query, vars(profile))

    def give_pseudonyms(self, by_profile: Mapping[int, str]) -> None:
        rows = [(pseudonym, profile) for profile, pseudonym in by_profile.items()]
        self._db.conn.executemany("UPDATE profiles SET pseudonym = ? WHERE id = ?", rows)

    def add_secret(self, profile: Profile, secret: str) -> None:
        """From now on it proves this profile, and no other in the course."""
        query = "REPLACE INTO profile_secrets SELECT course, ?, id FROM profiles WHERE id = ?"
        self._db.execute(query, [secret, profile.id])

    def successor_of(self, profile: Profile, code: str, rng: Random) -> Profile:
        """A new profile with its pseudonym, names and ID, and with no secret but `code`."""
        self.update(replace(profile, pseudonym=new_pseudonym(rng)))
        (course,) = self._db.execute("SELECT course FROM profiles WHERE id = ?", [profile.id]).fetchone()
        new = replace(profile, id=self.add(course, profile.pseudonym, code, profile.alias).id, code=code)
        self.update(new)
        return new

    def merge(self, profile: Profile, into: Profile) -> None:
        """Its visits and its secrets become the other's."""
        self._db.execute("UPDATE profile_secrets SET profile = ? WHERE profile = ?", [into.id, profile.id])
        self.move_visits(self.visits_of(profile), into)

    def move_visits(self, visits: Iterable[Visit], to: Profile) -> None:
        query = "UPDATE visits SET profile = ? WHERE class = ? AND student = ?"
        self._db.conn.executemany(query, [(to.id, each.class_code, each.student) for each in visits])

    def visits_to(self, class_code: str) -> list[Visit]:
        return self._visits("class = ? ORDER BY student", class_code)

    def visits_of(self, profile: Profile) -> list[Visit]:
        return self._visits("profile = ?", profile.id)

    def visits_decided_as(self, person: str) -> list[Visit]:
        return self._visits("decided = ?", person)

    def keep_visit(self, visit: Visit) -> None:
        query = """INSERT INTO visits VALUES (?, ?, ?, ?, ?)
            ON CONFLICT (class, student) DO UPDATE SET typed = excluded.typed, decided = excluded.decided"""
        self._db.execute(query, [visit.class_code, visit.student, visit.profile, visit.typed, visit.decided])

    def retype(self, class_code: str, student: int, typed: str) -> None:
        self._db.execute(
            "UPDATE visits SET typed = ? WHERE class = ? AND student = ?", [typed, class_code, student]
        )

    def delete_visit(self, visit: Visit) -> None:
        self._db.execute(
            "DELETE FROM visits WHERE class = ? AND student = ?", [visit.class_code, visit.student]
        )

    def _profiles(self, where: str, *values: object) -> list[Profile]:
        return [
            Profile(*row)
            for row in self._db.execute(f"SELECT {_COLUMNS} FROM profiles WHERE {where}", values)
        ]

    def _visits(self, where: str, *values: object) -> list[Visit]:
        return [
            Visit(*row)
            for row in self._db.execute(f"SELECT {_VISIT_COLUMNS} FROM visits WHERE {where}", values)
        ]
