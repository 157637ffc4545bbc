"""Whether the devices that a message names are of the kinds, and have the neighbours, that it says."""

import re

from vector_app.language.sentences import listed as in_a_list
from vector_app.network.blueprint.reading import Kind
from vector_app.network.blueprint.reading.stretch import NEGATIONS
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.name_shapes import usual_kind
from vector_app.planning.rules.places import PORT_WORDS
from vector_app.planning.rules.reader import ParsedMessage
from vector_app.planning.rules.second_look.finished import FinishedLab, has_word
from vector_app.planning.rules.second_look.naming import listed
from vector_app.planning.rules.second_look.review import Review
from vector_app.planning.rules.vocabulary import remark

KINDS = {Group.ROUTERS: DeviceKind.ROUTER, Group.SWITCHES: DeviceKind.SWITCH}


def look_at_devices(review: Review, lab: FinishedLab) -> None:
    for token in review.clause.of(Kind.DEVICE, used=True):
        if re.fullmatch(r"[A-Z]{2,}s", token.text):
            review.lacks.append(remark("taken_for", names=token.text, kind="device"))
    _look_at_hosts(review, lab)
    _look_at_pairs(review, lab)
    _look_at_shared_subnet(review, lab)
    _look_at_neighbours(review, lab)
    _look_at_bracketed_names(review, lab)


def _look_at_hosts(review: Review, lab: FinishedLab) -> None:
    """A host runs no routing protocol, so "cost 50 on PC1" is not so, though "on the port to PC1" may be."""
    clause = review.clause
    if clause.has(*PORT_WORDS, "lan", "side", "segment", "subnet", "network", "toward", "towards", "facing", "to"):
        return
    for statement in review.details:
        host = statement.scope.peer
        is_routing = statement.key.partition(".")[0] in listed("routing_sections")
        if is_routing and host in clause.devices and lab.kinds.get(host or "") is DeviceKind.HOST:
            review.lacks.append(remark("on_a_host", device=host))


def look_at_own_vlans(reviews: list[Review], lab: FinishedLab) -> None:
    """In "R1 has VLAN 10, R2 has VLAN 30" each has its own, and not the other's."""
    given: dict[str, set[int]] = {}
    saying: dict[str, Review] = {}
    for review in reviews:
        clause, vlans = review.clause, review.clause.of(Kind.VLAN, used=True)
        if not vlans or len(review.devices) != 1 or not lab.is_configurable(review.devices[0]):
            continue
        device = clause.of(Kind.DEVICE, used=True)[0]
        between = clause.part(device.index + 1, vlans[0].index).words
        is_bare = all(each.key.startswith(("vlan.name", "subnet.")) for each in review.details)
        if is_bare and set(between) - {"vlan", "vlans"} and listed("having").issuperset(between):
            given.setdefault(device.value, set()).update(token.value for token in vlans)
            saying[device.value] = review
    for name, own in given.items():
        present = set(map(int, re.findall(r"(?m)(?:dot1Q |^interface Vlan|^vlan )(\d+)", lab.config([name]))))
        others = {vlan for other in given if lab.kinds[other] is lab.kinds[name] for vlan in given[other]} - own
        if missing := own - present - {1}:
            saying[name].lacks.append(remark("absent_from", what=_vlans(missing), device=name))
        if extra := others & present:
            saying[name].lacks.append(remark("other_vlans", what=_vlans(extra), device=name))


def _vlans(ids: set[int]) -> str:
    return in_a_list([f"VLAN {each}" for each in sorted(ids)])


def _look_at_pairs(review: Review, lab: FinishedLab) -> None:
    """ "Both PCs" says that there are two, unless the message names or counts others."""
    clause = review.clause
    for token in clause.of(Kind.GROUP, used=True):
        if clause.word_before(token) != "both" or token.value not in (*KINDS, Group.PCS):
            continue
        members = [each.name for each in lab.solved.network.in_group(token.value) if not each.name.startswith("ISP")]
        is_told = any(has_word(clause.passage.text, name) for name in members)
        is_told |= any(each.scope.group is token.value for each in clause.passage.stated("network.count"))
        if len(members) != 2 and not is_told:
            review.lacks.append(remark("not_two", count=len(members), what=token.text))


def _look_at_shared_subnet(review: Review, lab: FinishedLab) -> None:
    """After "four PCs", "all in 10.1.1.0/24" leaves no PC outside it."""
    clause, before = review.clause, review.before
    prefixes = clause.of(Kind.PREFIX, used=True)
    if not (before and before.clause.words[-1] in ("pcs", "hosts") and clause.has("all in", "all on") and prefixes):
        return
    for row in lab.solved.addresses:
        is_alike = row.address and row.address.version == prefixes[0].value.version
        if row.address and is_alike and not lab.is_configurable(row.device) and row.address.ip not in prefixes[0].value:
            review.lacks.append(remark("outside", device=row.device, what=prefixes[0].text))


def _look_at_neighbours(review: Review, lab: FinishedLab) -> None:
    """In "R1 has eBGP to ISP1", whatever else it says, the two are neighbours."""
    clause = review.clause
    if not (NEGATIONS | listed("seen_from_afar")).isdisjoint(clause.words):
        return
    for name in clause.devices if clause.has("dual homed") else ():
        if name in lab.kinds and len(set(filter(lab.is_configurable, lab.far_ends(name)))) < 2:
            review.lacks.append(remark("single_homed", device=name))
    named = [token for token in clause.of(Kind.DEVICE, used=True) if token.value in lab.kinds]
    if listed("linking").isdisjoint(clause.words) or len(named) < 2 or any(map(review.is_owned_up, named)):
        return
    pairs = [(named[0], named[1])] if clause.word_before(named[0]) == "between" and len(named) == 2 else []
    for far in named[1:]:
        near = clause.list_from(named[0])
        if clause.word_before(far) in ("to", "with", "into") and len(near) + len(clause.list_from(far)) == len(named):
            others = clause.list_from(far)
            pairs += [(a, b) for a in near for b in others if 1 in (len(near), len(others))]
    for a, b in pairs:
        if a.value != b.value and b.value not in lab.neighbours(a.value):
            review.lacks.append(remark("not_linked", near=a.value, far=b.value))


def _look_at_bracketed_names(review: Review, lab: FinishedLab) -> None:
    """The names after "a router and a switch" are of a router and a switch."""
    clause = review.clause
    named = [token for token in clause.of(Kind.DEVICE, used=True) if lab.is_configurable(token.value)]
    if not review.is_aside or len(named) < 2 or clause.word_before(named[0]) != "(":
        return
    start = clause.tokens[0].index
    for group in clause.sentence.part(start - 3 * len(named) + 1, start).of(Kind.GROUP, used=True):
        kind = KINDS.get(group.value)
        is_missing = all(lab.kinds[token.value] is not kind for token in named)
        if kind and is_missing and lab.unnamed(kind, clause.passage.text):
            review.lacks.append(remark("other_kind", names=clause.quote(named), kind=kind))
            review.absent += named


def look_for_mistaken_kinds(passage: ParsedMessage, reviews: list[Review], lab: FinishedLab) -> list[Requirement]:
    """A message that speaks only of switches, and whose names became routers, has been misread.

    Returns rows for its tables, which have no clauses.
    """
    spoken = {KINDS.get(token.value) for each in reviews for token in each.clause.of(Kind.GROUP, used=True)} - {None}
    if len(spoken) != 1 or not any(lab.unnamed(kind, passage.text) for kind in spoken if kind):
        return []
    others = [name for name, kind in lab.kinds.items() if lab.is_configurable(name) and kind not in spoken]
    names = [name for name in others if has_word(passage.text, name) and not _shows_its_kind(name)]
    if not names:
        return []
    detail = remark("taken_for", names=in_a_list(names), kind=lab.kinds[names[0]])
    for review in reviews:
        named = [token for token in review.clause.of(Kind.DEVICE, used=True) if token.value in names]
        if named:
            review.lacks.append(detail)
            review.absent += named
    tables = [passage.text[start:end].strip() for start, end in passage.tables.spans]
    tables = [table for table in tables if any(has_word(table, name) for name in names)]
    return [Requirement(quote=table, state=State.NOT_KEPT, detail=detail) for table in tables]


def _shows_its_kind(name: str) -> bool:
    return name.startswith(("ISP", "RTR")) or (usual_kind(name) is not None and not re.fullmatch(r"[A-D]\d", name))
