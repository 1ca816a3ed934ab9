"""What the instructor can ask of the server, beyond what a classroom can decide."""

from pit.live.commands.classes import CLASS_COMMANDS
from pit.live.commands.command import ServerCommand
from pit.live.commands.course_people import COURSE_PEOPLE_COMMANDS
from pit.live.commands.courses import COURSE_COMMANDS
from pit.live.commands.lessons import LESSON_COMMANDS
from pit.live.commands.network import NETWORK_COMMANDS
from pit.live.commands.rules import RULES_COMMANDS

SERVER_COMMANDS: list[type[ServerCommand]] = [
    *CLASS_COMMANDS,
    *COURSE_COMMANDS,
    *COURSE_PEOPLE_COMMANDS,
    *NETWORK_COMMANDS,
    *RULES_COMMANDS,
    *LESSON_COMMANDS,
]
