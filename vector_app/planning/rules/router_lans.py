"""Reads which router a LAN is on: "R1 has 10.1.1.0/24 and 10.1.2.0/24", "Sales is on R2 G0/0"."""

import re

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.address_lists import in_order, listed_from
from vector_app.planning.rules.carrying import own_subjects
from vector_app.planning.rules.places import owner_of
from vector_app.planning.rules.vocabulary import words

HAVING = frozenset(["has", "have", "serves", "owns", "hosts", "with", ":", "needs", "need", "requires"])
AFTER_A_LAN = frozenset(
    ["lan", "is", "sits", "hangs", "which", "on", "off", "at", "behind", "connected", "attached", "to"]
)
AFTER_A_LAN |= {"(", ")", ",", "the", "router", "connects", "lives", "are"}
PLACING = frozenset(["on", "off", "at", "behind", "to"])
ABOUT_LANS = words("filler") | words("sized") | {"lan", "lans", "subnet", "subnets", "another", "behind", "user"}


def _is_router(sentence: Sentence, token: Token | None) -> bool:
    return bool(token and token.kind is Kind.DEVICE and sentence.passage.devices[token.value] is DeviceKind.ROUTER)


def router_having(sentence: Sentence, token: Token) -> Token | None:
    """The router of "R1 has ...", if all from there to the token is a list of LANs."""
    subjects = own_subjects(sentence, token.index)
    if len(subjects) != 1 or not _is_router(sentence, subjects[0]):
        return None
    verb = sentence.next_past(subjects[0], ("router", ",", "also"))
    if verb is None or verb.word not in HAVING:
        return None
    for each in sentence.part(verb.index + 1, token.index).tokens:
        is_named = each.text[0].isupper() or each.word in ABOUT_LANS
        if each.kind in (Kind.DEVICE, Kind.PORT, Kind.VLAN) or (each.kind is Kind.WORD and not is_named):
            return None
    return subjects[0]


def _place_after(sentence: Sentence, token: Token) -> tuple[list[Token], Token | None, list[Token]]:
    """The routers and the port of "... on R1 G0/0", and the words that say so."""
    first = sentence.next_past(token, AFTER_A_LAN)
    said = sentence.part(token.index + 1, first.index).tokens if first else []
    if first is None or PLACING.isdisjoint(each.word for each in said):
        return [], None, []
    if said[-1].word == "to" and not any(each.word in ("connected", "attached", "connects") for each in said):
        return [], None, []
    if first.kind is Kind.PORT:
        owner = owner_of(sentence, first)
        return [owner] if owner else [], first, said
    port = sentence.after(first)
    if not _is_router(sentence, first):
        return [], None, []
    return sentence.list_from(first), port if port and port.kind is Kind.PORT else None, said


def read_router_lans(sentence: Sentence, prefix: Token) -> bool:
    clause, items = sentence.clause_of(prefix), listed_from(sentence, prefix)
    is_v4 = prefix.value.version == 4
    is_lan_sized = 16 <= prefix.value.prefixlen < 30 if is_v4 else prefix.value.prefixlen == 64
    if not is_lan_sized or clause.of(Kind.VLAN, used=True) or clause.has("link", "between", "wan", "route"):
        return False
    key = "subnet.prefix" if is_v4 else "subnet.ipv6_prefix"
    said = [*clause.find("lan", "subnet", "users"), *in_order(sentence)]
    routers, port, placing = _place_after(sentence, items[-1].tokens[-1])
    lan = sentence.next_past(prefix, ("is", "lan", "(", ":", "=", ",", "uses"), -1)
    if port and len(items) == 1 and lan and lan.kind is Kind.LAN:
        router = lan if lan.value in sentence.passage.devices else next(iter(routers), None)
        if router:
            tokens = [prefix, lan, router, port, *placing]
            return bool(sentence.state(key, prefix.value, tokens, device=router.value, port=port.value[0]))
    if port or (lan and lan.kind is Kind.LAN and (len(items) == 1 or lan.value not in sentence.passage.devices)):
        return False
    routers = [lan] if lan and lan.kind is Kind.LAN else routers or _routers_before(sentence, prefix)
    if len(routers) not in (1, len(items)):
        return False
    for index, item in enumerate(items):
        router = routers[index % len(routers)]
        sentence.state(key, item.value, [*item.tokens, router, *said, *placing], lan=router.value)
    return True


def _routers_before(sentence: Sentence, prefix: Token) -> list[Token]:
    if router := router_having(sentence, prefix):
        return [router]
    subjects = own_subjects(sentence, prefix.index)
    if len(subjects) > 1 and _is_router(sentence, subjects[0]) and sentence.word_after(subjects[-1]) == "have":
        return subjects
    named = sentence.of(Kind.DEVICE, used=True)
    if subjects and _is_router(sentence, subjects[-1]) and sentence.word_after(subjects[-1]) == "users":
        return subjects[-1:]
    before = sentence.before(prefix, 2)
    are_in_brackets = bool(named) and (sentence.after(named[0], 2) or named[0]).kind is Kind.PREFIX
    if before and are_in_brackets and _is_router(sentence, before) and sentence.word_before(prefix) == "(":
        return [before]
    return []


def place_named_lans(sentence: Sentence) -> None:
    """As in "the Sales LAN is behind R1" and "R1 has Sales (10.1.1.0/24)"."""
    for lan in sentence.of(Kind.LAN, used=True):
        if lan.value in sentence.passage.devices:
            _place_own_lan(sentence, lan)
            continue
        prefix = sentence.next_past(lan, ("is", "lan", "(", ":", "=", ","))
        routers, port, said = _place_after(sentence, prefix if prefix and prefix.kind is Kind.PREFIX else lan)
        router = routers[0] if routers else router_having(sentence, lan)
        if router and _is_router(sentence, router):
            tokens = [lan, router, *said, *filter(None, [port])]
            sentence.state("subnet.name", lan.value, tokens, device=router.value, port=port and port.value[0])


def _place_own_lan(sentence: Sentence, lan: Token) -> None:
    """As in "R1's LAN is on G0/2". Where no switch or host is spoken of, that port goes to a PC."""
    passage = sentence.passage
    _, port, said = _place_after(sentence, lan)
    if not port or sentence.of(Kind.PREFIX, Kind.ADDRESS, used=True) or not re.fullmatch(r"R\d+", lan.value):
        return
    if not re.search(r"(?i)\b(switch|sw?\d|pc|host|server)", passage.text):
        cable = {"a": lan.value, "a_port": port.value[0], "b": f"PC{lan.value[1:]}"}
        sentence.state("network.cable", cable, [lan, *said, port])
