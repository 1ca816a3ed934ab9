"""Where Pit starts. Each job's process imports this again, so it imports nothing until it is run."""

import gc


def run() -> None:
    # Imports make little garbage, and looking for it takes a third of the time to start and stop.
    gc.disable()
    from pit.cli import main

    gc.freeze()
    gc.enable()
    main(prog_name="pit")


if __name__ == "__main__":
    run()
