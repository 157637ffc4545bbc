"""Gives a lesson's lists, pools and route maps the names that the request stated."""

from collections.abc import Collection, Iterator, Sequence

from vector_app.network.topics.composer.wording import phrase


def with_stated(stated: Sequence[str], usual: Sequence[str], taken: Collection[str] = ()) -> list[str]:
    """A name for each usual one: those stated, in order, and then the usual, changed where they would clash."""
    names = list(dict.fromkeys(stated))[: len(usual)]
    for name in usual[len(names) :]:
        while name in names or name in taken:
            name = str(int(name) + 1) if name.isdigit() else f"{name}-2"
        names.append(name)
    return names


def unused(noun: str, stated: Sequence[object], used: Collection[object]) -> Iterator[str]:
    if spare := [each for each in dict.fromkeys(stated) if each not in used]:
        yield phrase("spare_labels", noun=noun, count=len(used), labels=spare)
