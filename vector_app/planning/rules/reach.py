"""Reads the pings that the finished lab must answer."""

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS, NEGATIONS
from vector_app.planning.rules.vocabulary import words

EVERYONE = (
    "full connectivity",
    "end to end connectivity",
    "full reachability",
    "end to end reachability",
    "everything ... ping",
    "everyone ... ping",
    "everything ... reach",
    "ping end to end",
    "end to end ping",
    "ping from one pc to the other",
    "ping between pcs",
)
VERBS = (
    "ping",
    "reach",
    "talk to",
    "communicate with",
    "communicate",
    "should talk",
    "must talk",
    "can talk",
    "connectivity between",
    "connectivity from",
    "reachability between",
)
ENDS = (Kind.DEVICE, Kind.GROUP, Kind.ADDRESS)


def read_reach(sentence: Sentence) -> None:
    for said in sentence.find_all(*EVERYONE):
        if not sentence.is_negated(said):
            sentence.state(
                "lab.reach",
                {"source": "pcs", "target": "pcs"},
                [*said, *sentence.find("ping everything", "everything else")],
            )
    for verb in sentence.find_all(*VERBS):
        clause = sentence.clause_of(verb[0])
        if any(token.used for token in verb) or not (NEGATIONS | {"only"}).isdisjoint(clause.words):
            continue
        sources, after = _sources(sentence, verb[0]), _ends_after(sentence, verb[-1])
        if not sources and clause.words[0] == "and" and verb[0].word in ("pings", "reaches"):
            sources = [token for token in clause.subject if token.kind is Kind.DEVICE]
        if (gateway := _gateway_after(sentence, verb[-1])) and not after:
            for source in sources[:8]:
                sentence.state("lab.reach", {"source": _name(source), "target": "gateway"}, [source, *verb, *gateway])
            continue
        mutual = sentence.part(verb[-1].index, verb[-1].index + 5).find(
            "each other", "one another", "every other", "all other"
        )
        if verb[-1].word in ("between", "from") or sentence.word_after(verb[-1]) in ("from", "between"):
            sources = after[:1]
            after = after[1:] or (_ends_after(sentence, after[0]) if after else [])
        elif after and sentence.word_after(after[-1]) == "from":
            sources = _ends_after(sentence, after[-1])
        targets = after or (sources if mutual or verb[-1].word in ("communicate", "talk") else [])
        for source in sources[:8]:
            for target in targets[:8]:
                if source is not target or source.kind is Kind.GROUP:
                    value = {"source": _name(source), "target": _name(target)}
                    tokens = [token for token in (source, *verb, *mutual, target) if token in sentence]
                    sentence.state("lab.reach", value, tokens)


def _gateway_after(sentence: Sentence, verb: Token) -> list[Token]:
    said = sentence.part(verb.index + 1, verb.index + 5).find("gateway", "default gateway", "own gateway")
    lead = sentence.next_past(verb, ("its", "their", "the"))
    return said if said and said[0] is lead and sentence.word_after(said[-1]) not in ("of", "on", "for", "in") else []


def _name(end: Token) -> str:
    return str(end.ip)


def _sources(sentence: Sentence, verb: Token) -> list[Token]:
    """The devices before the verb, past any brackets and places: "PC1 (on S1) must ping"."""
    sources: list[Token] = []
    depth = 0
    for token in reversed(sentence.part(verb.index - 24, verb.index).tokens):
        depth += (token.word == ")") - (token.word == "(")
        is_place = sentence.word_before(token) in ("on", "behind", "at", "in")
        if depth > 0 or token.word == "(" or is_place or token.kind is Kind.VLAN:
            continue
        if token.kind in (Kind.DEVICE, Kind.GROUP):
            sources.insert(0, token)
            if sentence.word_before(token) not in JOINTS or token is sentence.clause_of(token).of(*ENDS, used=True)[0]:
                break
        elif token.kind is Kind.WORD and token.word not in words("filler") | {
            "behind",
            "vlan",
            "successfully",
            "still",
        }:
            break
    return sources


def _ends_after(sentence: Sentence, token: Token) -> list[Token]:
    ends: list[Token] = []
    leading = JOINTS | {"the", "both", "every", "all", "each", "other", "internet", "remote"} | words("adjectives")
    following = sentence.next_past(token, leading - JOINTS | {"from", "to", "between"})
    while following and following.kind in ENDS:
        if ends and sentence.word_after(following) in words("verbs"):
            break
        address = sentence.next_past(following, ("at", "on", "("))
        if following.kind is Kind.GROUP and address and address.kind is Kind.ADDRESS:
            address.companions = sentence.between(following, address).tokens[:-1]
            following = address
        ends.append(following)
        following = sentence.next_past(following, leading) if sentence.word_after(following) in JOINTS else None
    return ends
