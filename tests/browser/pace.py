"""How quickly a test seems to press.

Pit takes two quick presses for one gesture, and a test presses faster than any person. So each press is
stamped as if it came long after the last, unless it is half of a `dblclick` or `press_at` gives its time.
"""

import time

SLOW_MOTION = 10_000
# Like a person, a test waits while a control is busy: Playwright does not click what it cannot hit.
PACE = f"""{{
    let at = Date.now();
    const stamp = (event) =>
        Object.defineProperty(event, "timeStamp", {{ value: at - Date.now() + performance.now() }});
    const press = (event) => {{
        const doubleClick = event.detail > 1 && !event.sourceCapabilities?.firesTouchEvents;
        const slowly = (performance.timeOrigin + performance.now() - {time.time() * 1000}) * {SLOW_MOTION};
        const deliberate = Math.max(at + 1000, Date.now() + slowly);
        at = parent.pressTimes?.shift() ?? (doubleClick ? at + 150 : deliberate);
        stamp(event);
    }};
    addEventListener("mousedown", press, true);
    addEventListener("keydown", press, true);
    addEventListener("click", stamp, true);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":is(button, a, input, label, summary)[aria-busy=true] {{ pointer-events: none }}");
    document.adoptedStyleSheets = [sheet];
}}"""
# A trading button ignores taps for 600 ms after it changes. This moves the page's clock on by as much.
SKIP_THE_GUARD = """() => {
    const [now, draw] = [performance.now.bind(performance), () => dispatchEvent(new Event("input"))];
    let skipped = 0;
    performance.now = () => now() + skipped;
    new MutationObserver(() => {
        const isGuarded = document.querySelector("button[aria-disabled=true]:enabled");
        if (!isGuarded || document.querySelector("[aria-busy=true]")) return;
        skipped += 600;
        draw();
    }).observe(document.body, { subtree: true, attributeFilter: ["aria-disabled"], childList: true });
}"""


def press_at(page, *times_ms):
    """The page's next taps or keys happen at these times, by `Date.now`."""
    page.evaluate("times => { window.pressTimes = times }", list(times_ms))
