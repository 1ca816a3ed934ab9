"""The largest replays' sizes, and the processor time to make them: `python -m tests.benchmarks.replay`."""

import gzip
import json
import tempfile
import time
from pathlib import Path

from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from pit.jobs.replays import stored_replay
from tests.replay.busy import ONE_PIT, busy_class

# Rules, seats, and each seat's orders a second.
HANDS = {
    "One pit of 1,000": (ONE_PIT, 1000, 0.6),
    "One pit of 2,000, in nine rounds": (ONE_PIT.model_copy(update={"centre_cards": 8}), 2000, 0.1),
    "One pit of 1,000, too quiet to sum up": (ONE_PIT, 1000, 0.018),
    "An hour of Figgie": (FiggieRules(trading_seconds=3600), 5, 2),
    "Figgie, just too short to sum up": (FiggieRules(trading_seconds=720), 5, 2),
    "An hour on card sum's floor": (CardSumRules(table_size=8, hand_seconds=3600, floor_seconds=900), 8, 2),
}


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def main():
    for name, hand in HANDS.items():
        with tempfile.TemporaryDirectory() as folder:
            made, seconds = timed(stored_replay, Path(folder), busy_class(Path(folder), *hand), 1, 1)
        text, unzipping = timed(gzip.decompress, made.replay)
        steps = len((replay := json.loads(text))["steps"])
        print(
            f"{name}: {replay.get('summed_actions', steps):,} actions in {steps:,} steps, "
            f"made in {seconds:.1f} s. {len(made.replay) / 1000:.0f} kB to send, "
            f"and up to {max(map(len, made.stories), default=0) / 1000:.0f} kB for a player's trades. "
            f"Unzipped in {unzipping * 1000:.0f} ms to {len(text) / 1000:,.0f} kB."
        )


if __name__ == "__main__":
    main()
