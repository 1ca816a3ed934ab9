"""Uploaded pictures, alone or zipped with a lesson plan: checking and scaling them within limits."""

from concurrent.futures import Future
from typing import TypeVar

from pit.files.lessons.archive import Unpacked, read_archive
from pit.files.lessons.pictures import MAX_BYTES, read_picture
from pit.files.reading.text import FileError, check_size
from pit.jobs.lane import JobStopped, Lane, Pause, result_of

T = TypeVar("T")


def picture_lane() -> Lane:
    """The largest picture that Pit takes is 256 MB once decoded, and scaling it makes a few copies."""
    return Lane(seconds=120, megabytes=1500, idle_seconds=60)


class Pictures:
    """Each method raises `FileError`."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane

    def read(self, data: bytes, file: str, pause: Pause) -> bytes:
        check_size(data, file, MAX_BYTES)
        return _result(self._lane.submit(read_picture, data, file), file, pause)

    def unpack(self, data: bytes, file: str, pause: Pause) -> Unpacked:
        check_size(data, file, MAX_BYTES)
        return _result(self._lane.submit(read_archive, data, file), file, pause)


def _result(job: Future[T], file: str, pause: Pause) -> T:
    try:
        return result_of(job, pause)
    except JobStopped as stop:
        raise FileError(file, f"Pit could not finish reading it. {stop} Try a smaller picture.") from None
