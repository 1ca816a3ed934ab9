"""A class's or a course's results as a file. Nothing has to be written, so a full disk does not stop it."""

from contextlib import closing
from functools import partial
from pathlib import Path

from pit.course.term import Term
from pit.files.exports.formats import FORMATS
from pit.files.exports.results import CourseResults, Results
from pit.jobs.analysis import analysed_tables
from pit.jobs.turnouts import stored_term
from pit.store import ClassGone, Store


def stored_results(store: Store, code: str, term: Term | None = None, *, anonymous: bool) -> Results:
    """Whatever has not been analysed yet is analysed first. Raises `ClassGone`."""
    room, summary = store.load_without_tables(code), store.summary_of(code)
    if not summary:
        raise ClassGone(code)
    if not term and not room.rehearsal and (course := store.courses.course_of(code)):
        term = stored_term(store, course)
    return Results(room, analysed_tables(store, room), summary.opened_at, term, anonymous=anonymous)


def results_for(store: Store, code: str, *, anonymous: bool, each_class: bool) -> Results | CourseResults:
    """`code` is a class's or a course's. Raises `ClassGone`."""
    if code not in store.courses:
        return stored_results(store, code, anonymous=anonymous)
    term = stored_term(store, code)
    of_class = partial(stored_results, store, term=term, anonymous=anonymous)
    return CourseResults(term, of_class, anonymous, each_class)


def export(
    folder: Path, code: str, format_name: str, *, anonymous: bool = False, each_class: bool = False
) -> bytes:
    with closing(Store(folder, durable=False)) as store:
        return FORMATS[format_name].write(
            results_for(store, code, anonymous=anonymous, each_class=each_class)
        )
