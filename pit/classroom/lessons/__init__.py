"""A lesson in progress: its plan, the class's place in it, and the answers to its questions.

For grades, `room.lessons.questions_answered()` has the questions that each student answered, and
`room.lessons.questions_asked()` is the most that anyone could have.
"""
