"""Finds what a sentence says of each route that it names: its routers, destinations, way and distance."""

from dataclasses import dataclass, field

from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token
from vector_app.network.blueprint.statements import Group
from vector_app.network.topics.routing.cues import cues
from vector_app.network.topics.routing.route_names import Form, Name, route_names
from vector_app.network.topics.routing.settings import Style

STYLE_CUES = {
    Style.FULLY_SPECIFIED: ("fully specified", "exit interface and next hop", "next hop and exit interface"),
    Style.EXIT_INTERFACE: (
        *("exit interface", "outgoing interface", "outbound interface", "egress interface", "directly attached"),
        *("directly connected static", "directly connected default", "directly connected route"),
    ),
    Style.NEXT_HOP: ("next hop", "nexthop", "recursive"),
}
ALL_DEVICES = (Group.ROUTERS, Group.DEVICES, Group.SWITCHES)
HOST_GROUPS = (Group.HOSTS, Group.PCS, Group.SERVERS)
DESTINATIONS = (Kind.PREFIX, Kind.ADDRESS, Kind.LAN, Kind.VLAN, Kind.DEVICE)


@dataclass
class Leg:
    """Destinations that share a way."""

    destinations: list[Token] = field(default_factory=list)
    ways: list[Token] = field(default_factory=list)
    distance: Token | None = None
    is_second_way: bool = False
    """Whether it has the destinations of the leg before it."""
    owners: dict[Token, Token] = field(default_factory=dict)
    """The LAN or device that a prefix or address was said to belong to."""
    loopbacks: dict[Token, str] = field(default_factory=dict)
    """The loopback of each destination that is a router, where the route is to that."""


@dataclass
class Mention:
    name: Name
    rest: Stretch
    routers: list[Token] = field(default_factory=list)
    legs: list[Leg] = field(default_factory=lambda: [Leg()])
    understood: list[Token] = field(default_factory=list)
    remote: list[Token] = field(default_factory=list)
    """The words, such as "each LAN", that send it to every LAN that its router is not on."""

    def is_floating(self, leg: Leg) -> bool:
        """Of two ways to one place, only the second is the backup."""
        if any(each.is_second_way for each in self.legs):
            return leg.is_second_way and (leg.distance is not None or self.rest.has(*cues("as_backup", "backup")))
        return self.name.has(*cues("backup")) or self.rest.has(*cues("as_backup"))

    @property
    def is_default(self) -> bool:
        return self.name.is_default


def mentions(sentence: Sentence) -> list[Mention]:
    names = route_names(sentence)
    found: list[Mention] = []
    for place, name in enumerate(names):
        end = None
        if place + 1 < len(names):
            end = (_own_router(sentence, names[place + 1]) or names[place + 1].tokens)[0].index
        mention = Mention(name, sentence.part(name.tokens[-1].index + 1, end))
        leg = mention.legs[0]
        leg.ways += [token for token in name.tokens if token.kind in (Kind.DEVICE, Kind.ADDRESS, Kind.PORT)]
        leg.destinations += [token for token in name.tokens if token.kind is Kind.PREFIX and not name.is_default]
        _read_details(mention)
        if name.has(*cues("summarising")):
            _read_summary(sentence, mention)
        if not (leg.destinations or mention.is_default or mention.remote):
            _read_destinations_before(sentence, mention, found)
        is_summary = name.has(*cues("summarising")) and leg.destinations
        if name.form is Form.NOUN or is_summary or leg.ways or (name.form is Form.VERB and _is_direct(mention)):
            own = _own_router(sentence, name) if found else []
            mention.routers = mention.routers or own or _routers_before(sentence, mention, found)
            found.append(mention)
    return found


def _own_router(sentence: Sentence, name: Name) -> list[Token]:
    """The R2 of "R1 defaults to R2, R2 defaults to R3" and of "R1 has a route via R3 and R2 a default"."""
    token = sentence.next_past(name.tokens[0], cues("before_bare_noun"), -1)
    if not token or token.kind is not Kind.DEVICE or sentence.word_before(token) not in (",", "and"):
        return []
    earlier = sentence.before(token, 2)
    is_listed = earlier is not None and earlier.kind is Kind.DEVICE
    return [] if is_listed and sentence.word_before(token, 3) not in ("to", "at", *cues("ways")) else [token]


def _is_direct(mention: Mention) -> bool:
    words = mention.rest.find("directly", "direct link")
    mention.understood += words
    return bool(words and mention.legs[0].destinations)


def _read_details(mention: Mention) -> None:
    """Each value belongs to the last cue before it. The first word that is neither ends the details."""
    rest = mention.rest
    role = "to" if mention.name.form is Form.VERB or mention.is_default or mention.name.has("know", "way") else ""
    pending: list[Token] = []
    distance_words = [token for match in rest.find_all(*cues("distances")) for token in match]
    style_words = [token for phrases in STYLE_CUES.values() for match in rest.find_all(*phrases) for token in match]
    remote = [] if mention.is_default else _remote_words(rest)
    for token in rest.tokens:
        is_word = _is_word(rest, token)
        if _names_loopback(mention, token):
            mention.understood += [*pending, token]
            pending = []
            continue
        if token in remote:
            mention.remote = remote
            mention.understood += [*pending, token]
            pending = []
            continue
        if token in distance_words:
            role = "distance"
        elif is_word and token.word in cues("ways"):
            role = "way"
        elif is_word and token.word in ("to", "for", "on", "at", "from"):
            is_pointing = role == "way" and any(each.word in cues("ways") for each in pending)
            is_pointing |= token.word == "at" and mention.is_default and rest.word_before(token) == ""
            role = "way" if is_pointing and token.word != "for" else "to" if token.word in ("to", "for") else "on"
        elif is_word and token.word not in (",", *cues("fillers", "backup")) and token not in style_words:
            return
        elif not is_word:
            if not _take(mention, token, role, pending):
                return
            mention.understood += [*pending, token]
            pending = []
            continue
        pending.append(token)


def _names_loopback(mention: Mention, token: Token) -> bool:
    """As the last word of "a route to R2's loopback" does."""
    leg, owner = mention.legs[-1], mention.rest.before(token)
    if not (owner and owner.kind is Kind.DEVICE and leg.destinations[-1:] == [owner]):
        return False
    if token.kind is Kind.PORT and token.value[0].startswith("Loopback"):
        leg.loopbacks[owner] = token.value[0]
    elif token.stem == "loopback":
        leg.loopbacks[owner] = "Loopback0"
    return owner in leg.loopbacks


def _remote_words(rest: Stretch) -> list[Token]:
    words = rest.find(*cues("remote_lans"), "per ... lan")
    if not words or rest.part(0, words[-1].index + 4).of(Kind.PREFIX, Kind.LAN, used=True):
        return []
    return rest.between(words[0], words[-1]).tokens


def _is_word(rest: Stretch, token: Token) -> bool:
    """As against something that can be a destination or a way."""
    if token.kind is Kind.GROUP:
        following = rest.after(token)
        is_title = following is not None and following.kind in (Kind.ADDRESS, Kind.DEVICE)
        return token.word in cues("fillers") and (is_title or token.value in HOST_GROUPS)
    if token.word in cues("providers") and (rest.after(token) or token).kind is not Kind.DEVICE:
        return False
    if token.text.lower() == "one":
        return True
    is_it = token.word == "it" and rest.word_before(token) in ("to", "at", "toward", "towards", "via", "through")
    return token.kind in (Kind.WORD, Kind.MARK) and not is_it and token.word != "hub"


def _take(mention: Mention, token: Token, role: str, pending: list[Token]) -> bool:
    leg, rest = mention.legs[-1], mention.rest
    is_device = token.kind in (Kind.DEVICE, Kind.GROUP)
    if token.kind is Kind.PREFIX and not token.value.prefixlen and mention.is_default:
        return True
    if _pair_with_owner(mention, token, pending):
        return True
    if is_device and _starts_new_clause(rest, token, pending):
        return False
    if role == "distance":
        leg.distance = token if token.kind is Kind.NUMBER else leg.distance
        return token.kind is Kind.NUMBER
    if role == "on" and is_device:
        mention.routers.append(token)
    elif (
        token.kind is Kind.PORT
        or (role == "way" and token.kind is Kind.ADDRESS)
        or ((is_device or token.kind is Kind.WORD) and (role == "way" or mention.is_default))
        or (token.kind is Kind.ADDRESS and (mention.is_default or (mention.name.form is Form.RANK and not role)))
        or (token.kind is Kind.ADDRESS and leg.destinations and not pending)
        or (is_device and leg.destinations and [each.word for each in pending] == ["back", "to"])
    ):
        is_another = any(way.kind is token.kind for way in leg.ways) and token.kind in (Kind.ADDRESS, Kind.DEVICE)
        if is_another and role == "way" and any(each.word in ("and", ",", "or") for each in pending):
            mention.legs.append(Leg(list(leg.destinations), is_second_way=True))
        mention.legs[-1].ways.append(token)
    elif token.kind is Kind.PREFIX or (token.kind in DESTINATIONS and role != "on"):
        if mention.is_default or (not role and token.kind in (Kind.DEVICE, Kind.LAN, Kind.VLAN)):
            return False
        if role == "way" and leg.ways and token.kind is Kind.PREFIX and pending and pending[-1].word == "(":
            return False
        if leg.ways and leg.destinations:
            mention.legs.append(Leg())
        mention.legs[-1].destinations.append(token)
    else:
        return False
    return True


def _pair_with_owner(mention: Mention, token: Token, pending: list[Token]) -> bool:
    """ "R3's LAN (10.3.0.0/24)", "10.3.0.0/24 behind R3" and "SRV1 at 10.3.0.9" are one destination each."""
    leg, between = mention.legs[-1], [each.word for each in pending]
    last = leg.destinations[-1] if leg.destinations else None
    if not last or last not in mention.understood[-2 if last in leg.loopbacks else -1 :]:
        return False
    if last in leg.owners or not {"and", "to", *cues("ways")}.isdisjoint(between):
        return False
    is_host = last.kind is Kind.DEVICE and mention.rest.passage.devices.get(last.value) == "host"
    has_address = token.kind is Kind.ADDRESS and (is_host or last in leg.loopbacks)
    if has_address or (last.kind is Kind.LAN and token.kind is Kind.PREFIX):
        leg.destinations[-1], leg.owners[token] = token, last
        return True
    is_behind = token.kind is Kind.DEVICE and "behind" in between
    if last.kind is Kind.PREFIX and (is_behind or (token.kind is Kind.LAN and between in (["("], [","]))):
        leg.owners[last] = token
        return True
    return False


def _starts_new_clause(rest: Stretch, token: Token, pending: list[Token]) -> bool:
    """As R3 does in "a default route to R2, and R3 has none"."""
    if not any(each.word in (",", "and") for each in pending) or pending[-1].word in (*cues("ways"), "to"):
        return False
    following = rest.word_after(rest.list_from(token)[-1])
    if pending[-1].word == "on":
        return True
    is_apposed = len(pending) > 1 and pending[-2].kind is Kind.GROUP
    going_on = ("", ".", "via", "through", "with", "using", "over", ")", "lan", "lans", "pointing", "to")
    return following not in going_on and not is_apposed


def _read_summary(sentence: Sentence, mention: Mention) -> None:
    """In "summarise A and B as C on R2", the route is to the prefix that covers the others."""
    prefixes = mention.rest.of(Kind.PREFIX)
    widest = min(prefixes, key=lambda token: token.value.prefixlen, default=None)
    leg = mention.legs[0]
    lead = sentence.word_before(widest) if widest else ""
    if not widest or lead not in ("as", "into", "to", "with", "route", "(", ",", ":"):
        leg.destinations, leg.ways = [], []
        return
    after = Mention(mention.name, mention.rest.part(widest.index))
    _read_details(after)
    mention.legs[:] = [leg]
    leg.destinations, leg.ways, leg.owners = [widest], after.legs[0].ways, {}
    mention.routers, mention.understood = after.routers, after.understood


def _read_destinations_before(sentence: Sentence, mention: Mention, earlier: list[Mention]) -> None:
    """As in "reach 10.1.0.0/24 with a static route" and "to R3's LAN: primary via R2"."""
    first = mention.name.tokens[0]
    before = sentence.part(earlier[-1].rest.tokens[0].index if earlier and earlier[-1].rest.tokens else 0, first.index)
    taken = [token for each in earlier for token in each.understood]
    for token in reversed(before.of(Kind.PREFIX, Kind.LAN)):
        lead = sentence.next_past(token, ("the", "network", "subnet"), -1)
        if token in taken or not lead or lead.word not in cues("before_destination"):
            continue
        ahead = Mention(Name([lead], Form.VERB), sentence.part(token.index, first.index))
        _read_details(ahead)
        leg = mention.legs[0]
        leg.destinations, leg.owners = ahead.legs[0].destinations, ahead.legs[0].owners
        mention.understood += [lead, *ahead.understood]
        return


def _routers_before(sentence: Sentence, mention: Mention, earlier: list[Mention]) -> list[Token]:
    """The subject of its clause, or else the routers of the route before it."""
    name = mention.name.tokens
    taken = [token for each in (*earlier, mention) for token in each.understood if token not in each.routers]
    subject = [token for token in sentence.clause_of(name[-1]).subject if token not in taken]
    before = [token for token in subject if token.start < name[0].start and token.value not in HOST_GROUPS]
    if earlier and not any(token.start > earlier[-1].name.tokens[-1].start for token in before):
        return earlier[-1].routers
    return before
