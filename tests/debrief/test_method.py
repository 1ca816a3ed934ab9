"""A cache is reused while `METHOD` stands, so a change to what is cached has to raise it."""

import hashlib
import json
from contextlib import closing

from pit.debrief.luck import with_luck
from pit.debrief.recaps import hand_recaps
from pit.debrief.slides import class_slides, slides_json
from pit.debrief.tables import METHOD, to_cache
from pit.jobs.analysis import analysed_tables
from pit.store import Store
from tests.store.test_formats import thaw

DIGESTS = {10: "1273fd4428a0aada", 11: "99f23fc06d070766", 12: "020f720add446d12"}
"""Add a line for a new method. Never change one."""


def rounded(text):
    """The last digits of a float differ between processors."""
    return json.loads(text, parse_float=lambda digits: round(float(digits), 3) + 0.0)


def test_what_is_cached_changes_only_with_the_method(tmp_path):
    thaw("format_1", tmp_path)
    cached = []
    with closing(Store(tmp_path)) as store:
        for summary in store.classes():
            room = store.load_without_tables(summary.code)
            hands = analysed_tables(store, room)
            cached += [text for hand in hands for text in to_cache(hand)]
            cached += [json.dumps(hand_recaps(hand)) for hand in with_luck(hands)]
            cached.append(slides_json(class_slides(room, hands)))
    assert {hand.get("game") for hand in map(json.loads, cached) if isinstance(hand, dict)} >= {
        "figgie",
        "cardsum",
    }
    digest = hashlib.sha256(json.dumps(list(map(rounded, cached)), sort_keys=True).encode()).hexdigest()
    assert DIGESTS[METHOD] == digest[:16], "The analysis has changed. Raise METHOD, and add its digest."
