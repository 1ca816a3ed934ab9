"""Aliases, typed names and the codes that people read off a screen."""

import unicodedata
from collections.abc import Container
from itertools import count
from random import Random

from pit.games.commands import Refusal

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


def new_code(length: int, rng: Random) -> str:
    return "".join(rng.choices(CODE_CHARACTERS, k=length))


def read_code(typed: str) -> str:
    """A code as it was issued, whatever case, spaces and dashes it was typed with."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def new_alias(taken: Container[str], rng: Random) -> str:
    """An alias whose case-folded form is not among `taken`."""
    for attempt in count():
        alias = f"{rng.choice(_COLOURS)} {rng.choice(_ANIMALS)}"
        if attempt > len(_COLOURS):
            alias += f" {attempt}"
        if alias.casefold() not in taken:
            break
    return alias


def tidy(typed: str) -> str:
    """Text on one line, without the invisible characters that could disguise it or reorder its neighbours."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    hidden = {"Cc", "Cf", "Cs", "Co"}
    kept = (char for char in spaced if char in _JOINERS or unicodedata.category(char) not in hidden)
    return " ".join("".join(kept).split()).strip(_JOINERS + " ")


def read_name(typed: str, taken: Container[str]) -> str:
    name = tidy(typed)
    if not name:
        raise Refusal("name_missing", "Type a name first.")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal("name_too_long", f"A name can have {MAX_NAME_LENGTH} characters at most.")
    if name.casefold() in taken:
        raise Refusal("name_taken", "Someone here has that name already. Add an initial.")
    return name
