"""What is in static/dist. `npm run check` sees that it is up to date."""

import re

import pytest

from pit.files.bundled import BrowserBundle, browser_bundle

# What Safari gained after iOS 15.0, and Pit has no fall-back for. esbuild rewrites newer syntax by itself.
TOO_NEW = {
    ".js": r"""
        \.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|requestSubmit|showModal|showPopover)\(
        | structuredClone | Object\.(hasOwn|groupBy)\b | withResolvers | randomUUID | requestIdleCallback
        | BroadcastChannel | AbortSignal\.(timeout|any) | \(\?<[=!]
    """,
    ".css": r"""
        \d[dsl]v[hw]\b | \dcq[whib]\b | color-mix\( | light-dark\( | @container | @layer | subgrid
        | overflow(-[xy])?:clip | overflow-wrap:anywhere(?!;word-break)
        # A selector that Safari does not know takes the rest of its list with it.
        | (:has\([^{}()]*\)|:focus-visible)[^{}()]*,[^{}]*\{ | ,[^{};]*(:has\(|:focus-visible)
    """,
}


def too_new(name, text):
    found = [match[0] for match in re.finditer(TOO_NEW[name[name.rindex(".") :]], text, re.VERBOSE)]
    # Plot calls `at` once, on Arrow vectors, which have their own.
    return found[1:] if name in ("plot.js", "report.js") and found[:1] == [".at("] else found


@pytest.mark.parametrize(
    "name", [name for name in sorted(browser_bundle().files) if name.endswith(tuple(TOO_NEW))]
)
def test_nothing_needs_a_safari_newer_than_ios_15(name):
    assert too_new(name, browser_bundle().text(name)) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.js", "trades.at(-1)"),
        ("a.css", "main{height:100dvh}"),
        ("a.css", "p{overflow-wrap:anywhere}"),
        ("a.css", "a:hover,a:focus-visible{color:red}"),
        ("a.css", "p:has(a),li{color:red}"),
    ],
)
def test_what_is_too_new_is_noticed(name, text):
    assert too_new(name, text)


def test_a_change_to_any_file_changes_every_address():
    before, after = (BrowserBundle({"a.js": b"a", "b.css": styles}) for styles in (b"old", b"new"))
    assert before.url("a.js") != after.url("a.js")
