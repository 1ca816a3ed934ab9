"""Using a page with no mouse and no finger."""

from playwright.sync_api import expect

MOST_TAB_STOPS = 40
FOCUS_SHOWS = """() => {
    const focused = document.activeElement;
    const { left, right, top, bottom } = focused.getBoundingClientRect();
    const middle = [(left + right) / 2, (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2];
    const ringed = getComputedStyle(focused).outlineStyle !== "none";
    return ringed && focused.contains(document.elementFromPoint(...middle));
}"""


class Keyboard:
    """Wherever it takes the focus, the focus must have a ring, and be on the screen with nothing over it."""

    def __init__(self, page):
        self.page = page

    def sees(self, part):
        expect(part).to_be_visible()
        self._expect_focus_to_show(part)

    def reach(self, control):
        self.sees(control)
        for _ in range(MOST_TAB_STOPS):
            if control.evaluate("control => control === document.activeElement"):
                return self._expect_focus_to_show(control)
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not lead to {control}")

    def press(self, name, within=None):
        button = (within or self.page).get_by_role("button", name=name).first
        self.reach(button)
        expect(button).to_be_enabled()
        self.page.keyboard.press("Enter")

    def type(self, text):
        self.page.keyboard.type(text)

    def _expect_focus_to_show(self, beside):
        beside.element_handle().owner_frame().wait_for_function(FOCUS_SHOWS)
