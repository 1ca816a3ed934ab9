"""Pages, sign-in, sockets and the server.

`server` runs `sockets` and the Flask `app`, on eventlet or gevent, and tends the `garbage`. A request waits
in `turns`, passes the `guards`, and learns who is asking from `context`. Its route is in:

- `pages`, `debrief`, `replay`, `recap` or `course`, if it needs no sign-in
- `console`, or the module of one of the console's tabs, if it does
"""
