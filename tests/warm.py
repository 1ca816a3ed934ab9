"""Imported last by the process that the tests' servers and jobs are forked from.

It does once what each of them would otherwise do at its first use. None of it depends on a data folder.
"""

import gc
from importlib import import_module

from pit.classroom.appearance import looks
from pit.core import events
from pit.files.bundled import browser_bundle
from pit.files.rules.presets import presets
from pit.web import assets

for module in ("openpyxl", "pit.files.exports.workbook"):
    import_module(module)
looks("é")
presets()
for kind, version in events._TYPES:
    events._adapter(kind, version)
for body in browser_bundle().files.values():
    assets._compressed(body)
# A collection in a child would touch every object, and so copy every page of memory.
gc.freeze()
