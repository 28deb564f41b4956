"""Takes the place of the package `filelock` on the site, where it would add 400 kB.

A worker has its copy of the data folder to itself. The page settles writes that collide.
"""


class Timeout(TimeoutError):
    pass


class FileLock:
    def __init__(self, path: object) -> None:
        pass

    def acquire(self, timeout: float) -> None:
        pass

    def release(self) -> None:
        pass
