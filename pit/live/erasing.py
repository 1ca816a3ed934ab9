"""Erasing a deleted class, or a person from a class, in pieces of a few milliseconds."""

from collections.abc import Iterator

from pit.course.erasing import PERSONAL_EVENTS, ErasedPerson, Erasure
from pit.live.manager import ClassManager
from pit.store.database import Damaged
from pit.store.erasures import QueuedErasure


def erase(manager: ClassManager, queued: QueuedErasure) -> Iterator[None]:
    """It can be left at any yield, and run again from its start."""
    store, code = manager.store, queued.code
    yield from store.receipts.file()
    if queued.person:
        try:
            yield from _erase_person(manager, code, ErasedPerson.model_validate_json(queued.person))
        except Damaged as error:
            # Trying again would not mend it, and would keep every later erasure waiting.
            manager.services.warn(f"Pit could not erase a person from class {code}. Delete it. {error}")
    else:
        store.courses.remove_class(code)
        manager.stored.forget(code)
        yield from store.erasures.delete_receipts(code)
        yield from store.erasures.delete_caches(code)
        yield from store.erasures.delete_log(code)
    store.erasures.finish(queued)
    yield


def _erase_person(manager: ClassManager, code: str, person: ErasedPerson) -> Iterator[None]:
    store, erasure = manager.store, Erasure(person)
    if person.students:
        yield from store.erasures.rewrite_at_tables(code, PERSONAL_EVENTS, erasure.without)
    yield from store.erasures.delete_receipts(code, keep_bare=True)
    yield from store.erasures.delete_caches(code)
    rewriting = store.erasures.rewriting_off_tables(code, PERSONAL_EVENTS, erasure.without)
    # Both have to be up to date at one moment, since the class may be opened between any two pieces.
    while rewriting.read_some() or not (code in manager.running or manager.stored.catch_up(code)):
        yield
    if store.has_class(code):
        _say_farewell(manager, code, erasure)
        rewriting.write()
        manager.stored.forget(code)


def _say_farewell(manager: ClassManager, code: str, erasure: Erasure) -> None:
    store, running = manager.store, manager.running.get(code)
    room = running.room if running else manager.stored.take(code)
    for key, student in room.credentials.students.items():
        if student in erasure.students:
            store.erasures.delete_receipts_of(key, code)
    room.log_events(erasure.farewell(room))
    if running:
        running.must_reload = True
        running.save()
    else:
        store.append(code, room.take_unsaved())
