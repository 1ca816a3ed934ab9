"""Pressing twice, as a hurried finger or a worn clicker does."""

import time
from itertools import count, cycle
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pace import press_at

WATCH = Path(__file__).with_name("watch_presses.js")
GAPS_MS = cycle((120, 185, 250))
# Far enough ahead that no answer seems to have been slow in coming.
STARTS_MS = count(time.time() * 1000 + 10**8, 10_000)


class Twice:
    """The second press waits for what the first one brings up, and is stamped 120 to 250 ms after it."""

    def __init__(self, page):
        self.page = page
        page.context.add_init_script(path=WATCH)
        page.on("filechooser", lambda chooser: None)
        page.reload()
        self._tap = page.touchscreen.tap if page.evaluate("navigator.maxTouchPoints") else page.mouse.click

    def line(self, kind):
        self.page.evaluate("kind => { watch.line = kind }", kind)

    def sent(self):
        """The types of the commands sent since this was last asked."""
        return self.page.evaluate("[...watch.sent.values()].slice(watch.told, watch.told = watch.sent.size)")

    def tapping(self, control):
        """A function that taps where the control is now, whatever may be there later."""
        expect(control).to_be_enabled()
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        return lambda: self._tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def tap(self, control):
        tap = self.tapping(control)
        return self.quickly(tap, tap)

    def key(self, name):
        """Press a key twice, and then hold it down."""
        keyboard = self.page.keyboard
        first, second = self.quickly(lambda: keyboard.press(name), lambda: keyboard.down(name))
        keyboard.down(name)
        keyboard.up(name)
        return first, second + self._settle()

    def quickly(self, *presses):
        """What each of these presses set off."""
        start, gap, effects = next(STARTS_MS), next(GAPS_MS), []
        press_at(self.page, *(start + gap * place for place in range(len(presses))))
        self.page.evaluate("watch.effects = []")
        for press in presses:
            press()
            effects.append(self._settle())
        return effects

    def tap_everything(self):
        """Double-tap each kind of control on the page and in its dialogs, and return their names."""
        self.line("refusing")
        names = []
        while control := self.page.evaluate("watch.nextControl()"):
            if control == "close the dialog":
                self.page.get_by_role("dialog").press("Escape")
                continue
            first, second = self.quickly(*[lambda: self._tap(control["x"], control["y"])] * 2)
            assert first, control
            if control["repeats"]:
                assert not [each for each in first if each.startswith("sent")], control
            else:
                assert second == [], control
            names.append(control["name"])
        self.line("fast")
        self.sent()
        return "\n".join(names)

    def _settle(self):
        return self.page.evaluate("watch.settle()")
