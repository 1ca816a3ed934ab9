"""The running class: one writer that takes commands, commits what they bring about, and then tells.

An order goes one way: `writer` queues it, `desk` hands it to the classroom, `host` saves the events,
`screens` says which views they touch, and `publisher` sends those as `patches`. Beside that path are:

- who may connect, and when: `connections`, `door`, `limits`, `network`, `clock`
- the instructor's `commands` to the server
- what the instructor keeps: `lesson_shelf`, `saved_rules`, `rules_preview`
- solo practice: `practice`, `practice_hand`
"""
