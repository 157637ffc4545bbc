"""Finds the devices that nothing declares and whose names show no kind, such as Leeds in "Leeds connects to R1"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from vector_app.network.blueprint.reading import Kind, Passage, Sentence
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.name_shapes import (
    hinted_kind,
    is_marked,
    is_written_as_name,
    kind_of_lab,
    name_words,
    nouns,
)
from vector_app.planning.rules.name_signs import (
    ANY,
    KIND_OF_GROUP,
    MENTIONED,
    WITH_PORT,
    Use,
    named_routers,
    names_something_else,
    phrase_beside,
    said_of,
)
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data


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
            candidate.kinds += said_of(use)
            candidate.is_something_else |= names_something_else(use)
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
        is_named = sentence.word_before(token) in name_words("owners") | {"name"}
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
    trail = sentence.part(group[-1].last.index + 1, group[-1].last.index + 5)
    if trail.has("in a row", "in a line", "in a ring", "in a triangle", "in a chain", "in a square"):
        return [ANY]
    if joints <= {"-", "--"} and (len(group) > 2 or joints == {"--"}):
        return [ANY]
    if lead.words[-1:] == ["between"]:
        for kind, listed in load_data("device_names")["joined_by"].items():
            if not set(listed.split()).isdisjoint(lead.words[-7:]) and not lead.has("traffic", "ping"):
                return [kind]
    if "and" in joints:
        return [kind for kind in phrase_beside(group[-1], "after") if kind != "host"]
    return []


def _are_sites_routers(passage: Passage) -> bool:
    """A site's name is its router's, where at most the hub has one."""
    routers = named_routers(passage)
    return (
        len(routers) < 2
        and not any(name[-1].isdigit() for name in routers)
        and kind_of_lab(passage) is DeviceKind.ROUTER
    )


def _settled(passage: Passage, candidates: dict[str, Candidate]) -> dict[str, DeviceKind]:
    known = {name.lower(): kind for name, kind in passage.devices.items()}
    accepted = {}
    for key, candidate in candidates.items():
        is_sure = not {"router", "switch", WITH_PORT}.isdisjoint(candidate.kinds)
        is_sure |= MENTIONED in candidate.kinds and hinted_kind(candidate.name) is DeviceKind.ROUTER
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
        is_host = "host" in candidate.kinds and ANY not in candidate.kinds
        is_host |= set(candidate.kinds) == {MENTIONED} and _is_an_end_of_traffic(passage, candidate.name)
        kind = own[key] or (DeviceKind.HOST if is_host else next(filter(None, fellows), None))
        found[candidate.name] = kind or kind_of_lab(passage)
    return found


def _is_an_end_of_traffic(passage: Passage, name: str) -> bool:
    """Where traffic is filtered, a name is a host's unless the list is "on" it."""
    is_filtered = re.search(r"(?i)\b(acls?|access.lists?)\b", passage.text)
    return bool(is_filtered) and not re.search(rf"\b(on|via|through) {re.escape(name)}\b", passage.text, re.IGNORECASE)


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
