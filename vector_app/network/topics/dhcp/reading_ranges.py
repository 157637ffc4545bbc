"""Reads the addresses that are kept out of the pools, and those that are leased."""

from ipaddress import IPv4Address

from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.dhcp.reading_pools import NamedPool, is_of_nat, pool_scopes, words

RANGE_MARKS = ("-", "to", "through", "thru")
VALUES = (Kind.NUMBER, Kind.OCTET, Kind.ADDRESS)
LAST_OCTET = 254
Exclusion = tuple[str, object, list[Token]]


def read_exclusions(sentence: Sentence, pools: list[NamedPool]) -> None:
    for cue in sentence.find_all(*words("excluding")):
        clause = sentence.clause_of(cue[0])
        if not clause.has("exclude") and (is_of_nat(sentence, cue[0]) or sentence.has(*words("filtering"))):
            continue
        if not _read_run(sentence, cue, _run(sentence, cue[-1], 1), pools):
            _read_run(sentence, cue, _run(sentence, cue[0], -1), pools)


def _run(sentence: Sentence, cue: Token, step: int) -> Stretch:
    """The tokens on one side of the cue that can be part of a list of exclusions."""
    last = cue
    while token := sentence.after(last, step):
        is_value = token.kind in (Kind.NUMBER, Kind.OCTET, Kind.VLAN, Kind.LAN) or isinstance(token.value, IPv4Address)
        is_value = is_value or (token.kind is Kind.PREFIX and sentence.word_before(token) in ("of", "in"))
        is_owner = step > 0 and token.word in words("owners") and not sentence.between(cue, last).of(*VALUES)
        if not (is_value or is_owner or token.word in words("in_exclusions")):
            break
        last = token
    while last is not cue and last.word in ("and", ",", "the", "for", "on", "to", "is", "are"):
        last = sentence.after(last, -step) or cue
    return sentence.between(cue, last)


def _read_run(sentence: Sentence, cue: list[Token], run: Stretch, pools: list[NamedPool]) -> bool:
    found = _exclusions_in(run, is_ios=sentence.between(cue[0], cue[-1]).has("excluded-address"))
    plain = [token for token in run.tokens if token.kind in (Kind.WORD, Kind.GROUP) and not token.used]
    cues = [each for one in sentence.passage.sentences for each in one.find_all("exclude", "reserve")]
    for key, value, tokens in found:
        clause = sentence.clause_of(tokens[0])
        said = [*cue, *tokens, *(token for token in plain if token in clause)]
        is_alone = len(cues) <= 1 and len(found) == 1
        scopes = (
            [Scope()] if key == "dhcp.excluded" else pool_scopes(sentence, tokens[0], key, pools, is_alone=is_alone)
        )
        for scope in scopes:
            sentence.state(key, value, [*said, *(clause.of(Kind.VLAN, Kind.LAN) if scope.rank else ())], scope)
    if found:
        _use_purpose(sentence, max(run.tokens[-1], cue[-1], key=lambda token: token.index))
    return bool(found)


def _exclusions_in(run: Stretch, *, is_ios: bool) -> list[Exclusion]:
    found: list[Exclusion] = []
    taken: set[Token] = set()
    for token in run.of(*VALUES):
        if token in taken:
            continue
        lead, marks = run.word_before(token), RANGE_MARKS
        following = run.next_past(token, (*marks, "up", "and") if lead == "between" else (*marks, "up"))
        is_range = run.word_after(token) in (*marks, "up") or lead == "between" or is_ios
        is_range = is_range and following is not None and following.kind in (token.kind, Kind.OCTET, Kind.NUMBER)
        high = following if following and is_range else token
        taken.add(high)
        if token.kind is Kind.NUMBER and lead in ("first", "bottom", "lowest"):
            found.append(("dhcp.exclude_first", token.value, [token]))
        elif token.kind is Kind.NUMBER and lead in ("last", "top", "highest"):
            found.append(("dhcp.exclude_last", token.value, [token]))
        elif token.kind is not Kind.NUMBER and (span := _open_span(run, token)):
            found.append(_by_octets(token, *span))
        elif token.kind is Kind.ADDRESS:
            found.append(("dhcp.excluded", _range(token, high), [token, high]))
        elif token.kind is Kind.OCTET or high is not token:
            found.append(("dhcp.excluded_hosts", {"first": token.value, "last": high.value}, [token, high]))
    return found


def _open_span(run: Stretch, token: Token) -> tuple[int, int] | None:
    """The last octets of `below .50`, `up to .50` and `above .200`."""
    lead, octet = run.word_before(token), _octet(token)
    if lead in ("below", "under"):
        return 1, octet - 1
    if lead == "above":
        return octet + 1, LAST_OCTET
    return (1, octet) if (run.word_before(token, 2), lead) == ("up", "to") else None


def _octet(token: Token) -> int:
    return int(token.ip) & 0xFF


def _by_octets(token: Token, first: int, last: int) -> Exclusion:
    if token.kind is Kind.OCTET:
        return "dhcp.excluded_hosts", {"first": first, "last": last}, [token]
    start = str(token.ip).rpartition(".")[0]
    return "dhcp.excluded", {"low": f"{start}.{first}", "high": f"{start}.{last}"}, [token]


def _use_purpose(sentence: Sentence, last: Token) -> None:
    """`... for static devices` asks for nothing more."""
    purpose: list[Token] = []
    while (token := sentence.after([last, *purpose][-1])) and token.word in words("kept_for"):
        purpose.append(token)
    if purpose and purpose[0].word in ("for", "as") and sentence.word_after(purpose[-1]) in ("", ".", ",", ";", ")"):
        sentence.use(purpose)


def read_leased_ranges(sentence: Sentence) -> None:
    """`hand out 10.1.1.100 to 10.1.1.200`, `leases start at .50`. Exclusions have been read by now."""
    cue = sentence.find(*words("leasing"))
    if not cue or sentence.has("nat", "pat", "public", "helper", "relay", "route", "acl"):
        return
    for low in sentence.of(Kind.ADDRESS, Kind.OCTET):
        clause, high = sentence.clause_of(low), sentence.after(low, 2)
        if low.used or clause.has("not", "never", "no", "ping") or is_of_nat(sentence, low):
            continue
        is_between = (sentence.word_before(low), sentence.word_after(low)) == ("between", "and")
        is_range = sentence.word_after(low) in RANGE_MARKS or is_between
        start = clause.part(0, low.index).find(*words("starting"))
        if is_range and high and not high.used and high.kind in (Kind.ADDRESS, Kind.OCTET, Kind.NUMBER):
            matches = clause.find_all("range", "between", "only", "lease", "hand out", "give out", "offer")
            said = [*(token for match in matches for token in match if not token.used), low, high]
            if low.kind is Kind.ADDRESS:
                sentence.state("dhcp.leased_range", _range(low, high), said)
                continue
            for first, last in ((1, low.value - 1), (_octet(high) + 1, LAST_OCTET)):
                if first <= last:
                    sentence.state("dhcp.excluded_hosts", {"first": first, "last": last}, said)
        elif start and _octet(low) > 1:
            key, value, tokens = _by_octets(low, 1, _octet(low) - 1)
            sentence.state(key, value, [*start, *tokens, *clause.find("lease", "hand out")])


def _range(low: Token, high: Token) -> dict[str, object]:
    """Its end may be given by the last octet alone."""
    end = high.ip if high.kind is Kind.ADDRESS else f"{str(low.ip).rpartition('.')[0]}.{high.value}"
    return {"low": low.ip, "high": end}
