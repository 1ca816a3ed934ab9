"""Slow work, which the server leaves to its `children` so that it never delays an order.

| In the server | In a child |
| --- | --- |
| `debriefs` | `worker` and `analysing` |
| `replays` | `filming` |
| `grading` and `grades_report` | The roster's readers, and the count of each student's hands |
"""
