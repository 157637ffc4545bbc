"""Which LANs are served, what is excluded from them, and how long a lease lasts."""

from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Stretch, Token, reads
from vector_app.network.blueprint.statements import Scope
from vector_app.network.lab.topology import DeviceKind

RANGE_MARKS = ("-", "to", "through", "thru")
DAY, HOUR = 24 * 60, 60


def _words(name: str) -> list[str]:
    words: list[str] = read_yaml(Path(__file__).with_name("reading.yaml"))[name]
    return words


def _scopes(clause: Clause, key: str) -> list[Scope]:
    """With no LAN of its own, a clause goes on about the last of several pools in its sentence."""
    own = clause.scopes(key)
    if own != [Scope()] or clause.has("each", "every", "all", "both"):
        return own
    clauses = clause.sentence.clauses
    pools = [each for each in clauses[: clauses.index(clause)] if each.has("pool")]
    if not pools or len([each for each in clauses if each.has("pool")]) < 2:
        return own
    prefixes = [Scope(lan=str(token.value)) for token in pools[-1].of(Kind.PREFIX, used=True)]
    return prefixes[:1] or pools[-1].scopes(key)


@reads("dhcp")
def pool_places(sentence: Sentence) -> None:
    """`pool STAFF for 10.1.1.0/24`. The prefix is left to be read as a subnet."""
    for [cue] in sentence.find_all("pool"):
        name = sentence.next_past(cue, ("named", "called", "name", "is", ":"))
        if not name or name.kind not in (Kind.WORD, Kind.QUOTED) or name.literal.islower() or sentence.has("nat"):
            continue
        said = sentence.literal_of(name)
        place = sentence.next_past(
            said[-1], ("for", "on", "serves", "serving", "with", "network", "subnet", "the", ":", ",", "(")
        )
        if place and isinstance(place.value, IPv4Network):
            sentence.state("dhcp.pool", name.literal, [cue, *said], lan=str(place.value))


@reads("dhcp")
def servers(sentence: Sentence) -> None:
    """`DHCP on R1`. With a port after it, the router is a client."""
    for cue in sentence.find_all("dhcp on", "dhcpv4 on", "dhcp pool on", "dhcp service on"):
        device = sentence.after(cue[-1])
        if (
            not device
            or device.kind is not Kind.DEVICE
            or sentence.word_before(cue[0]) in ("by", "via", "from", "through")
        ):
            continue
        devices = sentence.list_from(device)
        following = sentence.after(devices[-1])
        is_hosts = any(sentence.passage.devices.get(each.value) is DeviceKind.HOST for each in devices)
        if not (is_hosts or (following and following.kind is Kind.PORT) or sentence.has("dhcp server")):
            for each in devices:
                sentence.state("dhcp.server", True, [cue[-1], each], device=each.value)


@reads("dhcp")
def served_lans(sentence: Sentence) -> None:
    """`DHCP for VLANs 10 and 20`, `the DHCP server for the /24 LANs behind R1 and R3`."""
    for cue in sentence.find_all(*_words("serving")):
        token = sentence.next_past(cue[-1], _words("before_lans"))
        if token and token.kind is Kind.DEVICE and sentence.word_after(token) == "for":
            token = sentence.next_past(token, _words("before_lans"))
        if token and token.kind is Kind.MASK:
            token = sentence.next_past(token, _words("before_lans"))
        while token and token.kind in (Kind.VLAN, Kind.LAN):
            where = {"vlan" if token.kind is Kind.VLAN else "lan": token.value}
            sentence.state("dhcp.serve", True, [token], **where)
            token = sentence.next_past(token, ("and", ",", "&", "vlan", "lan", "the"))


@reads("dhcp")
def exclusions(sentence: Sentence) -> None:
    for cue in sentence.find_all(*_words("excluding")):
        after = _run(sentence, cue[-1], 1)
        if not _read_exclusions(sentence, cue, after):
            _read_exclusions(sentence, cue, _run(sentence, cue[0], -1))


def _run(sentence: Sentence, cue: Token, step: int) -> Stretch:
    """The tokens on one side of the cue that can be part of a list of exclusions."""
    last = cue
    while token := sentence.after(last, step):
        is_value = token.kind in (Kind.NUMBER, Kind.OCTET, Kind.VLAN, Kind.LAN) or isinstance(token.value, IPv4Address)
        if not (is_value or token.word in _words("in_exclusions")):
            break
        last = token
    while last is not cue and last.word in ("and", ",", "the", "for", "on", "to", "is", "are"):
        last = sentence.after(last, -step) or cue
    return sentence.between(cue, last)


def _read_exclusions(sentence: Sentence, cue: list[Token], run: Stretch) -> bool:
    found: list[tuple[str, object, list[Token]]] = []
    taken: set[Token] = set()
    for token in (each for each in run.tokens if not each.used):
        following = run.next_past(token, RANGE_MARKS)
        is_range = run.word_after(token) in RANGE_MARKS or (
            run.word_before(token) in ("address", "between") and run.has("excluded-address")
        )
        high = (
            following if following and is_range and following.kind in (token.kind, Kind.OCTET, Kind.NUMBER) else token
        )
        if token in taken:
            continue
        if token.kind is Kind.NUMBER and run.word_before(token) in ("first", "bottom", "last", "top"):
            key = "dhcp.exclude_first" if run.word_before(token) in ("first", "bottom") else "dhcp.exclude_last"
            found.append((key, token.value, [token]))
        elif token.kind is Kind.ADDRESS:
            found.append(("dhcp.excluded", _range(token, high), [token, high]))
        elif token.kind is Kind.OCTET or (token.kind is Kind.NUMBER and high is not token):
            found.append(("dhcp.excluded_hosts", {"first": token.value, "last": high.value}, [token, high]))
        taken.add(high)
    plain = [token for token in run.tokens if token.kind in (Kind.WORD, Kind.GROUP) and not token.used]
    for key, value, tokens in found:
        clause = sentence.clause_of(tokens[0])
        said = [*cue, *tokens, *(token for token in plain if token in clause)]
        for scope in [Scope()] if key == "dhcp.excluded" else _scopes(clause, key):
            sentence.state(key, value, [*said, *(clause.of(Kind.VLAN, Kind.LAN) if scope.rank else ())], scope)
    if found and run.tokens[0] in cue:
        _use_purpose(sentence, run.tokens[-1])
    return bool(found)


def _use_purpose(sentence: Sentence, last: Token) -> None:
    """`... for static devices` asks for nothing more."""
    purpose: list[Token] = []
    while (token := sentence.after([last, *purpose][-1])) and token.word in _words("kept_for"):
        purpose.append(token)
    if purpose and purpose[0].word in ("for", "as") and sentence.word_after(purpose[-1]) in ("", ".", ",", ";", ")"):
        sentence.use(purpose)


@reads("dhcp")
def leased_ranges(sentence: Sentence) -> None:
    """`hand out 10.1.1.100 to 10.1.1.200`. Exclusions have been read by now."""
    cue = sentence.find(*_words("leasing"))
    if not cue or sentence.has("nat", "pat", "public", "helper", "relay", "route", "acl", "ping"):
        return
    for low in sentence.of(Kind.ADDRESS):
        high = sentence.after(low, 2)
        is_range = sentence.word_after(low) in RANGE_MARKS or (sentence.word_before(low), sentence.word_after(low)) == (
            "between",
            "and",
        )
        if is_range and high and not high.used and high.kind in (Kind.ADDRESS, Kind.OCTET, Kind.NUMBER):
            named = [token for token in sentence.find("range", "between") if not token.used]
            sentence.state("dhcp.leased_range", _range(low, high), [*named, low, high])


def _is_part_of_lease(sentence: Sentence, part: Token, before: Token) -> bool:
    """After a comma, the time may be the lab's: `a lease of 8 hours, half an hour`."""
    return sentence.word_before(part) != "," or (
        before.value >= DAY * 60 and "hour" in part.word and part.text[0].isdigit()
    )


def _range(low: Token, high: Token) -> dict[str, object]:
    """Its end may be given by the last octet alone."""
    end = high.ip if high.kind is Kind.ADDRESS else f"{str(low.ip).rpartition('.')[0]}.{high.value}"
    return {"low": low.ip, "high": end}


@reads("dhcp")
def lease_time(sentence: Sentence) -> None:
    """`a lease of 2 days, 12 hours`, `8-hour leases`, or `lease 2 12 30` as IOS has it."""
    for [cue] in sentence.find_all("lease"):
        parts: list[Token] = []
        token = sentence.next_past(cue, _words("before_duration"))
        while token and not token.used and token.kind is Kind.DURATION:
            parts.append(token)
            token = sentence.next_past(token, (",", "and"))
            is_smaller = token and token.kind is Kind.DURATION and token.value < parts[-1].value
            token = token if token and is_smaller and _is_part_of_lease(sentence, token, parts[-1]) else None
        before = sentence.before(cue)
        if not parts and before and before.kind is Kind.DURATION and not before.used:
            parts = [before]
        minutes = sum(part.value for part in parts) // 60
        for step, unit in enumerate(() if parts or cue.word != "lease" else (DAY, HOUR, 1), start=1):
            number = sentence.after(cue, step)
            if not number or number.kind is not Kind.NUMBER or sentence.word_after(number) == "addresses":
                break
            parts.append(number)
            minutes += number.value * unit
        if parts:
            extras = [each for each in [sentence.after(cue)] if each and each.word in ("time", "duration")]
            for scope in _scopes(sentence.clause_of(cue), "dhcp.lease"):
                sentence.state(
                    "dhcp.lease", minutes, [*sentence.between(cue, parts[-1]).tokens, *parts, *extras], scope
                )
