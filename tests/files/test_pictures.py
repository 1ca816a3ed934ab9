"""A slide's picture, alone and zipped with its plan."""

import random

import pytest
from PIL import ExifTags, Image

from pit.classroom.lessons.plan import MOST_PICTURES
from pit.files.lessons.archive import read_archive
from pit.files.lessons.file import read_plan_file
from pit.files.lessons.pictures import MAX_BYTES, MOST_KEPT_BYTES, name_of, read_picture
from pit.files.reading.text import FileError
from tests.cli.running import printed
from tests.files.pictures import opened, plan_showing, png, saved, zipped


def kept(data):
    return opened(read_picture(data, "picture"))


def is_near(pixel, colour):
    return all(abs(one - other) < 12 for one, other in zip(pixel, colour, strict=True))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_scaled_and_stripped(kind):
    photo, exif = Image.new("RGB", (2400, 1200), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 1200, 1200))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Ada Lovelace"
    data = read_picture(saved(photo, kind, exif=exif), "photo")
    assert opened(data).size == (540, 1080)
    assert is_near(opened(data).getpixel((270, 100)), (255, 0, 0))
    assert b"Lovelace" not in data
    assert read_picture(data, "again") == data


def test_a_small_webp_is_stripped_too():
    data = saved(Image.new("RGB", (9, 9)), "WEBP", xmp=b"Lovelace")
    assert b"Lovelace" in data
    assert b"Lovelace" not in read_picture(data, "small")


@pytest.mark.parametrize(
    ("mode", "fill", "kind", "options", "colour"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", {}, (255, 255, 255)),
        ("P", 0, "GIF", {"transparency": 0}, (255, 255, 255)),
        ("RGB", "red", "GIF", {"append_images": [Image.new("RGB", (40, 30), "blue")]}, (255, 0, 0)),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (255, 0, 0)),
        ("I;16", 2**15, "PNG", {}, (128, 128, 128)),
    ],
    ids=["clear", "clear palette", "animated", "for print", "16 bits"],
)
def test_each_kind_of_colour_is_shown_as_on_paper(mode, fill, kind, options, colour):
    picture = kept(saved(Image.new(mode, (40, 30), fill), kind, **options))
    assert picture.size == (40, 30)
    assert is_near(picture.getpixel((20, 15)), colour)


def test_a_picture_that_will_not_compress_is_made_smaller():
    noise = Image.frombytes("RGB", (1100, 800), random.Random(1).randbytes(1100 * 800 * 3))
    data = read_picture(saved(noise, "PNG"), "noise")
    assert len(data) <= MOST_KEPT_BYTES
    assert opened(data).width < noise.width


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC photo"),
        (lambda: b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG drawing"),
        (lambda: b"%PDF-1.7\n", "a PDF"),
        (lambda: b"Some notes", "not a JPEG, PNG, WebP or GIF"),
        (lambda: b"", "not a JPEG, PNG, WebP or GIF"),
        (lambda: png()[:200], "damaged"),
        (lambda: saved(Image.new("1", (10_000, 10_000)), "PNG"), "64 million pixels"),
        (lambda: saved(Image.new("1", (14_000, 14_000)), "PNG"), "64 million pixels"),
        (lambda: png().ljust(MAX_BYTES + 1), "limit of 20 MB"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(make, words):
    with pytest.raises(FileError, match=f"^mine.png: .*{words}"):
        read_picture(make(), "mine.png")


def test_a_folder_that_a_mac_zipped_is_read(tmp_path):
    files = {"Week 1/plan.toml": plan_showing("café.png"), "Week 1/cafe\u0301.png": png()}
    data = zipped(files | {"__MACOSX/Week 1/._plan.toml": b"\0\5"})
    text, (picture,) = read_archive(data, "week.zip")
    assert read_plan_file(text, "plan.toml", {name_of(picture)}).steps[0].picture == name_of(picture)
    (tmp_path / "week.zip").write_bytes(data)
    assert "ready to run" in printed("check", tmp_path / "week.zip")


MANY = [f"{number}.png" for number in range(MOST_PICTURES + 1)]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"word/document.xml": ""}, "no lesson plan in it"),
        ({"a.toml": "", "b.toml": ""}, "2 TOML files"),
        ({"a.toml": plan_showing("gone.png")}, 'line 6: step 1, picture: "gone.png" did not come with'),
        ({"a.toml": plan_showing("a.png"), "a.png": "Notes"}, "a.png in mine.zip: This is not a JPEG"),
        ({"a.toml": plan_showing("a.png").replace("A chart", ""), "a.png": ""}, "alt: This is missing"),
        ({"a.toml": plan_showing(*MANY), **dict.fromkeys(MANY, "")}, "21 pictures, and may have 20"),
        ({"a.toml": "#" * 10**6}, "limit of 256 kB"),
    ],
)
def test_a_wrong_zip_is_refused_with_its_cause(files, words):
    with pytest.raises(FileError, match=words):
        read_archive(zipped(files), "mine.zip")


def test_half_of_a_zip_is_refused():
    with pytest.raises(FileError, match="damaged"):
        read_archive(zipped({"a.toml": plan_showing("a.png"), "a.png": png()})[:300], "mine.zip")
