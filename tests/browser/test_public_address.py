"""From the console's button to a class that plays through a tunnel, loses its address, and comes back."""

import pytest
from playwright.sync_api import expect

from tests.browser.hall import PHONE, assert_accessible, assert_fits, confirm, name_of, press
from tests.tunnel.stand_ins import StandIn
from tests.waiting import until


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    return StandIn(tmp_path, monkeypatch)


def test_an_instructor_gets_an_address_and_students_get_their_seats_back_when_it_changes(stand_in, hall):
    stand_in.set(blocked=True, host="localhost")
    console, projector = hall.console(), hall.projector()
    join_link = console.get_by_role("complementary", name="Joining").get_by_role("link").first
    expect(console.get_by_role("button", name="Get a public address")).to_be_in_viewport(ratio=1)
    press(console, "Get a public address")
    consent = console.get_by_role("dialog")
    expect(consent).to_contain_text("Cloudflare can read the traffic")
    expect(consent).to_contain_text("Campus policy may apply")
    assert_accessible(console)
    assert stand_in.runs == []
    consent.get_by_label("Do this whenever Pit starts").check()
    press(consent, "Agree and start")
    expect(console.get_by_role("alert")).to_contain_text("This network blocks Cloudflare's tunnels")
    expect(join_link).to_have_attribute("href", hall.server.join_url)

    stand_in.set(blocked=False)
    expect(projector.locator("main")).to_contain_text("localhost:")
    expect(join_link).to_contain_text("localhost:")
    expect(console.get_by_label("Get one whenever Pit starts")).to_be_checked()
    press(console, "Turn off")
    expect(console.get_by_role("dialog")).to_contain_text("any phones that use it")
    console.keyboard.press("Escape")
    patient, reloader = (hall.student(url=join_link.get_attribute("href")) for _ in range(2))
    names = [name_of(patient), name_of(reloader)]
    expect(console.get_by_text("Phones can reach Pit")).to_be_visible()
    until(
        lambda: (
            reloader.evaluate("navigator.serviceWorker.ready.then((it) => it.active.state)") == "activated"
        )
    )

    # To a browser, another host is another site, with none of the first one's cookies.
    stand_in.set(blocked=True, host="127.0.0.1")
    stand_in.kill()
    expect(projector.get_by_role("alert")).to_contain_text("Keep your page open")
    stand_in.set(blocked=False)
    expect(projector.get_by_role("alert").first).to_have_text("Scan again")
    expect(projector.get_by_text("2 students still to come")).to_be_visible()
    assert_fits(projector)
    assert_accessible(projector)
    expect(join_link).to_contain_text("127.0.0.1:")
    new_url = join_link.get_attribute("href")

    reloader.reload()
    for old_page, name in zip((patient, reloader), names, strict=True):
        old_page.get_by_text("Show my code").click()
        code = old_page.locator(".curtain .code, details[open] p").inner_text()
        new_page = old_page.context.new_page()
        new_page.goto(new_url)
        new_page.get_by_label("Were you playing?").fill(code)
        press(new_page, "Get my seat back")
        expect(new_page.locator(".who b")).to_have_text(name)
    expect(projector.get_by_text("Scan again")).to_have_count(0)
    expect(hall.open(new_url, PHONE).get_by_role("button", name="Join", exact=True)).to_be_visible()

    confirm(console, "Turn off")
    expect(join_link).to_have_attribute("href", hall.server.join_url)
    expect(console.get_by_role("button", name="Get a public address")).to_be_visible()
    until(lambda: not stand_in.running)


def test_turning_off_asks_first_when_a_phone_is_through_before_the_address_is_proved(stand_in, hall, clients):
    stand_in.set(blocked=True)
    instructor = clients.console()
    instructor.do("start_tunnel")
    arguments = until(lambda: stand_in.runs)[0]["arguments"]
    hall.student(url=f"{arguments[arguments.index('--url') + 1]}/join/{hall.server.code}")
    instructor.wait(lambda: instructor.views["console"]["network"]["tunnel"]["connections"])
    console = hall.console()
    expect(console.get_by_text("Getting a public address…")).to_be_visible()
    press(console, "Turn off")
    expect(console.get_by_role("dialog")).to_contain_text("This cuts off 1 device.")
