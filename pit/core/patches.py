"""The difference between two views, as a JSON Patch (RFC 6902).

General libraries search lists for moved items, which costs far too much on the path of every order. Views
only ever add to their long lists, and reuse the objects that have not changed. An object with a new `id` is
another thing, and is sent whole, unless it is the view itself: a client that patches in place could not
replace that.
"""

from functools import lru_cache
from typing import Any

from pydantic_core import to_json

Patch = list[dict[str, Any]]

_ABSENT = object()
_CONTAINERS = (dict, list)
# Such a list, as of an order book's levels, may be shorter to send whole.
_SHORT_LIST, _MANY_CHANGES = 5, 4


def difference(old: Any, new: Any) -> Patch:
    patch: Patch = []
    _compare(old, new, "", patch)
    return patch


def _compare(old: Any, new: Any, path: str, patch: Patch) -> None:
    if isinstance(old, dict) and isinstance(new, dict) and (old.get("id") == new.get("id") or not path):
        added = 0
        for key, value in new.items():
            before = old.get(key, _ABSENT)
            if before is _ABSENT:
                added += 1
                patch.append({"op": "add", "path": _inside(path, key), "value": value})
            elif before is value or before == value:
                continue
            elif isinstance(value, _CONTAINERS):
                _compare(before, value, _inside(path, key), patch)
            else:
                patch.append({"op": "replace", "path": _inside(path, key), "value": value})
        if len(old) + added > len(new):
            patch += ({"op": "remove", "path": _inside(path, key)} for key in old if key not in new)
    elif isinstance(old, list) and isinstance(new, list) and old and new[: len(old)] == old:
        patch += ({"op": "add", "path": f"{path}/-", "value": item} for item in new[len(old) :])
    elif (
        isinstance(old, list)
        and isinstance(new, list)
        and len(old) == len(new) > 0
        and isinstance(new[0], dict)
    ):
        start = len(patch)
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            if before != after:
                _compare(before, after, f"{path}/{index}", patch)
        if len(new) <= _SHORT_LIST and len(patch) - start >= _MANY_CHANGES:
            whole = [{"op": "replace", "path": path, "value": new}]
            patch[start:] = min(patch[start:], whole, key=lambda each: len(to_json(each)))
    elif old != new:
        patch.append({"op": "replace", "path": path, "value": new})


@lru_cache(maxsize=4096)
def _inside(path: str, key: object) -> str:
    return f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}"
