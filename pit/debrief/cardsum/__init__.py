"""Card sum's part of the debrief."""

from pit.debrief.analyst import Analyst
from pit.debrief.cardsum.analysis import LUCK, PARTS, analyse
from pit.debrief.wording import count

ANALYST = Analyst(
    parts=PARTS,
    luck=LUCK,
    analyse=analyse,
    goods=lambda trade: count(trade["lots"], "lot"),
)
