"""Reads which router is in which AS, and what each announces."""

from ipaddress import IPv4Interface

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token, reads
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.routing.cues import cues
from vector_app.network.topics.routing.methods import BGP_POLICY, EBGP, IBGP
from vector_app.network.topics.routing.reading import places

AS_WORDS = frozenset(["as", "asn", "asns", "ases", "system", "systems"])
WITHIN_NAME = frozenset(["number", "numbers", "is", "are", "of", ":", "=", "#", "no"])
BEFORE_NUMBER = frozenset(
    ["in", "is", "are", "(", ":", "=", "-", "the", "its", "own", "uses", "use", "has", "runs", "run"]
)
BEFORE_NUMBER |= {
    "belongs",
    "belong",
    "to",
    "with",
    "both",
    "all",
    "sits",
    "sit",
    "bgp",
    "autonomous",
    "router",
    "being",
}
BEFORE_NUMBER |= {"form", "make", "up", "share", "gets", "local", "private", "inside", "should", "be", "will", "lives"}
AFTER_NUMBER = frozenset(
    ["(", ":", "=", "-", "on", "for", "with", "has", "is", "contains", "holds", "routers", "the", "at"]
)
AFTER_NUMBER |= {"router", "includes", "containing"}
IN_A_LIST = ("(", ")", ",", "and", "in", "as", "asn", "at", "the", "both", "router", "routers")
NEW_SUBJECT = ("to", "with", "peers", "has", "is", "advertises", "announces", "runs", "originates", "sends", "uses")
PRIVATE_NUMBERS = range(64512, 65535)
ANNOUNCING = ("advertise", "inject", "announce", "originate", "network statement", "network command")
FILTERING = ("filter", "deny", "block", "reject", "refuse", "drop", "suppress", "accept", "withhold", "leak")


@reads(EBGP, IBGP, BGP_POLICY)
def as_numbers(sentence: Sentence) -> None:
    taken: list[Token] = []
    for token in sentence.of(Kind.NUMBER):
        name = _name_before(sentence, token)
        if (
            token.used
            or not (name or token.value in PRIVATE_NUMBERS)
            or sentence.word_after(token) in ("times", "routers")
        ):
            continue
        numbers = [each for each in sentence.list_from(token) if each is token or _is_as_large(each, token)]
        first = name[0] if name else token
        routers = _routers_before(sentence, first, taken) or _routers_after(sentence, numbers[-1])
        if len(numbers) > 1 and len(numbers) != len(routers):
            routers = []
        taken += routers
        for place, number in enumerate(numbers):
            own = [routers[place]] if routers and len(numbers) > 1 else routers
            _state(sentence, number, own, [first, *name])


def _is_as_large(other: Token, first: Token) -> bool:
    """So that "AS 65001, 3 routers" has one number."""
    return len(other.word) >= len(first.word) - 1 and (other.value > 9 or first.value <= 9)


def _state(sentence: Sentence, number: Token, routers: list[Token], name: list[Token]) -> None:
    ends = sorted([*name, number, *routers], key=lambda token: token.start)
    tokens = [
        each for each in sentence.between(ends[0], ends[-1]).tokens if each.kind is not Kind.NUMBER or each is number
    ]
    scopes = places(sentence.passage, routers)
    for where in scopes:
        sentence.state("bgp.as_number", number.value, tokens, **where)
    is_known = any(each.value == number.value for each in sentence.passage.stated_here("bgp.as_number"))
    if is_known:
        sentence.use(tokens)
    elif any(token.value is Group.ROUTERS for token in routers) and sentence.has("all", "every", "same"):
        sentence.state("bgp.as_number", number.value, tokens, group=Group.ROUTERS)
    else:
        sentence.state("bgp.as_numbers", number.value, [*name, number])


def _name_before(sentence: Sentence, number: Token) -> list[Token]:
    """The words that make it an AS number. A plain "as" does only before a large one."""
    word = sentence.next_past(number, WITHIN_NAME, -1)
    if not word or word.word not in AS_WORDS or (word.text == "as" and number.value < 100):
        return []
    first = word.index - 1 if sentence.word_before(word) in ("autonomous", "remote") else word.index
    return sentence.part(first, number.index).tokens


def _is_router(token: Token | None) -> bool:
    return token is not None and token.kind in (Kind.DEVICE, Kind.GROUP)


def _routers_before(sentence: Sentence, first: Token, taken: list[Token]) -> list[Token]:
    token = sentence.next_past(first, ("in",), -1)
    if token and token.word == "," and (sentence.has("ibgp") or sentence.word_before(token, 2) == ","):
        token = sentence.before(token)
    while (
        token
        and not _is_router(token)
        and (token.word in BEFORE_NUMBER or sentence.word_after(token) in ("both", "all"))
    ):
        token = sentence.before(token)
    if not token or not _is_router(token) or token in taken or first.word == "remote":
        return []
    routers = [token]
    while sentence.word_before(routers[0]) in (",", "and", "&", "/"):
        other = sentence.next_past(routers[0], (",", "and", "&", "/"), -1)
        if not other or other.kind is not Kind.DEVICE or other in taken:
            break
        routers.insert(0, other)
    is_pair_of_peers = sentence.word_before(routers[0]) == "between" and len(routers) == 2
    return routers[1:] if is_pair_of_peers and sentence.word_after(token) == "(" else routers


def _routers_after(sentence: Sentence, number: Token) -> list[Token]:
    token = sentence.after(number)
    while token and token.word in AFTER_NUMBER and token.kind is not Kind.DEVICE and token.value is not Group.PROVIDERS:
        token = sentence.after(token)
    if not token or not _is_router(token):
        return []
    routers = sentence.list_from(token)
    following = sentence.next_past(routers[-1], ("in", "is", "(", "are"))
    has_its_own = following is not None and following.word in AS_WORDS
    return routers[:-1] if has_its_own else routers


@reads(EBGP, IBGP, BGP_POLICY)
def networks(sentence: Sentence) -> None:
    """A verb holds for the clauses after it that have only a router and a prefix."""
    has_other = not sentence.passage.topics.isdisjoint({"ospf", "rip", "isis", "ospf-multi-area"})
    if has_other and not sentence.has("bgp", "ebgp", "ibgp", "announce", "originate"):
        return
    verb: list[Token] = []
    for clause in sentence.clauses:
        owning = [token for token in clause.tokens if token.word == "owns"]
        verb = (
            clause.find(*ANNOUNCING) or owning or (verb if not clause.has("link", "between", "lan", "loopback") else [])
        )
        if not verb or clause.has(*FILTERING) or sentence.is_negated(verb):
            verb = []
            continue
        if not clause.of(Kind.PREFIX, Kind.ADDRESS) and (own := clause.find(*cues("everything_advertised"))):
            clause.use(own)
        loopbacks = [port for port in clause.of(Kind.PORT) if port.value[0].startswith("Loopback")]
        if not clause.of(Kind.PREFIX, Kind.ADDRESS) and verb[0] in clause:
            _announce_loopbacks(clause, verb, loopbacks or clause.find("loopback"))
        for prefix in clause.of(Kind.PREFIX):
            if prefix.value.version == 4 and prefix.value.prefixlen:
                for where in places(sentence.passage, _announcer(clause, verb))[:1] or [{}]:
                    tokens = [prefix, *(token for token in (*verb, *clause.subject[:1]) if token in clause)]
                    sentence.state("bgp.network", prefix.value, tokens, **where)


def _announce_loopbacks(clause: Clause, verb: list[Token], named: list[Token]) -> None:
    """By the addresses that a table gave them."""
    for each in clause.passage.stated("interface.address") if named else []:
        port = each.scope.port or ""
        is_meant = port in named[0].value if named[0].kind is Kind.PORT else port.startswith("Loopback")
        if (
            is_meant
            and isinstance(each.typed, IPv4Interface)
            and (not clause.devices or each.scope.device in clause.devices)
        ):
            clause.state(
                "bgp.network", each.typed.network, [*clause.of(Kind.DEVICE), *verb, *named], device=each.scope.device
            )


def _announcer(clause: Clause, verb: list[Token]) -> list[Token]:
    """An earlier clause's subject does not count if this one has a name of its own that was not recognised."""
    before = clause.before(verb[0]) if verb[0] in clause else None
    is_unknown = before is not None and before.kind is Kind.WORD and before.text.istitle() and before.word != "it"
    if before and before.word in ("which", "who", "that"):
        return clause.sentence.part(0, before.index).of(Kind.DEVICE, used=True)[-1:]
    if before and before.word == "and" and (peering := clause.sentence.part(0, before.index).find(*cues("peering"))):
        return clause.sentence.part(0, peering[0].index).of(Kind.DEVICE, used=True)[-1:]
    return [] if is_unknown else clause.subject


@reads(EBGP, IBGP, BGP_POLICY)
def neighbour_options(sentence: Sentence) -> None:
    """In "iBGP between R1 and R2 with next-hop-self on R2", the option is only the last router's."""
    for phrases, key in (
        (cues("own_next_hop"), "bgp.next_hop_self"),
        (("default-originate",), "bgp.default_originate"),
    ):
        if not (words := sentence.find(*phrases)) or words[0].used:
            continue
        placed = sentence.after(words[-1], 2) if sentence.word_after(words[-1]) in ("on", "at", "from") else None
        subject = sentence.clause_of(words[0]).subject
        routers = sentence.list_from(placed) if placed and _is_router(placed) else subject if len(subject) == 1 else []
        tokens = [
            *words,
            *sentence.negation(words),
            *(each for each in routers if each in sentence.clause_of(words[0])),
        ]
        for where in places(sentence.passage, routers) or [{}]:
            sentence.state(key, not sentence.is_negated(words), tokens, **where)


@reads(EBGP, IBGP, BGP_POLICY)
def sessions(sentence: Sentence) -> None:
    """ "R1 peers with R2 (AS 2) and R3", "R1 has eBGP to ISP1, R2 to ISP2" and "a session between R1 and R2"."""
    pairs: list[tuple[Token, Token, list[Token]]] = []
    for words in sentence.find_all(*cues("peering_between")):
        ends = _routers_from(sentence, words[-1])
        pairs += [(ends[0], ends[1], words)] if len(ends) == 2 else []
    for words in sentence.find_all(*cues("peering")):
        before = [
            each for each in sentence.part(0, words[0].index).of(Kind.DEVICE, used=True) if _routes(sentence, each)
        ]
        peers = [far for _, far, _ in pairs]
        subject = [each for each in before if each not in peers][-1:]
        if sentence.word_before(words[0]) in ("each", "both") or words[0].word == "peer":
            subject = [each for each in before if each in sentence.clause_of(words[0]).subject] or subject
        far = _routers_from(sentence, words[-1])
        if subject and far and not sentence.is_negated(words):
            pairs += [(near, other, words) for near in subject for other in far]
            pairs += _more_pairs(sentence, far[-1], words[-1].word)
    for near, other, words in pairs:
        # The protocol's name is left to say which kind of BGP the lab is about.
        said = [token for token in words if not token.word.endswith("bgp")]
        sentence.state("bgp.peers", True, [*said, near, other], device=near.value, peer=other.value)
    for words in sentence.find_all(*cues("peering_words")) if pairs or sentence.has("bgp", "ebgp", "ibgp") else []:
        sentence.use(words)
    sentence.use(sentence.find("dual homed", "multihomed", "multi homed") if pairs else [])
    for port in sentence.of(Kind.PORT) if sentence.has("session", "peer", "ibgp", "neighbor") else []:
        lead = sentence.next_past(port, ("their", "the", "each", "its"), -1)
        is_source = lead is not None and lead.word in ("from", "on", "using", "over", "between", "via", "source")
        if is_source and port.value[0].startswith("Loopback") and not sentence.of(Kind.ADDRESS):
            sentence.state("bgp.loopback_peering", True, [port, *sentence.find("sourced"), *sentence.find("session")])
    if pairs and sentence.has("ibgp") and sentence.has("address", "interface") and not sentence.has("loopback"):
        own = [port for port in sentence.of(Kind.PORT) if sentence.word_before(port) == "their"]
        if own and not own[0].value[0].startswith("Loopback"):
            sentence.state("bgp.loopback_peering", False, own)


def _routes(sentence: Sentence, token: Token) -> bool:
    return token.kind is Kind.DEVICE and sentence.passage.devices.get(token.value) is not DeviceKind.HOST


def _routers_from(sentence: Sentence, last: Token) -> list[Token]:
    """The list that follows, in which each router may have its AS or address beside it."""
    routers: list[Token] = []
    for token in sentence.part(last.index + 1).tokens:
        if _routes(sentence, token):
            if routers and sentence.word_after(token) in NEW_SUBJECT:
                break
            routers.append(token)
        elif token.kind not in (Kind.NUMBER, Kind.ADDRESS) and token.word not in IN_A_LIST:
            break
    return routers


def _more_pairs(sentence: Sentence, last: Token, preposition: str) -> list[tuple[Token, Token, list[Token]]]:
    pairs = []
    for near in sentence.part(last.index + 1).of(Kind.DEVICE, used=True):
        far = sentence.after(near, 2)
        is_next = sentence.word_before(near) in (",", "and") and sentence.word_after(near) == preposition
        if is_next and far and _routes(sentence, far):
            pairs.append((near, far, [near]))
    return pairs


@reads(EBGP, BGP_POLICY)
def neighbour_addresses(sentence: Sentence) -> None:
    for address in sentence.of(Kind.ADDRESS):
        cue = sentence.next_past(address, ("at", "is", "address", "(", "with"), -1)
        if (
            cue
            and cue.stem in ("neighbor", "peer")
            and address.value.version == 4
            and not sentence.has("ibgp", "loopback")
        ):
            clause = sentence.clause_of(cue)
            for router in clause.devices[:1] or (None,):
                sentence.state("bgp.neighbor", address.ip, [cue, address], device=router)
