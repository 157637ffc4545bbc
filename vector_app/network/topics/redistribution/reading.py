"""Reads what is redistributed into what, where, and with which metric."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token, reads
from vector_app.network.topics.redistribution.evidence import KEYWORDS
from vector_app.network.topics.redistribution.settings import Side
from vector_app.network.topics.routing.methods import REDISTRIBUTION

NAMES = {
    Side.OSPF: ("ospf", "ospfv2"),
    Side.RIP: ("rip", "ripv2"),
    Side.ISIS: ("isis", "is-is"),
    Side.BGP: ("bgp", "ebgp"),
    Side.STATIC: ("static", "statics"),
    Side.CONNECTED: ("connected", "directly connected"),
}
BOTH_WAYS = (
    "mutual",
    "mutually",
    "two way",
    "2 way",
    "both ways",
    "both directions",
    "vice versa",
    "and back",
    "bidirectional",
)
BEFORE_INTO = frozenset(
    ["routes", "route", "networks", "subnets", "learned", "are", "is", "redistributed", "the", "and"]
)
BEFORE_INTO |= {"loopback", "loopbacks", "its", "that", "those", "these", "back", "go", "goes"}
BEFORE_INTO |= {"interfaces", "lan", "lans", "prefixes", "gets", "get", "be", "should", "must", ","}
METRIC_TYPES = {1: ("e1", "type 1", "type-1"), 2: ("e2", "type 2", "type-2")}


@reads(REDISTRIBUTION)
def redistribution(sentence: Sentence) -> None:
    sides = {
        token.index: side for side, names in NAMES.items() for words in sentence.find_all(*names) for token in words
    }
    is_mutual = any(each.has(*BOTH_WAYS) for each in sentence.passage.sentences)
    targets: list[tuple[Token, Side]] = []
    for into in (token for token in sentence.tokens if token.word in ("into", "to", "--")):
        target = sentence.next_past(into, ("the",))
        if not target or sides.get(target.index) in (None, Side.STATIC, Side.CONNECTED):
            continue
        targets.append((target, sides[target.index]))
        token = sentence.before(into)
        while (
            token
            and (token.index in sides or token.word in BEFORE_INTO or token.index - 1 in sides)
            and all(token is not each for each, _ in targets)
        ):
            if token.index in sides and sides[token.index] is not sides[target.index]:
                words = [
                    each
                    for each in sentence.between(token, target).tokens
                    if each.stem != "loopback" and each.kind is not Kind.NUMBER
                ]
                _direction(sentence, sides[token.index], sides[target.index], words, is_mutual)
            token = sentence.before(token)
    if not targets and (words := sentence.find("redistribute connected")):
        named = [side for side in (Side.OSPF, Side.RIP, Side.ISIS, Side.BGP) if side in sentence.passage.topics]
        _direction(sentence, Side.CONNECTED, (named or [Side.OSPF])[0], words[1:], False)
    for words in sentence.find_all(*BOTH_WAYS, "one way", "1 way"):
        sentence.use(words)
    sentence.use(sentence.find("subnets keyword", "subnets option", "keyword subnets"))
    _boundary(sentence)
    if sentence.has("metric", "external", "type"):
        sentence.use(sentence.find("inject"))
    _metric_type(sentence)
    _metrics(sentence, targets, sides)


def _direction(sentence: Sentence, source: Side, into: Side, tokens: list[Token], is_mutual: bool) -> None:
    sentence.state("redistribution.direction", {"source": source, "into": into}, tokens)
    if is_mutual and source not in (Side.STATIC, Side.CONNECTED):
        sentence.state("redistribution.direction", {"source": into, "into": source}, tokens)


def _boundary(sentence: Sentence) -> None:
    """As in "R2 redistributes", and "redistribution between RIP and OSPF on R2"."""
    for words in sentence.find_all("speak both", "run both", "in both", "does both"):
        router = sentence.next_past(words[0], ("is", "sits"), -1)
        if (
            router
            and router.kind is Kind.DEVICE
            and sentence.word_after(words[-1]) in ("", ".", ",", "and", "protocols", "domains")
        ):
            sentence.state("redistribution.boundary", True, [router, *words], device=router.value)
    for verb in sentence.find_all("redistribute", "redistribution", "passes routes", "exchanges routes"):
        clause = sentence.clause_of(verb[0])
        routers = [token for token in clause.subject if token.kind is Kind.DEVICE and token.start < verb[0].start]
        if verb[0].word == "redistribution" and not clause.has("does", "do", "perform", "handle"):
            routers = []
        for token in sentence.part(verb[0].index).tokens:
            if token.word in (",", ":", ";", "(") or token.kind is Kind.DEVICE:
                lead = sentence.next_past(token, ("router",), -1)
                if token.kind is Kind.DEVICE and lead and lead.word in ("on", "at", "by"):
                    routers = sentence.list_from(token)
                break
        if len(routers) == 1:
            tokens = [token for token in (*routers, *verb) if token in sentence]
            sentence.state("redistribution.boundary", True, tokens, device=routers[0].value)


def _metric_type(sentence: Sentence) -> None:
    found = {number: words for number, names in METRIC_TYPES.items() if (words := sentence.find(*names))}
    if len(found) == 1:
        sentence.use(sentence.find("external routes", "external type", "external"))
        for number, words in found.items():
            before = sentence.before(words[0])
            is_named = before is not None and before.word in ("metric", "external")
            sentence.state("redistribution.metric_type", number, [before, *words] if before and is_named else words)


def _metrics(sentence: Sentence, targets: list[tuple[Token, Side]], sides: dict[int, Side]) -> None:
    """A metric is for the protocol that is named beside it, or else for the last that routes went into."""
    for hops in sentence.of(Kind.NUMBER):
        if sentence.word_after(hops) == "hops" and Side.RIP in sides.values() and not sentence.has("metric"):
            sentence.state(
                "redistribution.metric", hops.value, sentence.part(hops.index, hops.index + 2).tokens, item="rip"
            )
    for words in sentence.find_all("seed metric", "default metric", "metric", "hop count", "seed cost", "cost"):
        number = sentence.next_past(words[-1], ("of", "is", "=", ":", "to", "a"))
        if words[-1].used or not number or number.kind is not Kind.NUMBER or number.used:
            continue
        if words[-1].word == "cost" and not (targets or len(words) > 1):
            continue
        earlier = [side for token, side in targets if token.start < words[0].start]
        beside = (
            sentence.next_past(number, ("for", "in", "into", "on", "the"))
            if sentence.word_after(number) in ("for", "in", "into", "on")
            else None
        )
        side = sides.get(words[0].index - 1) if not earlier else None
        side = sides.get(beside.index if beside else -1) or side or next(reversed(earlier), None)
        side = Side.RIP if words[0].word == "hop" else side
        sentence.state(
            "redistribution.metric", number.value, [*words, number], item=KEYWORDS.get(side, side) if side else None
        )
