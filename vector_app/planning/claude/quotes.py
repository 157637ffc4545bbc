"""Holds a model's quotes to the message, and accounts for the words that none of them has."""

import re
from collections.abc import Collection, Iterable
from ipaddress import IPv4Address

from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.lab.mentions import Ip, addresses_in
from vector_app.planning.rules.vocabulary import words

_WORD = re.compile(r"\w+(?:['’]\w+)?")
_STRETCH = re.compile(r"(?:[^\n\0.;!?]|[.;!?](?=\w))+")
_LIST_NUMBER = re.compile(r"^[ \t]*(?:(?:step|part|task) )?\d{1,2}[.):](?=\s)", re.MULTILINE | re.IGNORECASE)
_ADDRESS_LIKE = re.compile(r"(?<![\w.])[0-9A-Fa-f][0-9A-Fa-f:.]{1,43}[0-9A-Fa-f:](?:/\d+)?")
_MASKS = {IPv4Address(mask) for length in range(33) for mask in (2**length - 1, 2**32 - 2**length)}


class Quotes:
    """`earlier` has what was quoted from other messages, which may be quoted again."""

    def __init__(self, message: str, earlier: Iterable[str] = ()) -> None:
        self._message, self._earlier = message, "\0".join(earlier)
        self._left = list(_LIST_NUMBER.sub(lambda found: "\0" * len(found[0]), message))
        self._taken: set[str] = set()

    def verbatim(self, quote: str) -> str:
        """As the user wrote it, whatever the model did to its case and spacing. Raises ValueError."""
        if quote.strip():
            pattern = re.compile(r"\s+".join(map(re.escape, quote.split())), re.IGNORECASE)
            if quote.strip() in self._message:
                return quote.strip()
            if found := pattern.search(self._message) or pattern.search(self._earlier):
                return found[0]
        raise ValueError(f"the quote {quote[:80]!r} is not in the message. Copy one unbroken stretch of it")

    def take(self, quote: str) -> None:
        """Wherever it stands as whole words, since people repeat themselves."""
        if quote and quote not in self._taken:
            self._taken.add(quote)
            places = list(re.finditer(rf"(?<!\w){re.escape(quote)}(?!\w)", self._message))
            for found in places or re.finditer(re.escape(quote), self._message):
                self._left[found.start() : found.end()] = "\0" * len(quote)

    def context(self, quote: str, names: Collection[str]) -> Requirement | None:
        """A model may call words idle only if they have no number, device or networking term."""
        if _is_technical(quote, names):
            return None
        self.take(quote)
        return Requirement(quote=quote, state=State.CONTEXT)

    def left_over(self, names: Collection[str]) -> list[Requirement]:
        rows = []
        for stretch in _STRETCH.findall("".join(self._left)):
            telling = [found for found in _WORD.finditer(stretch) if not _is_filler(found[0], names)]
            if telling:
                quote = stretch[telling[0].start() : telling[-1].end()]
                is_chatter = all(found[0].lower() in words("chatter") for found in telling)
                is_idle = is_chatter and not _is_technical(quote, names)
                rows.append(Requirement(quote=quote, state=State.CONTEXT if is_idle else State.NOT_READ))
        return list({row.quote: row for row in rows}.values())

    def addresses_unused(self, used: Collection[Ip]) -> list[str]:
        """Those inside a quote that nothing came of. Without this, one long quote could hide a whole table."""
        unused = []
        for found in _ADDRESS_LIKE.finditer(self._message):
            is_quoted = self._left[found.start()] == "\0"
            if is_quoted and any(ip not in used and ip not in _MASKS for ip, _ in addresses_in(found[0])):
                unused.append(found[0])
        return list(dict.fromkeys(unused))


def _is_filler(word: str, names: Collection[str]) -> bool:
    stem = re.split("['’]", word.lower())
    return word not in names and stem[-1] != "t" and (stem[0] in words("filler") or stem[0] == "s")


def _is_technical(text: str, names: Collection[str]) -> bool:
    """A word that is also chatter, as "hello" is, needs a number or another term beside it."""
    terms = words("terms") - words("chatter")
    return any(word in names or word.lower() in terms or re.search(r"\d", word) for word in _WORD.findall(text))
