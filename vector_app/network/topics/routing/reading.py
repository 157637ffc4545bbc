"""Reads particular static, default and floating routes, how they are written, and in which IP versions."""

from ipaddress import ip_network
from typing import Any

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token, reads
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.routing.mentions import ALL_DEVICES, PROVIDER_WORDS, STYLE_CUES, Leg, Mention, mentions
from vector_app.network.topics.routing.methods import DEFAULT_ROUTE, FLOATING, STATIC, phrase
from vector_app.network.topics.routing.needs import PROVIDER_NAMES
from vector_app.network.topics.routing.settings import Style, Versions
from vector_app.network.topics.routing.stated_routes import DEFAULT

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
)
SAME_KIND = ("each kind", "each type", "every kind", "of each")
ALL_LANS = tuple(
    f"to {which} {what}"
    for which in ("each", "every", "all", "remote", "other", "all remote", "all other", "each remote", "every other")
    for what in ("lan", "network", "subnet", "branch lan", "spoke lan")
)
NOT_ROUTERS = (Group.HOSTS, Group.PCS, Group.SERVERS, Group.ACCESS)


@reads(STATIC, DEFAULT_ROUTE, FLOATING)
def routes(sentence: Sentence) -> None:
    found = mentions(sentence)
    for mention in found:
        if not sentence.is_negated(mention.name):
            for leg in mention.legs:
                _state_leg(sentence, mention, leg)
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


def _style(stretch: Stretch) -> tuple[Style | None, list[Token]]:
    for style, cues in STYLE_CUES.items():
        for words in stretch.find_all(*cues):
            if not stretch.is_negated(words):
                return style, words
    return None, []


def _state_leg(sentence: Sentence, mention: Mention, leg: Leg) -> None:
    routers = _spokes(sentence, mention) or places(sentence.passage, mention.routers)
    key = "floating.route" if mention.is_floating else "default_route.route" if mention.is_default else "static.route"
    if key == "static.route" and not leg.destinations:
        sentence.use(mention.rest.find(*ALL_LANS))
        return
    if not (leg.destinations or leg.ways or (mention.is_default and (routers or mention.is_floating))):
        return
    if key == "default_route.route" and not leg.ways and _is_passed_on(sentence, mention):
        return
    value, where = _way(sentence, leg)
    tokens = [
        *mention.name,
        *(token for token in mention.understood if token.kind is not Kind.NUMBER or token is leg.distance),
    ]
    tokens += [token for token in mention.routers if token in sentence]
    tokens += mention.rest.find("as backup", "as fallback", "that floats")
    style, words = _style(sentence.between(mention.name[0], mention.name[-1]))
    if (not style and not leg.ways) or (not style and mention.rest.has(*STYLE_CUES[Style.FULLY_SPECIFIED])):
        style, words = _style(mention.rest)
    if not style and where.get("port"):
        style = Style.FULLY_SPECIFIED if "next_hop" in value else Style.EXIT_INTERFACE
    value |= {
        "style": style,
        "distance": leg.distance.value if leg.distance else None,
        "version": _version(sentence, mention),
    }
    targets = [_destination(sentence, mention, token) for token in leg.destinations]
    if mention.is_default:
        targets = [{"to": DEFAULT} if mention.is_floating else {}]
    for router in routers or [{}]:
        for target in targets or [{}]:
            if target.get("to") == "0.0.0.0/0" and key == "static.route":
                key, target = "default_route.route", {}
            if not (router.get("device") and router.get("device") == where.get("peer")):
                sentence.state(key, value | target, [*tokens, *words], **router, **where)


def _spokes(sentence: Sentence, mention: Mention) -> list[dict[str, Any]]:
    """For "the branches use default routes to HQ"."""
    clause = sentence.clause_of(mention.name[-1])
    words = clause.part(0, mention.name[0].index).find("branches", "spokes", "branch routers", "spoke routers")
    if not (words and mention.is_default) or any(token in clause for token in mention.routers):
        return []
    mention.routers = words
    return [{"group": Group.BRANCHES}]


def _is_passed_on(sentence: Sentence, mention: Mention) -> bool:
    """Whether the default route is one that a protocol hands on, and not one that this router is to be given."""
    verbs = (
        "advertise",
        "propagate",
        "inject",
        "originate",
        "redistribute",
        "learn",
        "share",
        "receive",
        "send",
        "announce",
    )
    clause = sentence.clause_of(mention.name[-1])
    return clause.has(*verbs) or clause.has("from ospf", "via ospf", "through ospf", "from rip", "via bgp", "from bgp")


def _way(sentence: Sentence, leg: Leg) -> tuple[dict[str, Any], dict[str, Any]]:
    """What it gives the route's value, and its scope."""
    value: dict[str, Any] = {}
    where: dict[str, Any] = {}
    for written in leg.ways:
        token = _antecedent(sentence, written) if written.word == "it" else written
        if token.kind is Kind.ADDRESS:
            value.setdefault("next_hop", token.ip)
        elif token.kind is Kind.DEVICE:
            where.setdefault("peer", token.value)
        elif token.kind is Kind.PORT and token.value[0].startswith(("Loopback", "Serial", "Null", "Tunnel")):
            sentence.refuse([token], phrase("unusable_exit", port=token.value[0]))
        elif token.kind is Kind.PORT and "peer" not in where:
            where.setdefault("port", token.value[0])
        elif token.kind is Kind.GROUP:
            value.setdefault("towards", token.value)
        elif token.word in PROVIDER_WORDS:
            value.setdefault("towards", Group.PROVIDERS)
    if "peer" in where:
        value.pop("towards", None)
    return value, where


def _antecedent(sentence: Sentence, pronoun: Token) -> Token:
    """The last device that was named before the one whose route it is."""
    subject = [token.value for token in sentence.clause_of(pronoun).subject]
    earlier = [*(sentence.previous.tokens if sentence.previous else []), *sentence.part(0, pronoun.index).tokens]
    named = [token for token in earlier if token.kind in (Kind.DEVICE, Kind.GROUP) and token.value not in subject]
    routing = [token for token in named if token.value not in (*NOT_ROUTERS, Group.SWITCHES)]
    return routing[-1] if routing else pronoun


def _destination(sentence: Sentence, mention: Mention, token: Token) -> dict[str, Any]:
    if token.kind is Kind.VLAN:
        return {"to": f"vlan{token.value}"}
    if token.kind is Kind.ADDRESS:
        is_network = token.ip.version == 4 and token.ip.packed[-1] == 0
        return {"to": str(ip_network(f"{token.ip}/24" if is_network else token.value, strict=False))}
    is_host = sentence.passage.devices.get(token.value) is DeviceKind.HOST if token.kind is not Kind.PREFIX else False
    return {"to": str(token.value), "host": is_host and mention.has("host")}


def _version(sentence: Sentence, mention: Mention) -> int | None:
    """Only where it sets this route apart from those of the other version."""
    if (
        sentence.has("ipv4 and ipv6", "ipv6 and ipv4", "ipv4 / ipv6")
        or _passage_versions(sentence.passage) is not Versions.BOTH
    ):
        return None
    return 6 if mention.has("ipv6") else 4 if mention.has("ipv4") else None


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
    words += [token for mention in found for token in mention.name if token.word == "ipv6"]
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
