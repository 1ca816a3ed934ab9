"""A lesson in progress: its plan, the class's place in it, and the answers to its questions.

For grades, `room.lessons.questions_answered()` counts each student's answers, and
`room.lessons.questions_asked()` is the most that anyone could have given.
"""
