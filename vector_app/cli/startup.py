import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing() -> Iterator[None]:
    """What imports make lasts as long as the process, so looking for garbage in it, then or at exit, only costs time.

    A fork also keeps sharing the memory that the collector leaves alone.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
