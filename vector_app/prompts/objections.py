from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pydantic import ValidationError

TRIES = 3
MOST_SHOWN = 40


class Objections:
    """What is wrong with a model's answer. It gets few tries, so it hears of everything at once."""

    def __init__(self, found: Iterable[str] = ()) -> None:
        self._found = list(found)

    def add(self, found: Iterable[str]) -> None:
        self._found += found

    @contextmanager
    def about(self, place: str) -> Iterator[None]:
        """A ValueError ends the block, and is noted."""
        try:
            yield
        except ValueError as error:
            self._found.append(f"{place}: {reason(error)}")

    def raise_any(self) -> None:
        if self._found:
            raise self.error()

    def error(self) -> ValueError:
        return ValueError("\n".join(list(dict.fromkeys(self._found))[:MOST_SHOWN]))


def reason(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    return "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}".removeprefix(": ") for each in error.errors())
