"""What the words around a possible name say of it: that it is a device, of which kind, or that it is something else."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.name_shapes import (
    hinted_kind,
    is_elliptic_lan,
    is_marked,
    kind_of_lab,
    name_words,
    nouns,
)
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data

ANY = "any"
WITH_PORT = "with a port"
"""No LAN has one, whatever else is called by that name."""
MENTIONED = "mentioned"
"""Weaker than ANY, which is seldom a host."""
ARTICLES = frozenset(["the", "a", "an", "our"])
KIND_OF_GROUP = {"routers": "router", "providers": "router", "branches": "router", "switches": "switch"}
KIND_OF_GROUP |= dict.fromkeys(["pcs", "servers", "hosts"], "host")
LONGEST_PHRASE = 4


@dataclass
class Use:
    """One place where a word stands that could be a name."""

    sentence: Sentence
    first: Token
    last: Token

    @property
    def key(self) -> str:
        return self.first.value.lower() if self.first.kind is Kind.DEVICE else self.first.literal.lower()


@cache
def _phrases(side: str) -> dict[tuple[str, ...], str]:
    listed = load_data("device_names")[side]
    return {tuple(phrase.split()): kind for kind, phrases in listed.items() for phrase in phrases}


def phrase_beside(use: Use, side: str) -> list[str]:
    """The kind that the longest phrase on that side suggests."""
    if side == "after":
        near = use.sentence.part(use.last.index + 1, use.last.index + 9).tokens
    else:
        near = use.sentence.part(use.first.index - 6, use.first.index).tokens
    passed = ARTICLES | name_words("adverbs") if side == "after" else {"only", "directly"}
    said = [token.word for token in near if token.word not in passed]
    return _phrase_kind(tuple(said), side)


def _phrase_kind(said: tuple[str, ...], side: str) -> list[str]:
    for length in range(LONGEST_PHRASE, 0, -1):
        phrase = said[:length] if side == "after" else said[-length:]
        if phrase in _phrases(side):
            return [_phrases(side)[phrase]]
    return []


def said_of(use: Use) -> list[str]:
    sentence, first = use.sentence, use.first
    before, after = sentence.word_before(first), sentence.after(use.last)
    is_noun = bool(after and after.word in (*nouns(), "vlan", "network", "subnet", "users", "link", "side"))
    if first.kind is Kind.DEVICE or is_noun:
        return []
    if first.literal.lower() == "branch" and named_routers(sentence.passage) == {"HQ"}:
        return ["router"]
    if named := _kind_named(use):
        return [named]
    if before == "hostname" and not sentence.passage.devices:
        return [kind_of_lab(sentence.passage).value]
    if first.word in ("abr", "asbr") and before in ("the", "its", "as", "is", "be", "one", "which"):
        return []
    if before in ("a", "an", "each", "every") or (before == "the" and not first.literal.isupper()):
        return []
    marked = is_marked(first.literal)
    kinds = phrase_beside(use, "after") + phrase_beside(use, "before")
    if not marked:
        # "Sales can ping HR" is as likely to be about LANs.
        kinds = [kind for kind in kinds if kind != "host" or _has_address(use)]
    if after and after.kind is Kind.PORT and (marked or first.index > 0):
        is_switch_port = re.fullmatch(r"FastEthernet0/([2-9]|\d\d)", after.value[0])
        kinds.append("switch" if is_switch_port else ANY)
    if re.match(r"['’]s (LAN|loopback|[GF]\w*\d)", sentence.passage.text[use.last.end : use.last.end + 24]):
        kinds += [ANY] if sentence.word_after(use.last) == "lan" else [ANY, WITH_PORT]
    if is_elliptic_lan(sentence, use.last) and first.word not in name_words("departments"):
        kinds.append("router")
    if before in ("make", "makes", "making", "with") and sentence.word_after(use.last) == "the":
        kinds += _phrase_kind(("is", *sentence.part(use.last.index + 2, use.last.index + 5).words), "after")
    if sentence.word_after(use.last) == "(" and sentence.word_after(use.last, 2) in ("as", "asn"):
        kinds.append("router")
    if before == "to" and (sentence.before(first, 2) or first).kind is Kind.PORT:
        kinds += [ANY] if marked else []
    if marked and before in name_words("leads"):
        kinds.append(MENTIONED)
    if first.literal.isupper() or re.fullmatch(r"[A-Z][a-z]+[A-Z][A-Za-z]*\d?", first.literal):
        kinds += _said_of_capitals(use)
    elif _is_said_again(use) and _is_told_of_as_device(use):
        kinds.append(MENTIONED)
    if marked and hinted_kind(first.literal) and before in name_words("weak_leads") | {",", "(", "between", "and"}:
        is_in_prose = sentence.text != sentence.text.upper() and sentence.word_after(use.last) != "lan"
        kinds += [MENTIONED] if is_in_prose else []
    kinds += _said_by_noun(use)
    is_own_word = marked or first.word not in name_words("ordinary")
    if is_own_word and _has_address(use) and (marked or _is_said_again(use)):
        kinds.append("router" if _has_link_address(use) else "host")
    if "--" in (before, sentence.word_after(use.last)) and sentence.of(Kind.DEVICE, Kind.PORT):
        kinds.append(MENTIONED)
    if _is_plugged_in(use):
        kinds.append("host")
    kinds += _said_after_topic(use)
    for noun, roles in load_data("lexicon")["roles"].items():
        if marked and before in roles and any(map(str.isdigit, first.literal)):
            kinds.append(KIND_OF_GROUP[noun])
    return kinds


def _said_of_capitals(use: Use) -> list[str]:
    """A word in capitals that is no jargon is a name wherever a noun could stand."""
    sentence = use.sentence
    before, verb = (
        sentence.word_before(use.first),
        sentence.next_past(use.last, name_words("adverbs") - {"(", "should", "must", "may"}),
    )
    if not any(char.islower() for char in sentence.text) and len(sentence.tokens) > 4:
        return []
    if verb and verb.kind is Kind.WORD and before in name_words("before_subjects") | {""}:
        value = sentence.next_past(verb, ("be", "of", "to"))
        if verb.word in ("can", "may") and not name_words("traffic").isdisjoint(
            sentence.part(verb.index, verb.index + 4).words
        ):
            return ["host"]
        if (
            verb.word == "is"
            and sentence.word_after(verb) == "in"
            and (sentence.after(verb, 2) or verb).word in sentence.passage.vlans
        ):
            return ["host"]
        is_verb = verb.word in words("verbs") or (
            verb.text.islower() and verb.word.endswith("s") and verb.word not in words("terms") | words("generic")
        )
        is_setting = verb.word == "is" and value and value.kind in (Kind.NUMBER, Kind.DURATION, Kind.QUOTED)
        if is_verb and not is_setting:
            return [MENTIONED]
    aside = sentence.part(use.last.index + 1, use.last.index + 7)
    if aside.words[:2] in ([",", "the"], [",", "a"], ["(", "the"], ["(", "a"], [",", "our"]):
        ends = [word for word, following in pairwise([*aside.words, ""]) if following in (",", ")", "")]
        if ends[:1] and nouns().get(ends[0]) in KIND_OF_GROUP and not ends[0].endswith("s"):
            return [KIND_OF_GROUP[nouns()[ends[0]]]]
    if aside.words[:1] == [","] and aside.has("on same lan", "on different lan", "on another lan", "on its own lan"):
        return ["host"]
    if before in ("reach", "reaches"):
        return ["host"] if use.first.literal[-1].isdigit() else []
    is_placed = before in name_words("weak_leads") and (use.first.literal[-1].isdigit() or _is_said_again(use))
    return [MENTIONED] if is_placed else []


def _is_told_of_as_device(use: Use) -> bool:
    """As in "Cabin has a link to Lodge" and "the route through Relay"."""
    sentence = use.sentence
    if sentence.word_before(use.first) in ("through", "via"):
        return True
    rest = sentence.part(use.last.index + 1, use.last.index + 6)
    is_subject = sentence.word_before(use.first) in name_words("before_subjects") | {""}
    return (
        is_subject
        and rest.words[:1] in (["has"], ["gets"], ["needs"])
        and rest.has("link", "route", "static", "uplink", "default")
    )


def _said_by_noun(use: Use) -> list[str]:
    """As in "an outside host, Visitor, pings it"."""
    sentence = use.sentence
    noun, following = sentence.word_before(use.first, 2), sentence.after(use.last, 2)
    is_set_off = sentence.word_before(use.first) == sentence.word_after(use.last) == ","
    if not (is_set_off and noun in ("router", "switch", "host", "server", "pc") and following):
        return []
    is_going_on = following.word in ("with", "which", "that", *words("verbs"), "pings")
    return [KIND_OF_GROUP[nouns()[noun]]] if is_going_on else []


def _has_link_address(use: Use) -> bool:
    addresses = use.sentence.part(use.last.index, use.last.index + 4).of(Kind.ADDRESS)
    return bool(addresses) and str(addresses[0].value).endswith(("/30", "/31"))


def named_routers(passage: Passage) -> set[str]:
    return {name for name, kind in passage.devices.items() if kind is DeviceKind.ROUTER and not name.startswith("ISP")}


def _is_said_again(use: Use) -> bool:
    text, name = use.sentence.passage.text, use.first.literal
    return text.find(name) != text.rfind(name)


def _is_plugged_in(use: Use) -> bool:
    """As in "Manager is on S1 Fa0/3"."""
    place = use.sentence.next_past(use.last, ("is", "on", "off", "sits"))
    if place is None or place.kind is not Kind.DEVICE or use.sentence.word_before(place) not in ("on", "off"):
        return False
    has_port = (use.sentence.next_past(place, ("port",)) or place).kind is Kind.PORT
    is_switch = use.sentence.passage.devices[place.value] is DeviceKind.SWITCH
    is_subject = use.sentence.word_before(use.first) in ("", *name_words("before_subjects"), "with")
    return has_port and is_switch and is_subject


def _said_after_topic(use: Use) -> list[str]:
    """As in "OSPF on Alpha" and "HSRP with Castor and Pollux"."""
    sentence = use.sentence
    lead, after = sentence.word_before(use.first), sentence.after(use.last)
    is_listed = bool(after and after.word in JOINTS)
    if lead not in ("on", "across") and not (
        lead == "with" and is_listed and sentence.word_before(use.first, 2) in ("hsrp", "vrrp")
    ):
        return []
    if after and after.kind is Kind.WORD and after.word not in words("filler"):
        return []
    for kind, listed in load_data("device_names")["lab_words"].items():
        if sentence.word_before(use.first, 2) in listed.split():
            return [kind]
    return []


def _has_address(use: Use) -> bool:
    value = use.sentence.next_past(use.last, ("is", "at", "(", "=", ":", ",", "being", "gets", "has"))
    is_listed = use.sentence.word_after(use.last) == "," and use.sentence.word_before(use.first) not in (",", "")
    return bool(value and value.kind in (Kind.ADDRESS, Kind.OCTET) and not is_listed)


def _kind_named(use: Use) -> str | None:
    """For "a router. Name it Lincoln", the kind of the last noun."""
    sentence = use.sentence
    lead = sentence.part(use.first.index - 2, use.first.index).words
    if len(lead) == 2 and lead[0] in ("name", "call") and lead[1] in ("router", "switch"):
        return lead[1]
    is_last = sentence.word_after(use.last) in ("", ",", ";", "and", ")")
    is_renamed = lead[-1:] == ["to"] and sentence.part(use.first.index - 5, use.first.index).has("rename")
    if is_last and lead[:1] in (["router"], ["switch"]) and (lead[-1] == "is" or is_renamed):
        return lead[0]
    if lead[-1:] == ["device"]:
        return ANY
    if lead not in (["name", "it"], ["call", "it"]):
        return None
    earlier = [*(sentence.previous.words if sentence.previous else []), *sentence.words[: use.first.index]]
    for word in reversed(earlier):
        if word in name_words("owners") | {"vlan", "lab"}:
            return None
        if word in ("router", "switch", "pc", "server"):
            return KIND_OF_GROUP[nouns()[word]]
    return None


def names_something_else(use: Use) -> bool:
    sentence = use.sentence
    lead = sentence.next_past(use.first, ("is", "of", ":", "=", "be", ",", "it"), -1)
    if sentence.word_before(use.first) == "," and sentence.word_after(use.last) != ",":
        lead = None
    if sentence.word_after(use.last) in ("acl", "pool", "list", "map", "permits", "denies"):
        return True
    if use.key in name_words("departments") or (lead and lead.word in name_words("owners")):
        return True
    value = sentence.next_past(use.last, ("is", "(", "=", ":", "needs", "has", "with"))
    is_lan = bool(value and value.kind is Kind.PREFIX and value.value.prefixlen not in (30, 31))
    if value and (is_lan or (value.kind is Kind.NUMBER and sentence.word_after(value) == "hosts")):
        return True
    is_of_lan = sentence.word_after(use.last) in ("lan", "vlan", "subnet", "network", "users")
    return is_of_lan and sentence.word_before(use.first) == "the"
