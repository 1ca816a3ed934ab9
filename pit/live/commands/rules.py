"""The instructor keeps rules for later classes."""

from typing import Any, Literal

from pit.classroom.names import tidy
from pit.core.commands import Refusal
from pit.core.text import plain
from pit.files.rules.file import read_named_rules
from pit.files.rules.presets import find_preset
from pit.games.rules import RulesError
from pit.library.rules import SavedRules
from pit.live.commands.command import ServerCommand
from pit.live.manager import ClassManager
from pit.live.session import Session


class SaveRules(ServerCommand):
    """Keep rules for later classes. Saved rules of the same name stay, unless `replace` is set."""

    type: Literal["save_rules"] = "save_rules"
    rules: dict[str, Any]
    name: str
    description: str = ""
    replace: bool = False

    def run(self, manager: ClassManager, session: Session) -> dict[str, Any]:
        if not plain(tidy(self.name)):
            raise Refusal("name_missing", "Give these rules a name first.")
        try:
            named = read_named_rules({**self.rules, "name": self.name, "description": self.description})
        except RulesError as error:
            raise Refusal("bad_rules", str(error)) from None
        if find_preset(named.name):
            raise Refusal("name_of_a_preset", "A preset has that name. Choose another.")
        saved = SavedRules(manager.store)
        if named.name in saved and not self.replace:
            raise Refusal("name_taken", f"You have saved rules called {named.name} already.")
        saved.save(named)
        return {"name": named.name}


class DeleteRules(ServerCommand):
    """Forget saved rules. Those in force and those of past hands are copies, and stay."""

    type: Literal["delete_rules"] = "delete_rules"
    name: str

    def run(self, manager: ClassManager, session: Session) -> None:
        saved, name = SavedRules(manager.store), tidy(self.name)
        if name not in saved:
            raise Refusal("no_such_rules", "Those rules are not saved here any more.")
        saved.delete(name)
