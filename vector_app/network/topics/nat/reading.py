"""Reads what a request says of translation: mappings, the pool, the list, and the sides."""

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token, reads
from vector_app.network.topics.nat.reading_dynamic import read_dynamic, read_list, read_lone_list
from vector_app.network.topics.nat.reading_ios import read_ios_lines, read_ios_lists
from vector_app.network.topics.nat.reading_places import read_border, read_facing, read_outside_host, read_sides
from vector_app.network.topics.nat.reading_static import is_private, read_static
from vector_app.network.topics.nat.settings import INTERFACE, NAT_TOPIC, POOL
from vector_app.network.topics.nat.wording import cues

STATIC, SHARED, PLAIN, OTHER = "static", "shared", "plain", "other"


@reads()
def translation(sentence: Sentence) -> None:
    """A list may be written before the sentence that gives it to NAT, so the first sentence reads them all."""
    passage = sentence.passage
    if sentence.previous is not None:
        return
    read_ios_lines(passage)
    if NAT_TOPIC not in passage.topics:
        return
    is_split = _has_pool_and_interface(passage)
    for each in passage.sentences:
        read_sides(each)
        read_facing(each)
        read_outside_host(each)
        for kind, stretch in _parts(each, is_split=is_split):
            if kind == STATIC or (kind == PLAIN and _is_one_to_one(stretch)):
                read_static(stretch)
                read_border(stretch)
            elif kind != OTHER:
                read_dynamic(each, stretch, kind if kind in (POOL, INTERFACE) else None)
    _read_static_kind(passage)
    read_lone_list(passage)
    read_ios_lists(passage)
    for each in passage.sentences:
        read_list(each)
        _use_test_from_outside(each)


def _use_test_from_outside(sentence: Sentence) -> None:
    """The lesson always tries a host's public address from outside."""
    published = [each.typed.outside for each in sentence.passage.stated("nat.static") if not each.typed.port]
    for [verb] in sentence.find_all("ping", "reach") if published else ():
        rest = sentence.clause_of(verb).part(verb.index)
        target = [each for each in rest.of(Kind.ADDRESS) if each.ip in published] or rest.find("public address")
        if target and not sentence.clause_of(verb).has("not", "never", "no"):
            sentence.use(sentence.between(verb, target[-1]).tokens)


def _read_static_kind(passage: Passage) -> None:
    for sentence in passage.sentences:
        for said in sentence.find_all("static + dynamic nat", "static and dynamic nat", "static / dynamic nat"):
            sentence.state("nat.has_static", True, said[:1])
        for said in sentence.find_all("static nat only", "only static nat", "just static nat"):
            if sentence.word_after(said[-1]) != "for":
                sentence.state("nat.has_overload", False, [each for each in said if each.word in ("only", "just")])


def _has_pool_and_interface(passage: Passage) -> bool:
    """Whether dynamic NAT and PAT are two rules, as they are not in "dynamic NAT with overload"."""
    has_dynamic = has_pat = False
    for sentence in passage.sentences:
        has_dynamic |= sentence.has("dynamic nat", "dynamic translation") and not sentence.has(
            "dynamic nat with overload"
        )
        for clause in sentence.clauses:
            cue = clause.find("pat", "nat overload")
            is_joined = cue and (clause.has("pool") or sentence.word_before(cue[0]) in ("with", "using", "("))
            has_pat |= bool(cue) and not is_joined
    return has_dynamic and has_pat


def _is_one_to_one(stretch: Stretch) -> bool:
    """As in "translate 192.168.1.10 to 203.0.113.5"."""
    hosts = [token for token in stretch.of(Kind.DEVICE, used=True) if stretch.passage.devices[token.value] == "host"]
    addresses = stretch.of(Kind.ADDRESS)
    is_pair = len(addresses) == 2 and addresses[0].ip.is_private and not stretch.of(Kind.PREFIX, Kind.PORT)
    return (
        stretch.has("translate", "nat")
        and not stretch.of(Kind.PREFIX)
        and (is_pair or (len(addresses) == len(hosts) == 1 and stretch.has("translate")))
    )


def _cues(sentence: Sentence, *, is_split: bool) -> list[tuple[Token, str]]:
    passage, found = sentence.passage, []
    is_nat = sentence.has(*cues("nat"), *cues("overload"), "public") or (
        sentence.heading and sentence.heading.has(*cues("nat"), "pat")
    )
    for match in sentence.find_all(*cues("static")):
        is_weak = match[0].word == "static" and len(match) == 1
        if not is_weak or (
            is_nat
            and sentence.word_after(match[0])
            not in ("route", "routes", "routing", "default", "ip", "address", "addresses")
        ):
            found.append((match[0], STATIC))
    for match in sentence.find_all(*cues("pool")):
        is_dhcp = sentence.clause_of(match[0]).has("dhcp", "lease") or ("dhcp" in passage.topics and not is_nat)
        is_dhcp = is_dhcp or (match[0].used and "dhcp" in passage.topics)
        found.append((match[0], OTHER if is_dhcp else POOL if is_split else SHARED))
    found += [(match[0], INTERFACE if is_split else SHARED) for match in sentence.find_all(*cues("overload"))]
    found += [(match[0], PLAIN) for match in sentence.find_all(*cues("nat"))]
    found += [(match[0], OTHER) for match in sentence.find_all(*cues("other_subjects"))]
    return sorted(found, key=lambda each: (each[0].index, each[1] == PLAIN))


def _parts(sentence: Sentence, *, is_split: bool) -> list[tuple[str, Stretch]]:
    """Each runs from the clause of its cue to the clause of the next cue of another kind."""
    starts: list[tuple[int, str]] = []
    last_cue = -1
    for token, kind in _cues(sentence, is_split=is_split):
        clause_start = sentence.clause_of(token).tokens[0].index
        is_aside = len(sentence.clause_of(token).tokens) <= 3 and kind == SHARED and last_cue >= 0
        shares_clause = clause_start <= last_cue or (is_aside and starts[-1][1] == PLAIN)
        last_cue = token.index
        if starts and starts[-1][1] == PLAIN and kind != OTHER and shares_clause:
            starts[-1] = (starts[-1][0], kind)
        elif not starts or (kind != starts[-1][1] and (kind != PLAIN or starts[-1][1] == OTHER)):
            is_opening = not starts and sentence.words[0] in ("on", "at")
            starts.append((0 if is_opening else token.index if shares_clause else clause_start, kind))
    if not starts and any(_is_arrow_outwards(sentence, each) for each in sentence.of(Kind.ADDRESS)):
        starts = [(0, STATIC)]
    if not starts and sentence.heading and sentence.heading.has(*cues("static")):
        starts = [(0, STATIC)]
    if starts and starts[0][1] == STATIC:
        starts[0] = (_subject_start(sentence, starts[0][0]), STATIC)
    ends = [*(start for start, _ in starts[1:]), len(sentence.tokens)]
    return [(kind, sentence.part(start, end)) for (start, kind), end in zip(starts, ends, strict=False)]


def _subject_start(sentence: Sentence, start: int) -> int:
    """Back past an address that stands aside, as in "the server MAIL, 10.8.0.25, appears as"."""
    before = sentence.part(0, start)
    hosts = [each for each in before.of(Kind.DEVICE, used=True) if sentence.passage.devices[each.value] == "host"]
    first = hosts[-1].index if hosts else next((each.index for each in before.of(Kind.ADDRESS)[-1:]), start)
    is_aside = all(each.kind in (Kind.ADDRESS, Kind.MARK) for each in sentence.part(first + 1, start).tokens)
    return first if is_aside else start


def _is_arrow_outwards(sentence: Sentence, address: Token) -> bool:
    """As in "10.1.1.5 -> 203.0.113.5"."""
    other = sentence.after(address, 2)
    if sentence.word_after(address) != "--" or other is None or other.kind is not Kind.ADDRESS:
        return False
    return bool(address.ip.version == other.ip.version == 4 and is_private(address.ip) and not is_private(other.ip))
