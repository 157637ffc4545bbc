"""Reads what a lease carries: the gateway, the DNS servers, the domain, and how long it lasts."""

import re
from collections.abc import Callable, Iterator
from ipaddress import IPv4Address

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.topics.dhcp.reading_pools import NamedPool, pool_scopes, words

DAY, HOUR = 24 * 60, 60
DOMAIN = re.compile(r"[A-Za-z0-9-]+(\.[A-Za-z][A-Za-z0-9-]*)+")
Option = tuple[object, list[Token]]
"""A value, and the tokens that say it. The first is its cue."""


def read_options(passage: Passage, pools: list[NamedPool]) -> None:
    readers: dict[str, Callable[[Sentence], Iterator[Option]]] = {
        "dhcp.dns": _dns_servers,
        "dhcp.default_router": _default_routers,
        "dhcp.domain": _domains,
        "dhcp.lease": _lease_times,
    }
    for key, reader in readers.items():
        found = []
        for sentence in passage.sentences:
            for value, tokens in reader(sentence):
                found.append((sentence, value, sentence.use(tokens)))
        for sentence, value, tokens in found:
            clause = sentence.clause_of(tokens[0])
            verbs = [token for match in clause.find_all(*words("giving")) for token in match if not token.used]
            for scope in pool_scopes(sentence, tokens[0], key, pools, is_alone=len(found) == 1):
                places = clause.of(Kind.VLAN, Kind.LAN) if scope.rank else []
                sentence.state(key, value, [*tokens, *verbs, *places], scope)


def _addresses(sentence: Sentence, cue: list[Token]) -> list[Token]:
    """Those that follow the cue, or that lead up to it as in `9.9.9.9 as the DNS server`."""
    before = sentence.next_past(cue[0], words("after_value"), -1)
    if before and _is_free_address(before) and sentence.between(before, cue[0]).has("as", "for", "is"):
        listed = [before]
        while (more := sentence.next_past(listed[0], (",", "and"), -1)) and _is_free_address(more):
            if sentence.word_before(more) in ("gateway", "router", "is", "to", "-"):
                break
            listed.insert(0, more)
        return listed
    after = sentence.next_past(cue[-1], words("before_value"))
    if not after or not _is_free_address(after):
        return []
    listed = sentence.list_from(after)
    return [each for each in listed if each is after or sentence.word_after(each) not in ("as", "is", "to", "-")]


def _is_free_address(token: Token) -> bool:
    return isinstance(token.value, IPv4Address) and not token.used


def _dns_servers(sentence: Sentence) -> Iterator[Option]:
    for cue in [] if sentence.has("permit", "deny", "block", "acl") else sentence.find_all(*words("dns")):
        if not cue[0].used and (addresses := _addresses(sentence, cue)):
            yield [each.value for each in addresses], [*cue, *addresses]


def _default_routers(sentence: Sentence) -> Iterator[Option]:
    """A gateway is a pool's only in a sentence about the pool, and in a clause about no host."""
    for cue in sentence.find_all(*words("default_router")):
        about = sentence.part(0, cue[0].index).find_all("pool", "scope", "hand out", "give out", "lease")
        since = sentence.part(about[-1][0].index, cue[0].index) if about else None
        is_of_pool = since is not None and not since.of(Kind.DEVICE, Kind.PORT, used=True)
        if not cue[0].used and (is_of_pool or cue[-1].word == "router") and (addresses := _addresses(sentence, cue)):
            address = addresses[0] if addresses[0].index > cue[0].index else addresses[-1]
            yield address.value, [*cue, address]


def _domains(sentence: Sentence) -> Iterator[Option]:
    """Beside SSH or the device's basics, only in a sentence about leases."""
    is_shared = not sentence.passage.topics.isdisjoint(("ssh", "device-basics"))
    for cue in sentence.find_all(*words("domain")):
        name = sentence.next_past(cue[-1], words("before_value"))
        if not (name and DOMAIN.fullmatch(name.literal)):
            name = sentence.next_past(cue[0], words("after_value"), -1)
        subjects = sentence.part(0, cue[0].index).find_all("ssh", "dhcp", "pool", "lease", "client", "hand out", "dns")
        is_own = not is_shared or (subjects and subjects[-1][0].word != "ssh")
        if is_own and name and not (name.used or cue[0].used) and DOMAIN.fullmatch(name.literal):
            yield name.literal, [*cue, *sentence.literal_of(name)]


def _lease_times(sentence: Sentence) -> Iterator[Option]:
    """`a lease of 2 days, 12 hours`, `8-hour leases`, or `lease 2 12 30` as IOS has it."""
    for [cue] in sentence.find_all("lease"):
        parts = _durations(sentence, sentence.next_past(cue, words("before_duration")))
        before = sentence.next_past(cue, ("dhcp", "long"), -1)
        if not parts and before and before.kind is Kind.DURATION and not before.used:
            parts = [before]
        minutes = sum(part.value for part in parts) // 60
        for step, unit in enumerate(() if parts or cue.word != "lease" else (DAY, HOUR, 1), start=1):
            number = sentence.after(cue, step)
            if not number or number.kind is not Kind.NUMBER or sentence.word_after(number) == "addresses":
                break
            parts.append(number)
            minutes += number.value * unit
        if not parts and (own := sentence.clause_of(cue).of(Kind.DURATION)) and cue.index < own[0].index:
            is_of_lab = sentence.word_after(own[0]) in ("lab", "class", "session", "exercise")
            parts = [] if is_of_lab else _durations(sentence, own[0])
            minutes = sum(part.value for part in parts) // 60
        if parts:
            extras = [each for each in [sentence.after(cue)] if each and each.word in ("time", "duration")]
            said = [each for each in sentence.between(cue, parts[-1]).of(Kind.WORD) if each.text.islower()]
            yield minutes, [cue, *said, *parts, *extras]
            yield from _more_times(sentence, max(cue, parts[-1], key=lambda token: token.index))


def _durations(sentence: Sentence, token: Token | None) -> list[Token]:
    """After a comma, a time may be the lab's: `a lease of 8 hours, half an hour`."""
    parts: list[Token] = []
    while token and not token.used and token.kind is Kind.DURATION:
        if parts:
            is_hours = parts[-1].value >= DAY * 60 and token.value >= HOUR * 60 and token.text[0].isdigit()
            if token.value >= parts[-1].value or (sentence.word_before(token) == "," and not is_hours):
                break
        parts.append(token)
        token = sentence.next_past(token, (",", "and"))
    return parts


def _more_times(sentence: Sentence, last: Token) -> Iterator[Option]:
    """As in `RED has a 4 hour lease and BLUE 2 days`."""
    for clause in sentence.clauses:
        times = clause.of(Kind.DURATION)
        is_placed = clause.of(Kind.VLAN, Kind.LAN, used=True) or clause.has("pool")
        if clause.tokens[0].index > last.index and times and is_placed and not clause.has("lease"):
            yield times[0].value // 60, times[:1]
