"""Executors that let a test see, or spoil, what is asked of them."""

from concurrent.futures import Executor, Future


class Watched(Executor):
    """Calls `on_task` with the number of each task that it has passed on."""

    def __init__(self, inner, on_task=None):
        self.inner, self.on_task, self.tasks = inner, on_task, 0

    def submit(self, *arguments):
        future = self.inner.submit(*arguments)
        self.tasks += 1
        if self.on_task:
            self.on_task(self.tasks)
        return future


class Stalled(Executor):
    def __init__(self, error=None):
        self.error, self.futures = error, []

    def submit(self, *_):
        self.futures.append(Future())
        if self.error:
            self.futures[-1].set_exception(self.error)
        return self.futures[-1]
