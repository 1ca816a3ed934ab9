"""What `pit check` says of a lesson plan."""

from collections.abc import Iterator

from pit.classroom.lessons.plan import Plan
from pit.classroom.lessons.views import what_is_played
from pit.debrief.wording import count


def plan_lines(plan: Plan) -> Iterator[str]:
    steps, minutes = count(len(plan.steps), "step"), count(plan.minutes, "minute")
    yield f"{plan.title}: a lesson plan of {steps} in {minutes}, ready to run."
    if spare := plan.minutes - plan.starts_at(len(plan.steps)):
        yield f"Its steps leave {spare} of those minutes spare."
    yield ""
    yield "Step  Minute  Kind       Title"
    for index, step in enumerate(plan.steps):
        detail = what_is_played(step) or " / ".join(step.choices) or ", ".join(step.topics)
        title = f"{step.title} ({detail})" if detail else step.title
        yield f"{index + 1:4}  {plan.starts_at(index):6}  {step.kind:9}  {title}"
