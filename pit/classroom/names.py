"""Aliases, typed names and the codes that people read off a screen."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from random import Random

from pit.classroom.appearance import is_blank, looks
from pit.core.commands import Refusal

MAX_NAME_LENGTH = 24
JOIN_CODE_LENGTH = 5
REJOIN_CODE_LENGTH = 8
# No look-alikes (0 O Q D, 1 I L, 2 Z, 5 S, 8 B, 6 G, U V), and no vowel to spell a word with.
CODE_CHARACTERS = "CFHJKMNPRTWXY3479"

_COLOURS = """
    Amber Aqua Azure Beige Birch Blue Brass Bronze Cedar Cherry Cobalt Copper Coral Cream Crimson Cyan
    Denim Ember Fern Flint Frost Gold Green Hazel Honey Indigo Ivory Jade Lemon Lilac Lime Maple Mauve
    Mint Moss Navy Ochre Olive Onyx Opal Peach Pearl Pine Plum Rose Ruby Rust Sage Sand Silver Sky Slate
    Teal Topaz Violet
""".split()  # noqa: SIM905 - one word a line would fill a page
_ANIMALS = """
    Bear Bee Bison Crab Crane Crow Deer Dove Duck Eagle Eel Elk Emu Falcon Finch Fox Frog Gecko Goose
    Gull Hare Hawk Heron Ibis Jay Kiwi Koala Lark Lion Llama Lynx Mole Moose Moth Newt Orca Otter Owl
    Panda Puffin Puma Quail Raven Robin Seal Stork Swan Swift Tiger Trout Wolf Wren Yak Zebra
""".split()  # noqa: SIM905
# Persian and the Indic scripts are spelt with these two, and emoji are built with one.
_JOINERS = "\u200c\u200d"


class TakenNames:
    """The names in use. One is `in` them if a reader could take it for one of them."""

    def __init__(self, names: Iterable[str]) -> None:
        self._looks = {look for name in names for look in looks(name)}

    def __contains__(self, name: str) -> bool:
        return not self._looks.isdisjoint(looks(name))

    def add(self, *names: str) -> None:
        self._looks.update(*map(looks, names))

    def copy(self) -> "TakenNames":
        copied = TakenNames([])
        copied._looks = self._looks.copy()
        return copied


def new_code(length: int, rng: Random) -> str:
    return "".join(rng.choices(CODE_CHARACTERS, k=length))


def read_code(typed: str) -> str:
    """A code as it was issued, whatever case, spaces and dashes it was typed with."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def new_alias(taken: TakenNames, rng: Random) -> str:
    """An alias that is not yet among `taken`, to which it is added."""
    for attempt in count():
        alias = f"{rng.choice(_COLOURS)} {rng.choice(_ANIMALS)}"
        if attempt > len(_COLOURS):
            alias += f" {attempt}"
        if alias not in taken:
            break
    taken.add(alias)
    return alias


def tidy(typed: str) -> str:
    """Text on one line, without the invisible characters that could disguise it or reorder its neighbours."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    hidden = {"Cc", "Cf", "Cs", "Co"}
    kept = (char for char in spaced if char in _JOINERS or unicodedata.category(char) not in hidden)
    return " ".join("".join(kept).split()).strip(_JOINERS + " ")


def read_name(typed: str, taken: TakenNames) -> str:
    name = tidy(typed)
    if is_blank(name):
        raise Refusal("name_missing", "Type a name first.")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal("name_too_long", f"A name can have {MAX_NAME_LENGTH} characters at most.")
    if name in taken:
        raise Refusal("name_taken", "Someone here has that name already. Add an initial.")
    return name
