"""The first minute on a phone, and the wall, the final and the podium on the projector."""

import re

from playwright.sync_api import expect

from tests.browser.hall import assert_accessible, name_of, press
from tests.browser.test_longest_content import measure

COUNT_NOTES = """() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when) };
}"""
# Each title, with how many tiles were face up beside it.
WATCH_THE_REVEAL = """() => {
    window.seen = new Map();
    new MutationObserver(() =>
        seen.set(document.querySelectorAll(".turned").length, document.querySelector("h1").textContent)
    ).observe(document.body, { subtree: true, attributes: true, characterData: true });
}"""


def next_button(phone):
    return phone.get_by_role("button", name="Next", exact=True)


def test_a_latecomer_learns_by_doing_and_later_sits_a_hand_out(hall, clients):
    console, _ = clients.console(), clients.students(4)
    console.do("deal")
    console.wait(lambda: console.views["class"]["phase"] == "playing")
    phone = hall.student(beginner=True)
    choices, reply = phone.locator(".choices"), phone.locator(".reply")
    place = choices.bounding_box()
    press(choices, "spades")
    expect(reply).to_contain_text("is the longest, so it is not the goal")
    expect(next_button(phone)).to_be_disabled()
    press(choices, "clubs")
    expect(reply).to_contain_text("Yes, clubs")
    assert choices.bounding_box() == place
    assert phone.locator(".page").evaluate("page => page.scrollHeight == page.clientHeight")
    assert_accessible(phone)
    press(phone, "Next")
    press(choices, re.compile("Buy at 6"))
    phone.reload()
    expect(phone.get_by_role("img", name="3 clubs")).to_be_visible()
    press(phone, "Next")
    press(choices, "Offer 7 wait to sell")
    press(phone, "Next")
    press(phone, "Play a practice hand")
    press(phone, "Stop practising")
    expect(phone.get_by_text("Watching table 1")).to_be_visible()
    expect(phone.locator(".quoting")).to_have_count(0)

    console.do("bell")
    console.do("choose_rules", rules={"game": "cardsum", "hand_seconds": 600})
    for right in ("About 23", "Buy at 18", "22 \N{EN DASH} 24"):
        press(choices, re.compile(right))
        press(phone, "Next")
    press(phone, "Wait for the deal")
    press(phone, "Sit the next hand out")
    expect(phone.get_by_text("You are sitting the next hand out")).to_be_visible()
    console.do("deal")
    expect(phone.get_by_role("complementary", name="Watching")).to_be_visible()


def test_the_wall_its_reveal_a_final_and_the_podium(hall, clients):
    instructor, students = clients.console(), clients.students(16)
    instructor.do("choose_rules", rules={"game": "figgie", "table_size": 4, "anonymous": True})
    projector = hall.console(reduced_motion="no-preference")
    projector.goto(hall.server.projector_url)
    projector.evaluate(COUNT_NOTES)
    instructor.do("deal")
    instructor.do("pause")
    press(projector.get_by_role("navigation"), re.compile("Turn on sound"))
    instructor.do("resume")
    expect(projector.get_by_text("Who will trade first?")).to_be_visible()

    for student in students:
        student.wait(lambda student=student: student.seat)
    sold = {}
    for table, price in ((1, 12), (3, 30)):
        seller, buyer, *_ = (each for each in students if each.views["table"]["number"] == table)
        sold[table] = suit = seller.seat["may_sell"][0]
        seller.do("offer", suit=suit, price=price)
        buyer.do("buy", quote=seller.market["suits"][suit]["offer"]["id"])
    expect(projector.locator(".dearest")).to_have_text(["12", "30"])
    expect(projector.get_by_role("marquee")).to_contain_text("Highest yet · Table 3: 30")
    expect(projector.get_by_role("marquee")).to_contain_text("Someone bought")
    low, high = (bar.bounding_box()["height"] for bar in projector.locator(".dearest i").all())
    assert abs(low / high - 12 / 30) < 0.02

    projector.evaluate(WATCH_THE_REVEAL)
    notes = projector.evaluate("notes")
    instructor.do("bell")
    expect(projector.locator(".tile.turned")).to_have_count(4)
    goals = {each["table"]: each["goal"] for each in hall.server.export()["hands"]}
    found = sum(goals[table] == suit for table, suit in sold.items())
    seen = dict(projector.evaluate("[...seen]"))
    assert (seen[0], seen[4]) == (
        "Hand 1 · Figgie",
        f"Prices found the goal at {found} of 2 tables that traded",
    )
    expect(projector.locator(".tile.found")).to_have_count(found)
    assert projector.evaluate("notes") > notes > 0

    projector.emulate_media(reduced_motion="reduce")
    instructor.do("choose_rules", rules={"game": "figgie", "trading_seconds": 30})
    watcher = hall.student()
    expect(projector.get_by_role("button", name="Final")).to_be_attached()
    projector.keyboard.press("z")
    press(projector.get_by_role("dialog"), "The leaders play")
    expect(projector.locator(".clock .closing")).to_be_visible()
    instructor.do("add_time", seconds=600)
    expect(projector.locator(".closing")).to_have_count(0)
    press(watcher, re.compile("Call hearts"))
    expect(projector.get_by_text("1 of 12 have called")).to_be_visible()
    assert_accessible(watcher)
    instructor.do("bell")
    right = hall.server.export()["hands"][-1]["goal"] == "hearts"
    expect(watcher.get_by_text(f"{int(right)} of 1 found the goal")).to_be_visible()
    expect(projector.locator(".ticker")).to_contain_text(name_of(watcher) if right else "Nobody was right")

    projector.keyboard.press("ArrowRight")
    leaders = hall.server.export()["standings"][:3]
    expect(projector.locator(".podium .block b")).to_contain_text([str(each["rank"]) for each in leaders])
    expect(projector.get_by_role("list", name="Honours")).to_contain_text("Made the price in 1 trade")
    # With no trades, the cards can leave all five level.
    won = instructor.views["class"]["hand"]["won"]
    expect(projector.locator(".honours li", has_text="Won the final").locator("b")).to_have_text(
        [won["winners"][0]["name"]] if won else []
    )
    projector.keyboard.press("ArrowRight")
    top = sorted(instructor.views["people"]["students"].values(), key=lambda each: each["rank"] or 99)[:10]
    moves = [each["previous_rank"] - each["rank"] for each in top if each["previous_rank"] != each["rank"]]
    expect(projector.locator(".standings li")).to_have_count(10)
    expect(projector.locator(".moved")).to_have_text([f"{'▼▲'[by > 0]}{abs(by)}" for by in moves])

    instructor.do("choose_rules", rules={"game": "figgie", "fee_cents": 100})
    press(watcher, "The next hand has new rules")
    expect(watcher.get_by_role("dialog")).to_contain_text("Fee:")


def test_a_large_wall_is_made_simpler_before_it_is_paged_and_a_sealed_one_shows_no_price(hall, clients):
    instructor = clients.console()
    instructor.do("new_class", bots=300)
    rules = {"game": "cardsum", "cards_each": 10, "cards": list(range(-999, -899))}
    instructor.do("choose_rules", rules=rules)
    instructor.do("deal")
    instructor.wait(lambda: instructor.views["class"]["phase"] == "playing")
    instructor.do("pause")
    projector = hall.open(f"{hall.server.url}/projector/{instructor.views['class']['code']}", {})
    expect(projector.locator(".brief .tile")).to_have_count(100)
    projector.set_viewport_size({"width": 1024, "height": 768})
    expect(projector.get_by_text(re.compile("tables (1 to 50|51 to 100) of 100"))).to_be_visible()

    instructor.do("new_class", bots=12)
    instructor.do("choose_rules", rules={"game": "cardsum", "matched_deals": True})
    instructor.do("configure", speed=10)
    instructor.do("deal")
    projector.goto(f"{hall.server.url}/projector/{instructor.views['class']['code']}")
    expect(projector.locator(".tile").first).to_contain_text(re.compile("Round [2-4]"))
    instructor.do("pause")
    assert not re.search(r"\d\d", projector.locator(".wall").inner_text())
    found = measure(projector)
    assert (found["faults"], found["smallest"]["size"] >= 768 / 40) == ([], True)
