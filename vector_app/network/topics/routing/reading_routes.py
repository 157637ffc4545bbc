"""States the static, default and floating routes that a sentence speaks of."""

from ipaddress import ip_interface, ip_network
from typing import Any

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token, reads
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group, Statement
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.steps import masked
from vector_app.network.topics.default_route.reading import read_advertising
from vector_app.network.topics.floating_static.reading import read_failover
from vector_app.network.topics.routing.cues import cues
from vector_app.network.topics.routing.mentions import STYLE_CUES, Leg, Mention, mentions
from vector_app.network.topics.routing.methods import DEFAULT_ROUTE, FLOATING, STATIC, phrase
from vector_app.network.topics.routing.needs import PROVIDER_NAMES
from vector_app.network.topics.routing.reading import NOT_ROUTERS, places, read_manner, style_in, version_meant
from vector_app.network.topics.routing.route_names import Form
from vector_app.network.topics.routing.settings import Style
from vector_app.network.topics.routing.stated_routes import DEFAULT, REMOTE

STATIC_KEY, DEFAULT_KEY, FLOATING_KEY = "static.route", "default_route.route", "floating.route"


@reads(STATIC, DEFAULT_ROUTE, FLOATING)
def routes(sentence: Sentence) -> None:
    found = mentions(sentence)
    for mention in found:
        if not sentence.is_negated(mention.name.tokens):
            for leg in mention.legs:
                _state_leg(sentence, mention, leg)
    read_manner(sentence, found)
    if DEFAULT_ROUTE in sentence.passage.topics:
        read_advertising(sentence)
    if FLOATING in sentence.passage.topics or sentence.passage.stated_here(FLOATING_KEY):
        read_failover(sentence)


def _state_leg(sentence: Sentence, mention: Mention, leg: Leg) -> None:
    if mention.is_default or mention.name.form is Form.RANK:
        mention.routers = [token for token in mention.routers if token in sentence or not _is_provider(token)]
    routers = _by_position(sentence, mention) or places(sentence.passage, mention.routers)
    if mention.name.form is Form.VERB and mention.routers and not routers and not mention.is_default:
        return
    key, targets = _key_and_targets(sentence, mention, leg, routers)
    if not targets:
        sentence.use(mention.remote)
        return
    tokens = [*mention.name.tokens, *mention.understood, *mention.rest.find(*cues("as_backup"))]
    tokens += [token for token in mention.routers if token in sentence]
    if mention.name.has("null", "discard") or any(str(way.word).startswith("null") for way in leg.ways):
        _state_discards(sentence, leg, routers, tokens)
        return
    value, where = _way(sentence, leg)
    style, words = _style(sentence, mention, leg)
    if not style and where.get("port"):
        style = Style.FULLY_SPECIFIED if "next_hop" in value else Style.EXIT_INTERFACE
    distance = leg.distance.value if leg.distance else None
    if key == FLOATING_KEY and not distance and (loose := _loose_distance(mention)):
        distance, tokens = loose[-1].value, [*tokens, *loose]
    if (count := sentence.before(mention.name.tokens[0])) and count.kind is Kind.NUMBER and not count.used:
        tokens += [count] if mention.remote or count.value in (1, len(targets)) else []
    value |= {"style": style, "distance": distance, "version": version_meant(sentence, mention)}
    if key == DEFAULT_KEY and not leg.ways and routers and _is_of_a_stub(sentence, mention):
        value["towards"] = Group.ROUTERS
    if mention.is_default:
        tokens += sentence.clause_of(mention.name.tokens[-1]).find("only", "reach everything")
    if key == FLOATING_KEY and not routers:
        routers = _routers_of_primary(sentence)
    _state_owners(sentence, leg)
    for router in routers or _understood_router(sentence, key, leg) or [{}]:
        for target in targets:
            if target.get("to") in ("0.0.0.0/0", "::/0") and key == STATIC_KEY:
                key, target = DEFAULT_KEY, {}
            if not (router.get("device") and router.get("device") == where.get("peer")):
                sentence.state(key, value | target, [*tokens, *words], **router, **where)


def _key_and_targets(
    sentence: Sentence, mention: Mention, leg: Leg, routers: list[dict[str, Any]]
) -> tuple[str, list[dict[str, Any]]]:
    """With no targets, the words only name the subject."""
    passage = sentence.passage
    targets = [_destination(sentence, mention, token) for token in leg.destinations]
    has_distance = leg.distance is not None and leg.distance.value > 1
    if mention.is_floating(leg) or (
        has_distance and FLOATING in passage.topics and not mention.name.has(*cues("primary"))
    ):
        if mention.is_default:
            return FLOATING_KEY, [{"to": DEFAULT}]
        if targets or not leg.ways:
            return FLOATING_KEY, targets
        primary = _last_primary(passage)
        if not primary or (routers and {"device": primary.scope.device} not in routers):
            return FLOATING_KEY, [{}]
        to = DEFAULT if primary.key == DEFAULT_KEY else primary.typed.to
        return FLOATING_KEY, [{} if to == REMOTE else {"to": to}]
    is_default = mention.is_default
    if mention.name.has(*cues("primary")) and leg.ways and not targets:
        is_default |= any(_is_provider(way) for way in leg.ways) or _speaks_of(passage, "default", *cues("providers"))
    if is_default:
        is_stated = bool(leg.ways) or (bool(routers) and not _is_passed_on(sentence, mention))
        return DEFAULT_KEY, [{}] if is_stated else []
    is_to_the_rest = mention.remote or leg.ways or mention.name.has("specific", "return")
    if not targets and is_to_the_rest and (routers or (leg.ways and mention.name.has(*cues("primary")))):
        return STATIC_KEY, [{"to": REMOTE}]
    return STATIC_KEY, targets


def _loose_distance(mention: Mention) -> list[Token]:
    """The words of "a distance just above RIP's, 121", up to the number."""
    cue = mention.rest.find(*cues("distances"))
    numbers = mention.rest.part(cue[-1].index).of(Kind.NUMBER) if cue else []
    if len(numbers) != 1 or (numbers[0].value in (1, 110, 115, 120) and numbers[0].index > cue[-1].index + 2):
        return []
    return mention.rest.between(cue[0], numbers[0]).tokens


def _last_primary(passage: Passage) -> Statement | None:
    """The route that a backup is for, if it names no destination of its own."""
    return next((each for each in reversed(passage.statements) if each.key in (STATIC_KEY, DEFAULT_KEY)), None)


def _routers_of_primary(sentence: Sentence) -> list[dict[str, Any]]:
    """In "each also has a backup", all that were given the last route."""
    primary = _last_primary(sentence.passage)
    if primary is None:
        return []
    routes = [primary]
    if sentence.has("each", "both", "they"):
        routes = [each for each in sentence.passage.stated_here(primary.key) if each.quote == primary.quote]
    return [{"device": name} for name in dict.fromkeys(each.scope.device for each in routes) if name]


def _is_provider(token: Token) -> bool:
    return token.word.startswith(PROVIDER_NAMES)


def _speaks_of(passage: Passage, *phrases: str) -> bool:
    return any(sentence.has(*phrases) for sentence in passage.sentences)


def _is_of_a_stub(sentence: Sentence, mention: Mention) -> bool:
    """ "R3 has only a default" points it at a neighbour, in a lab that has no provider."""
    passage, name = sentence.passage, mention.name.tokens
    if "nat" in passage.topics or any(_is_provider(token) for each in passage.sentences for token in each.tokens):
        return False
    stub = sentence.find("stub", "stub router", "stub site", "spoke")
    sentence.use(stub)
    return bool(stub) or sentence.part(name[0].index - 4, name[-1].index + 2).has("only", "just", "back")


def _by_position(sentence: Sentence, mention: Mention) -> list[dict[str, Any]]:
    """For "the branches use default routes" and "the middle router has a route to each LAN"."""
    clause = sentence.clause_of(mention.name.tokens[-1])
    if any(token in clause and token.kind is Kind.DEVICE for token in mention.routers):
        return []
    before = clause.part(0, mention.name.tokens[0].index)
    for group, phrases in ((Group.BRANCHES, "end_routers"), (Group.HUB, "middle_routers")):
        if words := before.find(*cues(phrases)):
            mention.routers = [*words, *before.of(Kind.NUMBER)[:1]]
            return [{"group": group}]
    return []


def _understood_router(sentence: Sentence, key: str, leg: Leg) -> list[dict[str, Any]]:
    """The only router that no route goes through, or the first if the next hop is all that is known of its link."""
    passage = sentence.passage
    counts = [each.typed for each in passage.stated("network.count") if each.scope.group is Group.ROUTERS]
    routers = [name for name, kind in passage.devices.items() if kind is DeviceKind.ROUTER]
    hops = [way.ip for way in leg.ways if way.kind is Kind.ADDRESS]
    for own in passage.stated("interface.address"):
        is_beside = any(hop in getattr(own.typed, "network", ()) and hop != own.typed.ip for hop in hops)
        if is_beside and passage.devices.get(own.scope.device or "") is DeviceKind.SWITCH:
            return [{"device": own.scope.device}]
    if not leg.ways or max(counts, default=0) > len(routers):
        return []
    passed = {way.value for way in leg.ways}
    passed.update(each.scope.device for each in passage.stated("device.role") if each.typed is Role.PROVIDER)
    for said in passage.sentences:
        for token in said.of(Kind.DEVICE, used=True):
            if said.word_before(token) in ("via", "through") or _is_provider(token):
                passed.add(token.value)
    inside = [name for name in routers if name not in passed]
    is_bare = leg.ways[0].kind is Kind.ADDRESS and not passage.stated("interface.address")
    if len(inside) == 1 or (key == STATIC_KEY and is_bare and passage.text.count(leg.ways[0].text) == 1):
        return [{"device": name} for name in inside[:1]]
    return []


def _style(sentence: Sentence, mention: Mention, leg: Leg) -> tuple[Style | None, list[Token]]:
    style, words = style_in(sentence.between(mention.name.tokens[0], mention.name.tokens[-1]))
    if not style and (not leg.ways or mention.rest.has(*STYLE_CUES[Style.FULLY_SPECIFIED])):
        style, words = style_in(mention.rest)
        return style, [*words, *mention.rest.find("written")] if style else []
    return style, words


def _state_owners(sentence: Sentence, leg: Leg) -> None:
    for token, owner in leg.owners.items():
        tokens, is_ipv4 = sentence.between(token, owner).tokens, token.value.version == 4
        if token.kind is Kind.ADDRESS:
            key = "interface.address" if is_ipv4 else "interface.ipv6_address"
            port = leg.loopbacks.get(owner)
            sentence.state(
                key, ip_interface(token.value) if port else token.value, tokens, device=owner.value, port=port
            )
        else:
            sentence.state("subnet.prefix" if is_ipv4 else "subnet.ipv6_prefix", token.value, tokens, lan=owner.value)


def _state_discards(sentence: Sentence, leg: Leg, routers: list[dict[str, Any]], tokens: list[Token]) -> None:
    """A route to Null0 carries no traffic to plan for, so it is a line to be typed as it stands."""
    for prefix in leg.destinations:
        if prefix.kind is Kind.PREFIX:
            to = f"ip route {masked(prefix.value)}" if prefix.value.version == 4 else f"ipv6 route {prefix.value}"
            distance = f" {leg.distance.value}" if leg.distance else ""
            for router in routers or [{}]:
                sentence.state("lab.line", {"line": f"{to} Null0{distance}"}, tokens, **router)


def _is_passed_on(sentence: Sentence, mention: Mention) -> bool:
    """Whether the default route is one that a protocol hands on, and not one that this router is to be given."""
    clause = sentence.clause_of(mention.name.tokens[-1])
    if clause.has("from ospf", "via ospf", "through ospf", "from rip", "via bgp", "from bgp"):
        return True
    return clause.has(*cues("handing_on"), "learn", "receive") and not mention.name.has("static")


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
        elif token.word == "hub":
            value.setdefault("towards", Group.HUB)
        elif token.word in cues("providers"):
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
    if any(token in leg.loopbacks for leg in mention.legs):
        return {"to": token.value, "loopback": True, "host": _is_host_route(sentence, mention)}
    if token.kind is Kind.VLAN:
        return {"to": f"vlan{token.value}"}
    if token.kind is Kind.ADDRESS:
        is_network = token.ip.version == 4 and token.ip.packed[-1] == 0
        is_host = mention.name.has("host", "/32", "/128")
        to = token.ip if is_host else f"{token.ip}/24" if is_network else token.value
        return {"to": str(ip_network(to, strict=False))}
    is_host = sentence.passage.devices.get(token.value) is DeviceKind.HOST if token.kind is not Kind.PREFIX else False
    return {"to": str(token.value), "host": is_host and _is_host_route(sentence, mention)}


def _is_host_route(sentence: Sentence, mention: Mention) -> bool:
    return mention.name.has("/32", "/128") or sentence.has("host route", "host static", "to just", "to only")


@reads()
def two_paths(sentence: Sentence) -> None:
    """ "R1 has two paths to R4, via R2 and via R3" says how they are cabled."""
    words = sentence.find("2 paths to", "2 ways to", "2 routes to", "2 equal cost paths to")
    routers = [token for token in sentence.of(Kind.DEVICE, Kind.LAN, used=True) if _is_router(sentence, token)]
    if not words or not routers or routers[0].index > words[0].index:
        return
    later = [token for token in routers if token.index > words[-1].index]
    direct = sentence.part(words[-1].index).find("direct", "directly")
    if len(later) != 3 - bool(direct) or sentence.word_before(later[1]) not in ("via", "through"):
        return
    start, end = routers[0].value, later[0].value
    pairs = [(start, end)] if direct else []
    for middle in later[1:]:
        pairs += [(start, middle.value), (middle.value, end)]
    for a, b in pairs:
        sentence.state("network.cable", {"a": a, "b": b}, [routers[0], *words, *later, *direct])


def _is_router(sentence: Sentence, token: Token) -> bool:
    return sentence.passage.devices.get(token.value) is DeviceKind.ROUTER
