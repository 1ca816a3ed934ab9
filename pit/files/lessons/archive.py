"""A lesson plan with pictures as one file: a zip of the plan's TOML, with the pictures beside it."""

import io
import posixpath
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from typing import NamedTuple

from pit.classroom.lessons.plan import Plan
from pit.files.lessons import pictures
from pit.files.lessons.file import read_plan_file
from pit.files.lessons.writing import write_plan
from pit.files.reading import toml
from pit.files.reading.text import FileError, check_size

MAX_BYTES = pictures.MAX_BYTES
_UTF8_NAMES = 0x800


class Unpacked(NamedTuple):
    """A plan's file, and its pictures as Pit keeps them. The file calls each by its `name_of`."""

    plan: bytes
    pictures: list[bytes]


def write_archive(plan: str, named_pictures: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in {"plan.toml": plan.encode(), **named_pictures}.items():
            archive.writestr(name, data)
    return file.getvalue()


def read_archive(data: bytes, file: str) -> Unpacked:
    """It may be a zipped folder, with pictures of any kind that Pit takes. Raises `FileError`."""
    check_size(data, file, MAX_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _unpack(archive, file)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, UnicodeDecodeError):
        raise FileError(file, "This zip file is damaged, or has a password. Zip the plan again.") from None


def _unpack(archive: zipfile.ZipFile, file: str) -> Unpacked:
    entries = {_path_of(each): each for each in archive.infolist() if not each.is_dir()}
    # A Mac adds a hidden twin of every file.
    plans = [path for path in entries if path.lower().endswith(".toml") and "/._" not in f"/{path}"]
    if not plans:
        raise FileError(file, "This is a Word, Excel or zip file with no lesson plan in it. Choose another.")
    if len(plans) > 1:
        raise FileError(file, f"It has {len(plans)} TOML files. Zip one plan, with its pictures.")
    folder = plans[0].removesuffix(plan_name := posixpath.basename(plans[0]))
    beside = {path.removeprefix(folder): each for path, each in entries.items() if path.startswith(folder)}

    def read(name: str, limit: int) -> bytes:
        with archive.open(beside[name]) as entry:
            return entry.read(limit + 1)

    text = read(plan_name, toml.MAX_BYTES)
    plan = read_plan_file(text, f"{plan_name} in {file}", beside)
    # Scaling takes seconds, so the limits of every picture come first.
    for name in plan.pictures:
        pictures.open_picture(read(name, pictures.MAX_BYTES), f"{name} in {file}")
    kept = {
        name: pictures.read_picture(read(name, pictures.MAX_BYTES), f"{name} in {file}")
        for name in plan.pictures
    }
    renamed = _renamed(plan, {name: pictures.name_of(picture) for name, picture in kept.items()})
    return Unpacked(text if renamed == plan else write_plan(renamed).encode(), list(kept.values()))


def _path_of(entry: zipfile.ZipInfo) -> str:
    """A Mac writes names in decomposed UTF-8 without saying so, and Windows may write backslashes."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAMES:
        name = name.encode("cp437", "replace").decode(errors="replace")
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _renamed(plan: Plan, names: Mapping[str, str]) -> Plan:
    steps = (step.model_copy(update={"picture": names.get(step.picture, "")}) for step in plan.steps)
    return plan.model_copy(update={"steps": tuple(steps)})
