"""The running classes: one writer that takes commands, commits what they bring about, and then tells.

An order goes one way. `writer` queues it in its class's `session`, `dispatcher` hands it to the classroom,
the session saves the events, `view_catalog` says which views they touch, and `publisher` puts patches in the
`outbox`. Beside that path are:

- which classes run: `manager`, `open_classes`, and what they share in `services`
- clocks, bots and views: `live_class`, and `live_classes` for the small classes within one, as in `practice`
- who may connect, and how fast: `connections`, `access_limits`, `limits`, `program_pace`
- long jobs, a little at a time: `housekeeper`, `erasing`, `stored_classes`
- what a large table's phones are sent: `crowds`
- the instructor's `commands` to the server
"""
