"""Finds the devices that nothing declares and whose names show no kind, such as Leeds in "Leeds connects to R1"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.name_shapes import (
    hinted_kind,
    is_elliptic_lan,
    is_marked,
    is_written_as_name,
    name_words,
    nouns,
)
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data

ANY = "any"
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


@dataclass
class Candidate:
    name: str
    kinds: list[str] = field(default_factory=list)
    """What each telling place suggests: a DeviceKind's value, or `any`."""
    fellows: list[str] = field(default_factory=list)
    """Names that it is listed or chained with."""
    is_something_else: bool = False
    """Whether it also stands where the name of a LAN, a list or a password does."""


def placed_names(passage: Passage, taken: set[str]) -> dict[str, DeviceKind]:
    """`taken` are the names of VLANs, in lower case."""
    candidates: dict[str, Candidate] = {}
    alone = {token.literal.lower() for sentence in passage.sentences for token in sentence.of(Kind.WORD, Kind.DEVICE)}
    for sentence in passage.sentences:
        _part_chains(sentence, alone)
        uses = [use for use in _uses(sentence) if use.key not in taken or use.first.kind is Kind.DEVICE]
        for use in uses:
            candidate = candidates.setdefault(use.key, Candidate(use.first.literal))
            candidate.kinds += _said_of(use)
            candidate.is_something_else |= _names_something_else(use)
        for group in _groups(uses):
            kinds = _said_of_group(group)
            for use in group:
                candidates[use.key].kinds += kinds
                candidates[use.key].fellows += [other.key for other in group if other is not use]
    return _settled(passage, candidates)


def _part_chains(sentence: Sentence, alone: set[str]) -> None:
    """Makes "Leeds-York-Hull" three words, and "HUB-SPOKE" two where each also stands alone."""
    for token in sentence.of(Kind.WORD):
        parts = re.split("[-/]", token.literal)
        are_names = all(part[:1].isupper() or part in sentence.passage.devices for part in parts)
        if len(parts) == 1 or token.start != token.literal_start or not are_names:
            continue
        is_chain = len(parts) > 2 and sentence.has("line", "chain", "row", "ring", "series", "triangle")
        is_named = sentence.word_before(token) in name_words("owners")
        if (is_chain or alone.issuperset(part.lower() for part in parts)) and not is_named:
            for part in sentence.literal_of(token):
                part.literal, part.literal_start = part.text, part.start


def _uses(sentence: Sentence) -> Iterator[Use]:
    for token in sentence.of(Kind.WORD, Kind.DEVICE):
        if token.kind is Kind.DEVICE:
            yield Use(sentence, token, token)
        elif token.start == token.literal_start and is_written_as_name(token):
            last = token
            while (following := sentence.after(last)) and following.literal_start == token.literal_start:
                last = following
            yield Use(sentence, token, last)


@cache
def _phrases(side: str) -> dict[tuple[str, ...], str]:
    listed = load_data("device_names")[side]
    return {tuple(phrase.split()): kind for kind, phrases in listed.items() for phrase in phrases}


def _phrase_beside(use: Use, side: str) -> list[str]:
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


def _said_of(use: Use) -> list[str]:
    sentence, first = use.sentence, use.first
    before, after = sentence.word_before(first), sentence.after(use.last)
    is_noun = bool(after and after.word in (*nouns(), "vlan", "network", "subnet", "users", "link", "side"))
    if first.kind is Kind.DEVICE or is_noun:
        return []
    if first.literal.lower() == "branch" and _routers(sentence.passage) == {"HQ"}:
        return ["router"]
    if named := _kind_named(use):
        return [named]
    if before == "hostname" and not sentence.passage.devices:
        return [_kind_of_lab(sentence.passage).value]
    if before in ("a", "an", "each", "every") or (before == "the" and not first.literal.isupper()):
        return []
    marked = is_marked(first.literal)
    kinds = _phrase_beside(use, "after") + _phrase_beside(use, "before")
    if not marked:
        # "Sales can ping HR" is as likely to be about LANs.
        kinds = [kind for kind in kinds if kind != "host" or _has_address(use)]
    if after and after.kind is Kind.PORT and (marked or first.index > 0):
        is_switch_port = re.fullmatch(r"FastEthernet0/([2-9]|\d\d)", after.value[0])
        kinds.append("switch" if is_switch_port else ANY)
    if re.match(r"['’]s (LAN|loopback|[GF]\w*\d)", sentence.passage.text[use.last.end : use.last.end + 24]):
        kinds.append(ANY)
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
    is_own_word = marked or first.word not in name_words("ordinary")
    if is_own_word and _has_address(use) and (marked or _is_said_again(use)):
        kinds.append("host")
    if "--" in (before, sentence.word_after(use.last)) and sentence.of(Kind.DEVICE, Kind.PORT):
        kinds.append(MENTIONED)
    if _is_plugged_in(use):
        kinds.append("host")
    kinds += _said_after_topic(use)
    for noun, roles in load_data("lexicon")["roles"].items():
        if marked and before in roles and any(map(str.isdigit, first.literal)):
            kinds.append(KIND_OF_GROUP[noun])
    return kinds


def _routers(passage: Passage) -> set[str]:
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
    is_subject = use.sentence.word_before(use.first) in ("", ",", "and", ";")
    return has_port and is_switch and is_subject and not use.sentence.has("vlan")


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
    if lead not in (["name", "it"], ["call", "it"]):
        return None
    earlier = [*(sentence.previous.words if sentence.previous else []), *sentence.words[: use.first.index]]
    for word in reversed(earlier):
        if word in name_words("owners") | {"vlan", "lab"}:
            return None
        if word in ("router", "switch", "pc", "server"):
            return KIND_OF_GROUP[nouns()[word]]
    return None


def _names_something_else(use: Use) -> bool:
    sentence = use.sentence
    lead = sentence.next_past(use.first, ("is", "of", ":", "=", "be"), -1)
    if use.key in name_words("departments") or (lead and lead.word in name_words("owners")):
        return True
    value = sentence.next_past(use.last, ("is", "(", "=", ":", "needs", "has", "with"))
    is_lan = bool(value and value.kind is Kind.PREFIX and value.value.prefixlen not in (30, 31))
    if value and (is_lan or (value.kind is Kind.NUMBER and sentence.word_after(value) == "hosts")):
        return True
    is_of_lan = sentence.word_after(use.last) in ("lan", "vlan", "subnet", "network", "users")
    return is_of_lan and sentence.word_before(use.first) == "the"


def _groups(uses: list[Use]) -> list[list[Use]]:
    """Lists such as "A, B and C", and chains such as "A - B - C"."""
    groups: list[list[Use]] = []
    for use in uses:
        if groups and _joint(groups[-1][-1], use) and not _is_closed(groups[-1]):
            groups[-1].append(use)
        else:
            groups.append([use])
    return [group for group in groups if len(group) > 1]


def _joint(left: Use, right: Use) -> str:
    gap = left.sentence.part(left.last.index + 1, right.first.index).words
    if left.sentence.passage.text[left.last.end : right.first.start] == "-":
        return "-"
    lead = left.sentence.word_before(left.first)
    if lead in ("on", "for", "to") and lead == left.sentence.word_after(right.last):
        return ""
    if gap[:1] == ["("] and ")" in gap[:7]:
        gap = gap[gap.index(")") + 1 :]
    if gap in (["-"], ["--"], ["to"]):
        return gap[0]
    return gap[-1] if gap and all(word in JOINTS for word in gap) else ""


def _is_closed(group: list[Use]) -> bool:
    return len(group) > 1 and _joint(group[-2], group[-1]) == "and"


def _said_of_group(group: list[Use]) -> list[str]:
    sentence, first = group[0].sentence, group[0].first
    joints = {_joint(left, right) for left, right in pairwise(group)}
    lead = sentence.part(first.index - 9, first.index)
    if lead.words[-1:] in (["hostnames"], ["names"]) and not sentence.has("vlan", "pool", "user"):
        said = [KIND_OF_GROUP.get(nouns().get(word, "")) for word in sentence.words]
        return [next(filter(None, said), ANY)]
    noun = sentence.next_past(first, (":", "(", ",", "-", "in", "at", "are", "called", "named"), -1)
    if (
        noun
        and noun.word in ("sites", "offices", "branches", "campuses", "shops", "stores")
        and _are_sites_routers(sentence.passage)
    ):
        return ["router"]
    for number in lead.of(Kind.NUMBER):
        noun = sentence.next_past(number, words("adjectives"))
        kind = KIND_OF_GROUP.get(nouns().get(noun.word, "")) if noun and number.value == len(group) else None
        if noun and kind and not lead.part(noun.index).has("vlan", "lan", "for", "account", "user"):
            return [kind]
    if joints <= {"-", "--"} and (len(group) > 2 or joints == {"--"}):
        return [ANY]
    if lead.words[-1:] == ["between"]:
        for kind, listed in load_data("device_names")["joined_by"].items():
            if not set(listed.split()).isdisjoint(lead.words[-7:]) and not lead.has("traffic", "ping"):
                return [kind]
    if "and" in joints:
        return [kind for kind in _phrase_beside(group[-1], "after") if kind != "host"]
    return []


def _are_sites_routers(passage: Passage) -> bool:
    """A site's name is its router's, where at most the hub has one."""
    routers = _routers(passage)
    return (
        len(routers) < 2
        and not any(name[-1].isdigit() for name in routers)
        and _kind_of_lab(passage) is DeviceKind.ROUTER
    )


def _settled(passage: Passage, candidates: dict[str, Candidate]) -> dict[str, DeviceKind]:
    known = {name.lower(): kind for name, kind in passage.devices.items()}
    accepted = {}
    for key, candidate in candidates.items():
        is_sure = "router" in candidate.kinds or "switch" in candidate.kinds
        if key not in known and candidate.kinds and (is_sure or not candidate.is_something_else):
            accepted[key] = candidate
    for key, candidate in candidates.items():
        is_listed = any(fellow in known or fellow in accepted for fellow in candidate.fellows)
        is_alike = any(_are_alike(candidate.name, candidates[fellow].name) for fellow in candidate.fellows)
        if key not in known and is_listed and is_alike and not candidate.is_something_else:
            accepted.setdefault(key, candidate)
    own = {key: _own_kind(candidate) for key, candidate in accepted.items()}
    found = {}
    for key, candidate in accepted.items():
        fellows = [known.get(fellow) or own.get(fellow) for fellow in candidate.fellows]
        kind = own[key] or next(filter(None, fellows), None)
        if kind is None and "host" in candidate.kinds and ANY not in candidate.kinds:
            kind = DeviceKind.HOST
        found[candidate.name] = kind or _kind_of_lab(passage)
    return found


def _are_alike(name: str, other: str) -> bool:
    """In "on R1, Sales needs ..." the two are no list."""
    return is_marked(name) == is_marked(other) and (name.isupper() or not other.isupper())


def _own_kind(candidate: Candidate) -> DeviceKind | None:
    hint = hinted_kind(candidate.name)
    if hint and hint is not DeviceKind.HOST and (hint.value in candidate.kinds or "router" not in candidate.kinds):
        return hint
    for kind in (DeviceKind.SWITCH, DeviceKind.ROUTER):
        if kind.value in candidate.kinds:
            return kind
    return hint


def _kind_of_lab(passage: Passage) -> DeviceKind:
    said = set(re.findall(r"\w+", passage.text.lower()))
    listed = load_data("device_names")["lab_words"]
    routing, switching = (len(said.intersection(listed[kind].split())) for kind in ("router", "switch"))
    return DeviceKind.SWITCH if switching > routing else DeviceKind.ROUTER
