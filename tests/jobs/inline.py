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


class Held:
    """Its jobs wait until the test lets them go."""

    def __init__(self):
        self.waiting = []

    def submit(self, work, *arguments):
        self.waiting.append((Future(), work, arguments))
        return self.waiting[-1][0]

    def finish(self, error=None):
        future, work, arguments = self.waiting.pop(0)
        if error:
            future.set_exception(error)
        else:
            future.set_result(work(*arguments))


def settle(debriefs):
    for _ in range(ENOUGH_TURNS):
        debriefs.tend()
