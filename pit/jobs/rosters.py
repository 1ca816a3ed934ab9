"""Uploaded rosters: reading them within limits, and holding them until the instructor says yes."""

from pit.classroom.roster import Person
from pit.core.commands import Refusal
from pit.files.reading.sheets import MAX_BYTES
from pit.files.reading.text import check_size
from pit.files.rosters.file import Choices, RosterFile, preview_roster
from pit.jobs.lane import Pause
from pit.jobs.uploads import Uploads
from pit.store.sign_ins import new_token


class Rosters:
    def __init__(self, uploads: Uploads) -> None:
        self._uploads = uploads
        self._pending: dict[str, tuple[str, tuple[Person, ...]]] = {}

    def read(self, data: bytes, file: str, choices: Choices, pause: Pause) -> RosterFile:
        """Raises `FileError`."""
        check_size(data, file, MAX_BYTES)
        return self._uploads.read(preview_roster, data, file, choices, pause=pause)

    def hold(self, code: str, people: tuple[Person, ...]) -> str:
        """Keep a class's latest upload, in memory only, and return the token that `held` needs."""
        self._pending[code] = (token := new_token()), people
        return token

    def held(self, code: str, token: str) -> tuple[Person, ...]:
        """The people of the upload with this token. Raises `Refusal` if it has gone."""
        latest, people = self._pending.get(code, (None, ()))
        if latest != token:
            raise Refusal("upload_gone", "Pit no longer has that file. Upload it again.")
        return people

    def drop(self, token: str | None) -> None:
        self._pending = {code: each for code, each in self._pending.items() if each[0] != token}
