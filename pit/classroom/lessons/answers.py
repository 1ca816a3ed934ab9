"""Students' answers: taking them, and handing them on to the exports."""

from collections import Counter
from typing import Any

from pit.classroom.events import Outcome
from pit.classroom.lessons import events
from pit.classroom.names import tidy
from pit.classroom.room import Classroom
from pit.classroom.students import Student
from pit.core.commands import Refusal

LONGEST_ANSWER = 280
WORDS_LEFT_OUT = "[Written answers are left out of an anonymous export]"


def answer(room: Classroom, student: Student, index: int, typed: str) -> Outcome:
    lesson, text = room.lessons.at_question(index), tidy(typed)
    if not lesson.takes_answers:
        raise Refusal("question_closed", "This question is closed.")
    if lesson.step.choices and text not in lesson.step.choices:
        raise Refusal("no_such_choice", "That is not one of the choices.")
    if not text:
        raise Refusal("answer_missing", "Type an answer first.")
    if len(text) > LONGEST_ANSWER:
        raise Refusal("answer_too_long", f"An answer can have {LONGEST_ANSWER} characters at most.")
    if student.id not in lesson.progress.answered:
        yield events.Answered(student.id)
    if lesson.progress.answers.get(student.id) != text:
        yield events.AnswerGiven(student.id, text)


def question_records(room: Classroom, *, anonymous: bool) -> list[dict[str, Any]]:
    """Each question that got an answer.

    `anonymous` gives aliases, and none of the words that students wrote, since any of them could be a name.
    """
    records = []
    for lesson in (*room.lessons.begun, *room.lessons.quick_questions):
        for index, step, progress in lesson.questions():
            votes = Counter(progress.answers.values())
            answers = [
                {
                    "student": student,
                    "name": room.students[student].alias if anonymous else room.students[student].name,
                    "answer": WORDS_LEFT_OUT if anonymous and not step.choices else text,
                }
                for student, text in sorted(progress.answers.items())
            ]
            record = {
                "lesson": lesson.plan.title,
                "step": index + 1,
                "kind": step.kind,
                "question": step.title,
                "tallies": {choice: votes[choice] for choice in step.choices},
                "right_answer": step.answer or None,
                "answers": answers,
            }
            records += [record] if answers else []
    return records
