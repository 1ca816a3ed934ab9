"""What `pit export` says beside a gradebook file."""

from collections.abc import Sequence

import click

from pit.analysis.hands import AnalysedHand, record_of
from pit.classroom.grades import grades_of
from pit.classroom.participation import participations_in
from pit.classroom.room import Classroom
from pit.files.exports.gradebook import GRADEBOOKS, warning_of_zeros


def warn_of_the_unwritten(
    room: Classroom, hands: Sequence[AnalysedHand], format_name: str, *, anonymous: bool
) -> None:
    """It goes to standard error, clear of the file."""
    if room.rehearsal or anonymous:
        cause = "A rehearsal earns no grades" if room.rehearsal else "--anonymous leaves out every identity"
        click.echo(f"{cause}, so nobody is in this file.", err=True)
        return
    participations = [each for hand in hands for each in participations_in(record_of(hand))]
    grades = grades_of(room, participations)
    book = GRADEBOOKS[format_name](grades, grades.rule.item)
    if warning := warning_of_zeros(grades):
        click.echo(f"Warning: {warning}", err=True)
    if book.unwritten:
        click.echo(f"Not in this file ({len(book.unwritten)}). See the console's Roster tab.", err=True)
    for player, who, score, reason in book.unwritten:
        click.echo(f"  {', '.join(filter(None, (player, who)))} (score {score:g}): {reason}", err=True)
    if book.match_by and book.rows:
        click.echo(f'When you import it, map students by "{book.match_by}".', err=True)
