"""What the instructor can ask of the server, beyond what a classroom can decide."""

from pit.core.commands import commands_in
from pit.live.commands import classes, course_people, courses, lessons, network, rules

SERVER_COMMANDS = commands_in(classes, courses, course_people, network, rules, lessons)
