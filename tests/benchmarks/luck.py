"""Fits and tests the priors for luck: `python -m tests.benchmarks.luck`. See docs/programming/methods.md."""

from functools import reduce

import click
import numpy as np

from pit.bots import cardsum
from pit.debrief.luck import Regression, samples_of
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.bots.released_figgie.counter import Counter as ReleasedCounter
from tests.debrief.simulated import COUNTERS, MIXED, in_classes, results_of, simulated

PRIOR_SEED, CHECK_SEED = 1, 904_117
PRIOR_BOTS = {"figgie": {"counter": ReleasedCounter}, "cardsum": cardsum.LEVELS}
HANDS_A_CLASS = 4
PIT = CardSumRules(market="book", table_size="class", private_hands=4, round_seconds=30)
BOOK = CardSumRules(market="book", round_seconds=30)


def uninformed(rules):
    return rules.model_copy(update={"informed_percent": 60})


def priors():
    """Each is fitted on the first release's `counter`. Card sum's take in uninformed seats too."""
    for run in [
        [(FiggieRules(), 5, 200)],
        [(FiggieRules(insider="colour"), 5, 100)],
        [(FiggieRules(insider="goal"), 5, 100)],
        [(FiggieRules(open_hands=True), 5, 80)],
        [(CardSumRules(), 3, 150), (CardSumRules(informed_percent=60), 5, 150)],
        [(BOOK, 3, 100), (uninformed(BOOK), 5, 100), (PIT, 20, 30), (uninformed(PIT), 20, 30)],
    ]:
        samples = [
            sample
            for rules, seats, hands in run
            for table in simulated(
                rules, ("counter",) * seats, hands, PRIOR_SEED, bots=PRIOR_BOTS[rules.game]
            )
            for sample in samples_of([table])
        ]
        sums = reduce(Regression.plus, samples, Regression.empty(samples[0].terms.shape[1]))
        weights, *_ = np.linalg.lstsq(sums.xx, sums.xy, rcond=1e-9)
        click.echo(f'{samples[0].hand.game} "{samples[0].kind}": {tuple((weights.round(2) + 0).tolist())}')


def check():
    for label, rules, lineup, tables, hands in [
        ("Figgie", FiggieRules(), COUNTERS, 1, 300),
        ("Figgie, steady", FiggieRules(), ("steady",) * 5, 1, 200),
        ("Figgie, mixed", FiggieRules(), MIXED, 1, 200),
        ("Figgie, matched in twos", FiggieRules(matched_deals=True), COUNTERS, 2, 60),
        ("Figgie, insider", FiggieRules(insider="goal"), COUNTERS, 1, 80),
        ("Figgie, open hands", FiggieRules(open_hands=True), COUNTERS, 1, 80),
        ("Figgie, 30 seconds", FiggieRules(trading_seconds=30), COUNTERS, 1, 200),
        (
            "Figgie, four seats and other suits",
            FiggieRules(suit_sizes=(14, 10, 9, 7), pot=400),
            COUNTERS[:4],
            1,
            80,
        ),
        ("Card sum", CardSumRules(), COUNTERS[:3], 1, 300),
        ("Card sum, steady", CardSumRules(), ("steady",) * 3, 1, 300),
        ("Card sum, mixed", CardSumRules(), MIXED, 1, 200),
        ("Card sum, matched in fours", CardSumRules(matched_deals=True), COUNTERS[:3], 4, 80),
        ("Card sum, uninformed", CardSumRules(informed_percent=60), COUNTERS, 1, 150),
        ("Card sum, one pit of 30", PIT, COUNTERS * 6, 1, 40),
    ]:
        found = results_of(in_classes(simulated(rules, lineup, hands, CHECK_SEED, tables), HANDS_A_CLASS))
        both = found.profit, found.without_luck
        click.echo(f"{label}, {hands * tables} table-hands: spread {found.spread:.2f} of profit's")
        click.echo("  correlation with the deal {:+.2f}, then {:+.2f}".format(*map(found.correlation, both)))
        if lineup == MIXED:
            needed = (found.hands_to_tell(each, "reader", "noise") for each in both)
            click.echo("  hands to tell reader from noise {:.1f}, then {:.1f}".format(*needed))


SECTIONS = {section.__name__: section for section in (priors, check)}


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
def main(sections):
    for name in sections or SECTIONS:
        SECTIONS[name]()


if __name__ == "__main__":
    main()
