"""What `pit check` says of a lesson plan."""

from collections.abc import Iterator

from pit.classroom.lessons.plan import Plan
from pit.classroom.lessons.views import what_is_played


def plan_lines(plan: Plan) -> Iterator[str]:
    count = f"{len(plan.steps)} step{'s' * (len(plan.steps) > 1)}"
    yield f"{plan.title}: a lesson plan of {count} in {plan.minutes} minutes, ready to run."
    if spare := plan.minutes - plan.starts_at(len(plan.steps)):
        yield f"Its steps leave {spare} of those minutes spare."
    yield ""
    yield "Step  Minute  Kind       Title"
    for index, step in enumerate(plan.steps):
        detail = what_is_played(step) or " / ".join(step.choices) or ", ".join(step.topics)
        title = f"{step.title} ({detail})" if detail else step.title
        yield f"{index + 1:4}  {plan.starts_at(index):6}  {step.kind:9}  {title}"
