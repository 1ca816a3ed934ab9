import json

import jsonpatch
from hypothesis import given, settings
from hypothesis import strategies as st

from pit.core.patches import difference

KEYS = st.sampled_from(["a", "b", "c/d", "~", "1", "id"])
VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["x", "y"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.dictionaries(KEYS, VALUES), st.dictionaries(KEYS, VALUES))
def test_a_patch_turns_the_old_view_into_the_new(old, new):
    assert jsonpatch.apply_patch(old, json.loads(json.dumps(difference(old, new)))) == new


def test_a_longer_tape_costs_only_its_new_lines():
    tape = [{"price": price} for price in range(50)]
    patch = difference({"tape": tape}, {"tape": [*tape, {"price": 7}]})
    assert patch == [{"op": "add", "path": "/tape/-", "value": {"price": 7}}]


def test_a_view_itself_is_never_replaced():
    assert all(each["path"] for each in difference({"status": "new"}, {"status": "in", "id": 4}))
