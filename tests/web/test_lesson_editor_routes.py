"""What the lesson editor checks and saves, and what becomes of a plan's pictures."""

import pytest

from pit.library.pictures import DRAFT_SECONDS
from pit.web.app import create_app
from tests.files.pictures import opened, plan_showing, png
from tests.live.lessons import HANDS, PLAN, POLL, upload
from tests.live.rig import Rig

BASE = "/console/lessons"
RAW = "application/octet-stream"


class Editor:
    def __init__(self, rig):
        self.client = create_app(rig.manager).test_client()
        self.client.get(f"/sign-in/{rig.store.sign_ins.new_link(rig.clock.epoch())}")

    def open(self, key, **more):
        return self.client.get(f"{BASE}/editor/draft", query_string={"plan": key, **more}).json

    def check(self, draft, step=0):
        return self.client.post(f"{BASE}/editor/check", json=draft | {"step": step}).json

    def save(self, draft, **changes):
        return self.client.post(f"{BASE}/editor/save", json=draft | {"plan": draft["plan"] | changes}).json

    def titles(self):
        return sorted(plan["title"] for plan in self.client.get(BASE).json["plans"] if plan["own"])

    def download(self, key):
        return self.client.get(f"{BASE}/file", query_string={"plan": key})

    def send(self, path, data):
        return self.client.post(f"{BASE}/{path}?file=mine", data=data, content_type=RAW)

    def save_picture(self, title, colour):
        name = self.send("editor/picture", png(colour)).json["name"]
        slide = {"kind": "slide", "title": "Look", "minutes": "1", "picture": name, "alt": "A <chart>"}
        return self.save({"plan": {"title": title, "steps": [slide]}})["key"], name


@pytest.fixture
def editor(rig):
    yield Editor(rig)
    rig.manager.jobs.close()


def marked(answer):
    return {(each["step"], each["key"], each["option"]): each["message"] for each in answer["mistakes"]}


def test_a_copy_gets_a_title_of_its_own_and_takes_no_other_plans(editor):
    for _ in range(2):
        assert editor.save(editor.open("first-trades"))["key"]
    for taken in ("FIRST TRADES", "first trades (copy)"):
        refused = editor.save(editor.open("first-trades"), title=taken)
        assert "Another plan is called First trades" in marked(refused)[None, "title", ""]
    assert editor.titles() == ["First trades (copy 2)", "First trades (copy)"]
    longest = editor.save(editor.open("first-trades"), title="W" * 80)["key"]
    assert editor.save(editor.open(longest, copy=""))["key"] != longest


def test_renaming_leaves_no_twin_and_a_repeated_save_makes_none(rig, editor):
    key = upload(rig)
    draft = editor.open(key)
    assert editor.save(draft, title="Renamed")["key"] == editor.save(draft, title="Renamed")["key"] == key
    copy = editor.open(key, copy="")
    assert editor.save(copy)["key"] == editor.save(copy)["key"]
    assert editor.titles() == ["Renamed", "Renamed (copy)"]


def test_an_upload_with_a_shipped_title_is_saved_as_it_was_with_its_comments(rig, editor):
    text = "# Mine\n" + PLAN.replace("A café's market", "First trades")
    key = upload(rig, text)
    assert editor.download(editor.save(editor.open(key))["key"]).text == text


def test_a_plan_that_changed_in_another_tab_is_not_overwritten(rig, editor):
    draft = editor.open(upload(rig))
    editor.save(draft, level="One tab")
    assert "changed since you opened it" in marked(editor.save(draft, level="Another"))[None, "title", ""]
    editor.save(draft, title="Both")
    assert editor.titles() == ["A café's market", "Both"]


def test_every_mistake_is_worded_for_its_field_and_the_rest_is_previewed(rig, editor):
    draft = editor.open(upload(rig))
    steps = draft["plan"]["steps"]
    steps[POLL] |= {"title": " ", "minutes": "soon", "predicts": "hit_rate", "text": "![a](a.png)"}
    steps[HANDS]["rules"]["pot"] = "lots"
    steps += [{"kind": "slide", "title": "Look", "minutes": 1, "picture": "gone.webp"}] * 9
    answer = editor.check(draft, POLL)
    found = marked(answer)
    assert len(found) == 14
    assert found[POLL, "title", ""] == "Fill this in."
    assert "picture field" in found[POLL, "text", ""]
    assert "one percentage for each of the 2" in found[POLL, "percents", ""]
    assert "lots" in found[HANDS, "rules", "pot"]
    assert "Choose it again" in found[14, "picture", ""]
    assert answer["preview"]["lesson"]["choices"] == ["The bid", "The offer"]
    assert "key" not in editor.save(draft)


def test_what_was_typed_under_another_kind_is_not_saved(rig, editor):
    draft = editor.open(upload(rig))
    draft["plan"]["steps"][POLL] |= {"kind": "slide", "alt": "Of a picture that was removed"}
    saved = editor.open(editor.save(draft)["key"])["plan"]["steps"][POLL]
    assert (saved["kind"], saved["choices"], "alt" in saved) == ("slide", [], False)


def test_a_plan_too_long_to_read_back_is_not_saved(editor):
    steps = [{"kind": "join", "title": "Join", "minutes": 1, "notes": "word " * 1999}] * 30
    assert "256 kB" in marked(editor.save({"plan": {"title": "Long", "steps": steps}}))[None, "steps", ""]


def test_a_markdown_image_is_refused_unless_its_plan_was_stored_already(rig, editor):
    text = PLAN.replace("- Sell high.", "![A chart](chart.png)")
    assert "use a slide's picture field" in editor.send("upload", text).json["message"]
    with rig.store.transaction():
        rig.store.documents("lesson").put("own:old", text)
    assert list(marked(editor.check(editor.open("own:old")))) == [(HANDS, "text", "")]
    rig.console.do("start_lesson", plan="own:old")


def test_a_picture_travels_to_another_pit_with_its_plan(editor, tmp_path):
    key, name = editor.save_picture("Pictures", "red")
    download = editor.download(key)
    assert download.headers["Content-Disposition"].endswith("pictures.zip")
    assert (
        f'src="/pictures/{name}" alt="A &lt;chart&gt;"' in editor.client.get(f"{BASE}/guide?plan={key}").text
    )
    other_rig = Rig(tmp_path / "other")
    try:
        other = Editor(other_rig)
        assert "did not come with the plan" in other.send("upload", plan_showing(name)).json["message"]
        assert other.open(other.send("upload", download.data).json["key"]) == editor.open(key)
        assert other.client.get(f"/pictures/{name}").data == editor.client.get(f"/pictures/{name}").data
    finally:
        other_rig.manager.jobs.close()
        other_rig.store.close()


def test_a_picture_is_kept_while_a_class_a_plan_or_a_recent_draft_may_show_it(rig, editor):
    (ran, shown), (_, planned), (dropped, unused) = (
        editor.save_picture(colour, colour) for colour in ("red", "green", "blue")
    )
    rig.console.do("start_lesson", plan=ran)
    rig.console.do("delete_plan", plan=dropped)
    assert editor.client.get(f"/pictures/{unused}").status_code == 200
    with rig.store.transaction():
        for name in (shown, planned, unused):
            rig.store.documents("picture_added").put(name, str(rig.clock.epoch() - DRAFT_SECONDS - 1))
    rig.console.do("delete_plan", plan=ran)

    assert rig.console.views["lesson"]["picture"] == {"name": shown, "alt": "A <chart>"}
    stranger = create_app(rig.manager).test_client()
    for name in (shown, planned):
        assert opened(stranger.get(f"/pictures/{name}").data).size == (400, 300)
    assert stranger.get(f"/pictures/{unused}").status_code == 404
