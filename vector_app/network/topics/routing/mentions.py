"""Finds the routes that a sentence speaks of, and what it says of each."""

from dataclasses import dataclass, field

from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token
from vector_app.network.blueprint.statements import Group
from vector_app.network.topics.routing.settings import Style

NOUNS = frozenset(["route", "routes", "statics", "floater", "floaters"])
FLOATING = frozenset(["floating", "backup", "secondary", "fallback", "standby", "floater", "floaters"])
MODIFIERS = FLOATING | {
    "static",
    "default",
    "host",
    "summary",
    "summarised",
    "summarized",
    "primary",
    "main",
    "specific",
}
MODIFIERS |= {"ipv4", "ipv6", "next", "hop", "recursive", "fully", "specified", "directly", "connected", "attached"}
MODIFIERS |= {"exit", "interface", "network", "return", "ip", "quad", "zero"}
AFTER_BARE_NOUN = frozenset(
    ["to", "toward", "towards", "pointing", "via", "through", "with", "out", "on", "over", "back"]
)
AFTER_BARE_NOUN |= {"up", "from"}
WAY_WORDS = frozenset(
    ["via", "through", "thru", "toward", "towards", "over", "using", "use", "uses", "out", "hop", "exit"]
)
WAY_WORDS |= {"pointing", "pointed", "points", "point", "gateway", "nexthop", "by", "across", "exiting", "leaving"}
FILLERS = frozenset(
    ["the", "a", "an", "of", "its", "their", "with", "next", "address", "interface", "ip", "back", "up"]
)
FILLERS |= {
    "network",
    "networks",
    "subnet",
    "subnets",
    "lan",
    "lans",
    "link",
    "is",
    "as",
    "that",
    "which",
    "only",
    "way",
}
FILLERS |= {"both", "each", "router", "host", "server", "should", "must", "goes", "going", "go", "destination", "port"}
FILLERS |= {"(", ")", ":", "=", "and", ",", "--", "be", "it", "neighbor", "neighbour", "reach", "outgoing", "behind"}
PROVIDER_WORDS = frozenset(["isp", "provider", "internet", "upstream"])
DISTANCE_CUES = ("administrative distance", "admin distance", "distance", "ad", "metric")
STYLE_CUES = {
    Style.FULLY_SPECIFIED: ("fully specified", "exit interface and next hop", "next hop and exit interface"),
    Style.EXIT_INTERFACE: (
        *("exit interface", "outgoing interface", "outbound interface", "egress interface", "directly attached"),
        *("directly connected static", "directly connected default", "directly connected route"),
    ),
    Style.NEXT_HOP: ("next hop", "nexthop", "recursive"),
}
ALL_DEVICES = (Group.ROUTERS, Group.DEVICES, Group.SWITCHES)


@dataclass
class Leg:
    """Destinations that share a way."""

    destinations: list[Token] = field(default_factory=list)
    ways: list[Token] = field(default_factory=list)
    distance: Token | None = None


@dataclass
class Mention:
    name: list[Token]
    """Such as "floating static default route"."""
    rest: Stretch
    routers: list[Token] = field(default_factory=list)
    legs: list[Leg] = field(default_factory=lambda: [Leg()])
    understood: list[Token] = field(default_factory=list)

    def has(self, *words: str) -> bool:
        return any(token.word in words for token in self.name)

    @property
    def is_floating(self) -> bool:
        return self.has(*FLOATING) or self.rest.has("as backup", "as fallback", "that floats")

    @property
    def is_default(self) -> bool:
        return self.has("default", "resort", "quad")


def mentions(sentence: Sentence) -> list[Mention]:
    names = [name for token in sentence.tokens if (name := _name_ending_at(sentence, token))]
    found: list[Mention] = []
    for place, name in enumerate(names):
        end = names[place + 1][0].index if place + 1 < len(names) else None
        mention = Mention(name, sentence.part(name[-1].index + 1, end))
        _read_details(mention)
        mention.routers = mention.routers or _routers_before(sentence, mention, found)
        found.append(mention)
    return found


def _name_ending_at(sentence: Sentence, token: Token) -> list[Token]:
    following = sentence.word_after(token)
    if token.used or token.kind is not Kind.WORD:
        return []
    if token.word == "resort" and sentence.word_before(token) == "last":
        return sentence.part(token.index - 3, token.index + 1).tokens
    is_bare = token.word in ("default", "static", "floating") and following in AFTER_BARE_NOUN
    is_other_noun = following in ("map", "maps", "reflector", "reflectors", "filtering", "table", "summarization", "of")
    if not (is_bare or token.word in NOUNS) or is_other_noun or sentence.word_before(token) == "by":
        return []
    name = [token]
    while (before := sentence.before(name[0])) and before.word in MODIFIERS and before.kind is not Kind.DEVICE:
        name.insert(0, before)
    return name


def _read_details(mention: Mention) -> None:
    """Each value belongs to the last cue before it. The first word that is neither ends the details."""
    rest, role = mention.rest, "to"
    pending: list[Token] = []
    distance_words = [token for match in rest.find_all(*DISTANCE_CUES) for token in match]
    style_words = [token for cues in STYLE_CUES.values() for match in rest.find_all(*cues) for token in match]
    for token in rest.tokens:
        is_word = token.kind in (Kind.WORD, Kind.MARK) and not (token.word in PROVIDER_WORDS or _is_it(rest, token))
        if token in distance_words:
            role = "distance"
        elif is_word and token.word in WAY_WORDS:
            role = "way"
        elif is_word and token.word in ("to", "for", "on", "at", "from"):
            is_pointing = role == "way" and any(each.word in WAY_WORDS for each in pending)
            role = "way" if is_pointing and token.word != "for" else "to" if token.word in ("to", "for") else "on"
        elif is_word and token.word not in FILLERS and token not in style_words and token.word not in FLOATING:
            return
        elif not is_word:
            if not _take(mention, token, role, pending):
                return
            mention.understood += [*pending, token]
            pending = []
            continue
        pending.append(token)


def _is_it(rest: Stretch, token: Token) -> bool:
    return token.word == "it" and rest.word_before(token) in ("to", "at", "toward", "towards", "via", "through")


def _take(mention: Mention, token: Token, role: str, pending: list[Token]) -> bool:
    leg, rest = mention.legs[-1], mention.rest
    is_device = token.kind in (Kind.DEVICE, Kind.GROUP)
    if is_device and _starts_new_clause(rest, token, pending):
        return False
    if role == "distance":
        leg.distance = token if token.kind is Kind.NUMBER else None
        return leg.distance is not None
    if role == "on" and is_device:
        mention.routers.append(token)
    elif (
        token.kind is Kind.PORT
        or (role == "way" and token.kind is Kind.ADDRESS)
        or ((is_device or token.kind is Kind.WORD) and (role == "way" or mention.is_default))
        or (token.kind is Kind.ADDRESS and (mention.is_default or (leg.destinations and not pending)))
    ):
        leg.ways.append(token)
    elif token.kind in (Kind.PREFIX, Kind.ADDRESS, Kind.LAN, Kind.VLAN, Kind.DEVICE) and role != "on":
        if leg.ways and leg.destinations:
            mention.legs.append(Leg())
        mention.legs[-1].destinations.append(token)
    else:
        return False
    return True


def _starts_new_clause(rest: Stretch, token: Token, pending: list[Token]) -> bool:
    """As R3 does in "a default route to R2, and R3 has none"."""
    if not any(each.word in (",", "and") for each in pending) or pending[-1].word in (*WAY_WORDS, "to"):
        return False
    following = rest.word_after(rest.list_from(token)[-1])
    if pending[-1].word == "on":
        return True
    return following not in ("", ".", "via", "through", "with", "using", "over", ")", "lan", "lans", "pointing", "to")


def _routers_before(sentence: Sentence, mention: Mention, earlier: list[Mention]) -> list[Token]:
    """The subject of its clause, or else the routers of the route before it."""
    taken = [token for each in earlier for leg in each.legs for token in (*leg.destinations, *leg.ways)]
    subject = [token for token in sentence.clause_of(mention.name[-1]).subject if token not in taken]
    before = [token for token in subject if token.start < mention.name[0].start]
    if earlier and not any(token.start > earlier[-1].name[-1].start for token in before):
        return earlier[-1].routers
    return before
