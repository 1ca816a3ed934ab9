"""Jobs done at once in the test's own process, where they can be watched and broken."""

from concurrent.futures import Future

ENOUGH_TURNS = 30


class Inline:
    """It stands in for a `Lane`."""

    jobs = releases = 0

    def submit(self, work, *arguments):
        self.jobs += 1
        future = Future()
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future

    def release_memory(self):
        self.releases += 1


def settle(debriefs):
    for _ in range(ENOUGH_TURNS):
        debriefs.tend()
