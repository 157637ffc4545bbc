"""Reads how routes are written, and in which IP versions."""

from typing import Any

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.routing.mentions import ALL_DEVICES, STYLE_CUES, Mention
from vector_app.network.topics.routing.needs import PROVIDER_NAMES
from vector_app.network.topics.routing.settings import Style, Versions

BOTH_VERSIONS = (
    "dual stack",
    "dual stacked",
    "both protocols",
    "both address families",
    "both ip versions",
    "both families",
)
LINK_LOCAL = (
    "link local next hop",
    "link local ... next hop",
    "next hop ... link local",
    "via link local",
    "using link local",
    "using link local next hop",
    "via link local next hop",
)
SAME_KIND = ("each kind", "each type", "every kind", "of each")
NOT_ROUTERS = (Group.HOSTS, Group.PCS, Group.SERVERS, Group.ACCESS)


def read_manner(sentence: Sentence, found: list[Mention]) -> None:
    _versions(sentence, found)
    if words := sentence.find(*LINK_LOCAL):
        for where in subjects(sentence, words[0]) or [{}]:
            sentence.state(
                "routing.link_local",
                not sentence.is_negated(words),
                sentence.between(words[0], words[-1]).tokens,
                **where,
            )
        sentence.use(sentence.part(words[0].index).find("as next hop"))
    elif found and (words := sentence.find("global address", "global unicast address", "global next hop")):
        sentence.use([*words, *sentence.find("neighbor")])
    _styles(sentence)


def subjects(sentence: Sentence, token: Token) -> list[dict[str, Any]]:
    """The routers that the token's clause is about, as parts of a scope."""
    own = [each for each in sentence.clause_of(token).subject if not each.word.startswith(PROVIDER_NAMES)]
    return places(sentence.passage, own)


def places(passage: Passage, tokens: list[Token]) -> list[dict[str, Any]]:
    found: list[dict[str, Any]] = []
    for token in tokens:
        if token.kind is Kind.DEVICE and passage.devices.get(token.value) is not DeviceKind.HOST:
            found.append({"device": token.value})
        elif token.kind is Kind.GROUP and token.value not in (*ALL_DEVICES, *NOT_ROUTERS):
            found.append({"group": token.value})
    return found


def style_in(stretch: Stretch) -> tuple[Style | None, list[Token]]:
    for style, cues in STYLE_CUES.items():
        for words in stretch.find_all(*cues):
            if not stretch.is_negated(words):
                return style, words
    return None, []


def version_meant(sentence: Sentence, mention: Mention) -> int | None:
    """Only where it sets this route apart from those of the other version."""
    if (
        sentence.has("ipv4 and ipv6", "ipv6 and ipv4", "ipv4 / ipv6")
        or _passage_versions(sentence.passage) is not Versions.BOTH
    ):
        return None
    return 6 if mention.name.has("ipv6") else 4 if mention.name.has("ipv4") else None


def _passage_versions(passage: Passage) -> Versions | None:
    named = set()
    for sentence in passage.sentences:
        for token in sentence.tokens:
            if token.word in ("ipv4", "v4", "ipv6", "v6") and not sentence.is_negated([token]):
                named.add(token.word[-1])
        if sentence.has("dual stack", "dual stacked"):
            named |= {"4", "6"}
    return {("4",): Versions.IPV4, ("6",): Versions.IPV6, ("4", "6"): Versions.BOTH}.get(tuple(sorted(named)))


def _versions(sentence: Sentence, found: list[Mention]) -> None:
    if not (found or sentence.has("static routing", "default routing", "each kind", *BOTH_VERSIONS)):
        return
    words = [each for each in sentence.of(Kind.WORD) if each.word in ("ipv4", "v4", "ipv6", "v6")]
    words = [
        each
        for each in words
        if not sentence.is_negated([each]) and sentence.word_after(each) not in ("addressing", "addresses")
    ]
    words += [token for mention in found for token in mention.name.tokens if token.word == "ipv6"]
    both = sentence.find(*BOTH_VERSIONS) if _passage_versions(sentence.passage) is Versions.BOTH else []
    if (words or both) and not sentence.passage.stated_here("routing.versions"):
        sentence.state("routing.versions", _passage_versions(sentence.passage), words or both)
    sentence.use([*words, *both, *(sentence.find(*SAME_KIND) if both else [])])


def _styles(sentence: Sentence) -> None:
    """Several for the same routers are shared out among them."""
    stated: dict[str, list[tuple[Style, list[Token], dict[str, Any]]]] = {}
    taken: list[Token] = []
    for style, cues in STYLE_CUES.items():
        for words in sentence.find_all(*cues):
            if any(token.used or token in taken for token in words):
                continue
            taken += words
            following = sentence.next_past(words[-1], ("is", "of", "address", ":"))
            if following and following.kind is Kind.ADDRESS:
                sentence.use(words)
                continue
            if sentence.is_negated(words) or sentence.word_before(words[0]) in ("of", "than"):
                sentence.use([*words, *sentence.negation(words)])
                continue
            words = [token for token in words if token.word not in ("static", "default", "route", "routes")]
            for where in subjects(sentence, words[0]) or [{}]:
                stated.setdefault(str(where), []).append((style, words, where))
    for own in stated.values():
        is_mixed = len({style for style, _, _ in own}) > 1
        for style, words, where in sorted(own, key=lambda each: each[1][0].start):
            if is_mixed:
                sentence.state("routing.styles", style, words)
            else:
                sentence.state("routing.style", style, words, **where)
