"""Whether a list is standard or extended, as far as the request says."""

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.acl_text import parse_entry
from vector_app.network.topics.policy.services import LOGIN, Service
from vector_app.network.topics.policy.settings import (
    EXTENDED_TOPIC,
    STANDARD_TOPIC,
    ListKind,
    Placement,
    Rule,
    kind_of_number,
)

TOPIC_OF = {ListKind.STANDARD: STANDARD_TOPIC, ListKind.EXTENDED: EXTENDED_TOPIC}


def list_names(blueprint: Blueprint) -> list[str]:
    """Every name and number that was stated for a list, in order."""
    names = [each.typed for each in blueprint.all("acl.name")]
    names += [each.scope.item for each in blueprint.stated if each.key.startswith("acl.") and each.scope.item]
    return list(dict.fromkeys(names))


def named_kind(blueprint: Blueprint, name: str | None) -> ListKind | None:
    if name is None:
        return None
    for statement in blueprint.all("acl.entry"):
        if statement.scope.item == name and not name.isdigit() and (entry := parse_entry(statement.typed)):
            return ListKind.EXTENDED if entry.protocol else ListKind.STANDARD
    kind: ListKind | None = kind_of_number(name) or blueprint.value("acl.kind", item=name)
    return kind


def placements_of(blueprint: Blueprint, name: str | None) -> list[Placement]:
    """A device or a direction that was stated by itself completes the other places of that list."""
    stated: list[Placement] = [each.typed for each in blueprint.all("acl.place") if each.scope.item == name]
    places = [each for each in stated if each.port or each.facing or each.vty] or [
        each for each in stated if each.device
    ]
    loose = [each for each in stated if each not in places]
    devices = [each.device for each in loose if each.device]
    direction = next((each.direction for each in loose if each.direction), None)
    completed = []
    for place in places:
        for device in [place.device] if place.device or not devices else devices:
            completed.append(place.model_copy(update={"device": device, "direction": place.direction or direction}))
    return completed or stated


def is_plain_address_rule(rule: Rule) -> bool:
    return rule.service == "ip"


def may_be_login(rule: Rule) -> bool:
    return LOGIN.covers(Service.of(rule.service))


def preferred_kind(network: Network, *, is_login: bool) -> ListKind:
    """For a rule that either kind could hold."""
    blueprint = network.blueprint
    owned = {each.scope.item for each in (*blueprint.all("acl.rule"), *blueprint.all("acl.entry"))}
    free = {named_kind(blueprint, name) for name in list_names(blueprint) if name not in owned}
    if is_login and ListKind.STANDARD in free:
        return ListKind.STANDARD
    if not is_login and free in ({ListKind.STANDARD}, {ListKind.EXTENDED}):
        return ListKind.STANDARD if ListKind.STANDARD in free else ListKind.EXTENDED
    return ListKind.STANDARD if STANDARD_TOPIC in network.needs.topics else ListKind.EXTENDED
