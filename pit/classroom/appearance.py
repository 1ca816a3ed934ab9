"""How a typed name looks to a reader, by Unicode's own tables of invisible and confusable characters."""

import unicodedata
from functools import cache, lru_cache

import regex

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}]")
# Unicode files its blanks, such as Braille's, among the symbols that are not emoji.
_BLANK = regex.compile(r"[[\p{So}\p{Cn}\p{Z}]--\p{Emoji}--\p{Extended_Pictographic}]+", regex.VERSION1)
_NOTHING_BUT_ACCENTS = regex.compile(r"[\p{M} ]*")


def is_blank(name: str) -> bool:
    return bool(_NOTHING_BUT_ACCENTS.fullmatch(_visible(name)))


@lru_cache(maxsize=2**13)
def looks(name: str) -> frozenset[tuple[str, str]]:
    """Two names that have one of these in common could be taken for each other.

    They are kept apart because AI looks like Al, and Al is al, but Ian is not Lan.
    """
    visible = _visible(name)
    as_typed, any_case = _skeleton(visible).replace(" ", ""), _skeleton(visible.casefold())
    return frozenset({("as typed", as_typed), ("in any case", any_case)})


def _visible(name: str) -> str:
    return _BLANK.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFKD", name))).strip()


def _skeleton(text: str) -> str:
    """With each character replaced by one that stands for all that look like it, as in UTS #39."""
    return unicodedata.normalize("NFD", text.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    # Imported here because it takes a tenth of a second, which every other command would pay.
    from confusable_homoglyphs.confusables import confusables_data

    # The table links each prototype to its look-alikes, and each of those back to it alone.
    def weight(text: str) -> tuple[int, int, bool, str]:
        return len(confusables_data[text]), len(text), text.isascii(), text

    # It wraps right-to-left letters in direction marks.
    pairs = (
        (text.strip("\u200e"), max(text, alike[0]["c"], key=weight).strip("\u200e"))
        for text, alike in confusables_data.items()
    )
    return {ord(text): prototype for text, prototype in pairs if len(text) == 1}
