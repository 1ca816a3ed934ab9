"""A course's pages for students and the projector: one's own results, and the season.

The season is open to whoever has the course's code. Results take one's own browser, or a private code.
"""

import json
from typing import Any

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pit.classroom.names import read_code
from pit.course.state import Profile
from pit.jobs.cache import AnalysisCache
from pit.jobs.terms import TermViews
from pit.live.course_visits import CourseVisits
from pit.live.server_views import course_view
from pit.store.sign_ins import key_of, new_token
from pit.web.context import (
    PLAYER_COOKIE,
    cookie_options,
    current_jobs,
    current_limits,
    current_manager,
    current_visitor,
    player_key,
    stored_course,
)

course = Blueprint("course", __name__, url_prefix="/course")

NOT_YET = {"retry_ms": 1000}, 202


@course.get("/<code>")
def results_page(code: str) -> ResponseReturnValue:
    return _page(stored_course(code))


@course.post("/<code>")
def use_private_code(code: str) -> ResponseReturnValue:
    manager, code = current_manager(), stored_course(code)
    current_limits().guess_private_code(current_visitor().address)
    visits = CourseVisits(manager.store, code, manager.rng)
    if not (profile := visits.with_code(request.form.get("code", ""))):
        return _page(code, wrong_code=True), 422
    token = request.cookies.get(PLAYER_COOKIE) or new_token()
    with manager.store.transaction():
        visits.adopt(key_of(token), profile)
    response = make_response(redirect(url_for(".results_page", code=code), 303))
    response.set_cookie(PLAYER_COOKIE, token, **cookie_options())
    return response


@course.get("/<code>/results.json")
def own_results(code: str) -> ResponseReturnValue:
    """202 means that it is being worked out. A visit's `recap` is null until its class has been analysed."""
    if not (profile := _own_profile(code := stored_course(code))):
        return {"message": "This browser has not been to any of this course's classes."}, 403
    if not (views := current_jobs().terms.views(code, profile.id)):
        return NOT_YET
    own = json.loads(views.by_profile.get(profile.id, '{"visits": [], "standing": null}'))
    return {
        "course": course_view(current_manager().services, code),
        "name": profile.name or profile.alias,
        "private_code": profile.code,
        "season": views.season,
        "standing": own["standing"],
        "classes": _own_classes(views, own["visits"]),
    }


@course.get("/<code>/season")
def season_page(code: str) -> ResponseReturnValue:
    return render_template(
        "season.html", code=stored_course(code), back=read_code(request.args.get("from", ""))
    )


@course.get("/<code>/season.json")
def season(code: str) -> ResponseReturnValue:
    views = current_jobs().terms.views(stored_course(code), current_visitor().address)
    return views.season if views else NOT_YET


def _page(code: str, *, wrong_code: bool = False) -> str:
    title = current_manager().store.courses.settings(code).title
    return render_template(
        "results.html", code=code, title=title, known=_own_profile(code), wrong_code=wrong_code
    )


def _own_profile(code: str) -> Profile | None:
    return current_manager().store.courses.profiles.proved_by(code, player_key())


def _own_classes(views: TermViews, visits: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Those that they came to, and those that they missed in the sections that they go to.

    A code lets its holder into a class, so only their own have one.
    """
    by_class: dict[str, list[dict[str, Any]]] = {each["class"]: [] for each in visits}
    for visit in visits:
        by_class[visit["class"]].append(visit | _recap(visit))
    attended = [each["sections"] for each in views.classes if each["code"] in by_class and each["sections"]]
    usual = set(max(attended, key=attended.count, default=()))
    return [
        each | {"code": each["code"] if own else None, "visits": own}
        for each in views.classes
        if (own := by_class.get(each["code"], []))
        or (each["kind"] == "graded" and (not each["sections"] or usual.intersection(each["sections"])))
    ]


def _recap(visit: dict[str, Any]) -> dict[str, Any]:
    code, debriefs = visit["class"], current_jobs().debriefs
    recap = AnalysisCache(current_manager().store, code).recap(visit["student"], visit["hands"])
    if not recap and not (failed := debriefs.has_failed(code)):
        debriefs.request(code, slides=False)
    return {"recap": recap, "failed": not recap and failed}
