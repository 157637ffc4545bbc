"""What is in each area, its type and summary, and which routers are on its border."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Stretch, Token, reads
from vector_app.network.blueprint.statements import Scope
from vector_app.network.topics.igp.reading import links_in
from vector_app.network.topics.ospf.settings import AreaType, OspfSettings
from vector_app.network.topics.ospf.stated_areas import BACKBONE

TYPES = {
    AreaType.TOTALLY_NSSA: ("totally nssa", "totally stubby nssa", "totally not so stubby", "nssa no-summary"),
    AreaType.NSSA: ("nssa", "not so stubby"),
    AreaType.TOTALLY_STUBBY: ("totally stubby", "totally stub", "total stub", "stub no-summary"),
    AreaType.STUB: ("stub", "stubby"),
    AreaType.NORMAL: ("normal area", "standard area", "regular area", "is normal", "stays normal"),
}
NOT_AN_AREA = ("network", "networks", "router", "routers", "lan", "site", "flag", "mismatch")
BORDERS = ("abr", "abrs", "area border router")
SUMMARIES = (
    "summarise",
    "summarize",
    "summarised",
    "summarized",
    "summary",
    "summarisation",
    "summarization",
    "area range",
    "just 1 route",
    "single route",
    "single prefix",
    "as 1 route",
)
PLACES = (Kind.DEVICE, Kind.PORT, Kind.LAN, Kind.VLAN, Kind.PREFIX, Kind.GROUP)
JOINING = ("joins", "connects", "links", "bridges", "between", "borders", "straddles", "spans", "joining", "connecting")
LINKING_WORDS: tuple[str, ...] = (
    *JOINING,
    "form",
    "entirely",
    "wholly",
    "fully",
    "completely",
    "only",
    "part of",
    "member",
    "everything",
)
LINKING_WORDS += ("belong", "contain", "cover", "hold", "include", "consist", "lie", "sit", "inside", "internal")


@dataclass(frozen=True)
class Mention:
    """ "area 1", "areas 0, 1 and 2" or "the backbone"."""

    areas: list[int]
    tokens: list[Token]


def _area_number(token: Token | None) -> int | None:
    if token is None or token.used or token.kind not in (Kind.NUMBER, Kind.ADDRESS):
        return None
    return int(token.value) if isinstance(token.value, int | IPv4Address) else None


def _is_bare_area(sentence: Sentence, token: Token) -> bool:
    """The number of "R3 is inside 51", where area 51 has been named."""
    if token.kind is not Kind.NUMBER or token.used or sentence.word_before(token) not in ("in", "inside", "within"):
        return False
    return any(each.has(f"area {token.value}") for each in sentence.passage.sentences)


def _mentions(sentence: Sentence) -> list[Mention]:
    mentions: list[Mention] = []
    for token in sentence.tokens:
        first = sentence.next_past(token, ("id", "number")) if token.word in ("area", "areas") else None
        if first and _area_number(first) is not None and not token.used:
            numbers = sentence.list_from(first) if token.word == "areas" else [first]
            mention = Mention([_area_number(each) or 0 for each in numbers], [token, *numbers])
        elif _is_bare_area(sentence, token):
            mention = Mention([token.value], [token])
        elif token.word == "backbone" and not token.used and sentence.word_after(token) not in ("link", "links"):
            mention = Mention([0], [token])
        else:
            continue
        gap = sentence.between(mentions[-1].tokens[-1], token).words[1:-1] if mentions else None
        is_same = gap in ([], ["("], ["(", "the"], ["is", "the"]) and mentions[-1].areas == mention.areas
        has_own = sentence.word_after(mention.tokens[-1]) not in ("", ",", ".", ")", "and", "are")
        is_joined = gap in (["to"], ["with"], ["and"]) and sentence.word_before(mentions[-1].tokens[0]) in JOINING
        if is_same or is_joined or (gap in (["and"], ["and", "in"], ["/"]) and not has_own):
            last = mentions.pop()
            mention = Mention(list(dict.fromkeys([*last.areas, *mention.areas])), [*last.tokens, *mention.tokens])
        mentions.append(mention)
    return mentions


def _places(stretch: Stretch, subject: list[str]) -> list[tuple[str, Scope, list[Token]]]:
    """What the words put in an area: each with the key that says so."""
    has_ports = bool(stretch.of(Kind.PORT, used=True))
    places = [("ospf.area", *link) for link in ([] if has_ports else links_in(stretch, subject))]
    taken = [token for _, _, tokens in places for token in tokens]
    owners = stretch.of(Kind.DEVICE, used=True)
    for token in stretch.of(*PLACES, used=True):
        if token in taken:
            continue
        if token.kind is Kind.PORT:
            before = [owner for owner in owners if owner.index < token.index]
            is_named_after = stretch.word_after(token) in ("on", "of") or not before
            owner = [each for each in owners if each.index > token.index][:1] if is_named_after else before[-1:]
            for name in [each.value for each in owner] or subject:
                places += [
                    ("ospf.area", Scope(device=name, port=port), [token, *owner])
                    for port in token.value
                    if port[0] != "S"
                ]
        elif token.kind is Kind.VLAN:
            places.append(("ospf.area", Scope(vlan=token.value), [token]))
        elif token.kind is Kind.LAN:
            places.append(("ospf.area", Scope(lan=token.value), [token]))
        elif token.kind is Kind.PREFIX:
            places.append(("ospf.area", Scope(lan=str(token.value)), []))
        elif token.kind is Kind.DEVICE and not has_ports:
            places.append(("ospf.areas", Scope(device=token.value), [token]))
        elif token.kind is Kind.GROUP and not (owners or token.used or token.value in ("routers", "devices")):
            places.append(("ospf.areas", Scope(group=token.value), [token]))
    return places


def _the_only_link(clause: Clause) -> list[tuple[str, Scope, list[Token]]]:
    routers = [name for name, kind in clause.passage.devices.items() if kind == "router"]
    words = clause.find("link", "wan")
    if not words or len(routers) != 2 or "links" in clause.words:
        return []
    return [("ospf.area", Scope(device=routers[0], peer=routers[1]), words)]


def _only_names_places(clause: Clause) -> bool:
    """As the first part of "the R2-R3 link and R3's LAN are in area 1" does."""
    plain = ("and", "the", "both", "link", "links", "lan", "lans", "put", "place", "to")
    is_plain = all(token.kind in (*PLACES, Kind.MARK) or token.word in plain for token in clause.tokens)
    return is_plain and (clause.has("-", "to") or bool(clause.of(Kind.LAN, Kind.PORT, Kind.PREFIX, used=True)))


def _said_of(sentence: Sentence, mention: Mention, mentions: list[Mention]) -> Stretch:
    """The words before it in its clause if they name something, and otherwise those after it."""
    first, last = mention.tokens[0], mention.tokens[-1]
    start, end = sentence.clause_of(first).tokens[0].index, sentence.clause_of(last).tokens[-1].index + 1
    following = sentence.after(last)
    if following and following.word in (":", "(", "=", "-"):
        end = len(sentence.tokens)
        end = next((token.index for token in sentence.part(following.index).tokens if token.word in ");"), end)
    place = mentions.index(mention)
    if sentence.tokens[start].word == ")" and sentence.word_after(sentence.tokens[start]) not in (",", "and", ";"):
        opening = [token.index for token in sentence.part(0, start).tokens if token.word == "("]
        start = sentence.clause_of(sentence.tokens[max(opening[-1] - 1, 0)]).tokens[0].index if opening else start
    for clause in reversed(sentence.clauses[: sentence.clauses.index(sentence.clause_of(first))]):
        if sentence.tokens[start].word not in ("and", ",") or not _only_names_places(clause):
            break
        start = clause.tokens[0].index
    if place:
        start = max(start, mentions[place - 1].tokens[-1].index + 1)
    if place + 1 < len(mentions):
        end = min(end, mentions[place + 1].tokens[0].index)
    before = sentence.part(start, first.index)
    if len(before.tokens) < 3 and sentence.word_before(first) == "(" and first.index > 1:
        before = sentence.part(sentence.clause_of(sentence.tokens[first.index - 2]).tokens[0].index, first.index)
    return (
        before
        if before.of(*PLACES[:-1], used=True)
        else sentence.part(last.index + 1, end)
        if end > last.index + 1
        else before
    )


def _areas_meant(clause: Clause, tokens: list[Token], mentions: list[Mention]) -> Mention | None:
    """The nearest in the clause, or for a clause that goes on from another, the last before it."""
    own = [mention for mention in mentions if mention.tokens[0] in clause and mention.areas != [0]]
    if own:
        return min(own, key=lambda mention: abs(mention.tokens[-1].index - tokens[0].index))
    earlier = [mention for mention in mentions if mention.tokens[0].index < tokens[0].index and mention.areas != [0]]
    is_new = clause.has("area", "another") and not clause.has("it", "which", "that", "as", "is")
    return earlier[-1] if earlier and not is_new else None


def _read_types(sentence: Sentence, mentions: list[Mention]) -> None:
    unnumbered = []
    for kind, phrases in TYPES.items():
        for tokens in sentence.find_all(*phrases):
            if any(token.used for token in tokens) or sentence.word_after(tokens[-1]) in NOT_AN_AREA:
                continue
            clause, denial = sentence.clause_of(tokens[0]), sentence.negation(tokens)
            mention = _areas_meant(clause, tokens, mentions)
            if sentence.word_after(tokens[-1]) in ("area", "areas") and not (
                mention and mention.tokens[0].index == tokens[-1].index + 1
            ):
                tokens = [*tokens, sentence.tokens[tokens[-1].index + 1]]
            value = AreaType.NORMAL if denial else kind
            if not mention:
                unnumbered.append((value, sentence.use([*denial, *tokens])))
                continue
            named = mention.tokens if mention.tokens[0] in clause else []
            for area in filter(None, mention.areas):
                sentence.state("ospf_area.type", value, [*denial, *tokens, *named], item=str(area))
    unnumbered.sort(key=lambda each: each[1][0].index)
    for number, (value, tokens) in enumerate(unnumbered, start=1):
        sentence.state("ospf_area.type", value, tokens, item=str(number) if len(unnumbered) > 1 else None)


def _read_summary(clause: Clause, mentions: list[Mention]) -> bool:
    cue = clause.find(*SUMMARIES, *(["range"] if mentions else []))
    if not cue or cue[0].used or clause.has("auto", "automatic", "static", "bgp", "rip"):
        return False
    if not (mentions or "ospf-multi-area" in clause.passage.topics):
        return False
    mention, denial = _areas_meant(clause, cue, mentions), clause.negation(cue)
    tokens = [*denial, *cue, *clause.find("inter area"), *clause.find("route"), *clause.find("advertise")]
    if mention and mention.tokens[0] in clause:
        tokens += mention.tokens
    after = clause.sentence.part(cue[0].index).tokens
    ending = min(
        (each.tokens[0].index for each in mentions if each is not mention and each.tokens[0].index > cue[0].index),
        default=len(clause.sentence.tokens),
    )
    prefixes = [each for each in after if isinstance(each.value, IPv4Network) and each.index < ending and not each.used]
    widest = min(prefixes, key=lambda token: token.value.prefixlen, default=None)
    if widest and not all(each.value.subnet_of(widest.value) for each in prefixes):
        widest = None
    for item in [str(area) for area in mention.areas if area] if mention else [None]:
        if widest:
            clause.state("ospf_area.range", widest.value, [*tokens, widest], item=item)
        else:
            clause.state("ospf_area.summarise", not denial, tokens, item=item)
    for router in clause.of(Kind.DEVICE):
        if clause.word_before(router) in ("at", "on") or router.index < cue[0].index:
            clause.state("ospf_area.border", True, [router], device=router.value)
    clause.use([*clause.find(*BORDERS), *clause.find("into backbone", "toward backbone", "to backbone", "into area 0")])
    return True


def _read_borders(clause: Clause) -> None:
    cue = clause.find(*BORDERS)
    own = clause.of(Kind.DEVICE, used=True)
    if cue and not cue[0].used and (own or clause.has("is", "as", "it") or len(clause.tokens) < 4):
        for name in [token.value for token in own] or clause.devices:
            clause.state("ospf_area.border", not clause.is_negated(cue), [*cue, *own], device=name)


@reads(*OspfSettings.topics)
def areas(sentence: Sentence) -> None:
    if sentence.has("isis", "is is") and not sentence.has("ospf"):
        return
    mentions = _mentions(sentence)
    for token in sentence.of(Kind.NUMBER):
        noun = sentence.next_past(token, ("ospf",))
        if noun and noun.word == "areas" and token.value > 1 and sentence.word_before(token) != "area":
            sentence.state("ospf_area.count", token.value, sentence.between(token, noun).tokens)
    _read_types(sentence, mentions)
    summaries = [clause for clause in sentence.clauses if _read_summary(clause, mentions)]
    for clause in sentence.clauses:
        _read_borders(clause)
    for mention in mentions:
        clause = sentence.clause_of(mention.tokens[0])
        if clause in summaries:
            continue
        if mention.areas == [BACKBONE] and (rest := clause.find("rest", "everything else", "all other", "remaining")):
            sentence.state("ospf.areas", BACKBONE, [*rest, *mention.tokens])
            continue
        stretch = _said_of(sentence, mention, mentions)
        places = _places(stretch, clause.devices) or _the_only_link(clause)
        later = sentence.clauses[sentence.clauses.index(clause) + 1 :][:1]
        if later and later[0].has("where ... lives", "where ... sits", "containing") and not later[0].has("area"):
            places += _places(later[0], [])
        if not (places or mention.tokens[0].used) and clause.devices and clause.has("it", "is", "both"):
            places = [("ospf.areas", Scope(device=name), []) for name in clause.devices]
        words = [*mention.tokens, *(match[0] for match in clause.find_all(*LINKING_WORDS))]
        is_unplaced = not places and not mention.tokens[0].used and mention.tokens[-1].word != "backbone"
        for key, scope, tokens in [("ospf.areas", Scope(), [])] if is_unplaced else places:
            for area in mention.areas:
                sentence.state(key, area, [*words, *tokens], scope)
