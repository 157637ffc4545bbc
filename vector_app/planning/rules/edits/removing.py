""" "Remove R4", "delete DHCP", "get rid of VLAN 20 and the banner"."""

from collections.abc import Iterator
from itertools import groupby

from vector_app.language.sentences import listed
from vector_app.language.words import stems
from vector_app.network.blueprint import operations
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.inventory import devices_of, members_of, neighbours
from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.blueprint.requirements import State
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import BadStatement, Statement, state
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.planning.rules.edits.commands import Command, Editing, NotUnderstood, meant, phrases, text_of, words
from vector_app.planning.rules.edits.resizing import PLACING
from vector_app.planning.rules.reader import read
from vector_app.planning.wording import say

SEPARATORS = frozenset([",", "and", "&", "or"])
NOUNS = frozenset(["vlan", "vlans"])


def remove(command: Command, editing: Editing) -> bool:
    tokens = command.after_verb("remove")
    is_sure = tokens is not None
    if tokens is None and command.words[:1] == ["take"] and "out" in command.words:
        tokens, is_sure = command.tokens[1:], True
    if tokens is None:
        tokens = command.after_verb("maybe_remove")
    verdict = command.find(*phrases("unwanted"))
    if tokens is None and verdict and not meant(command.part(verdict[-1].index + 1).tokens):
        tokens, is_sure = command.part(0, verdict[0].index).tokens, True
    if not tokens:
        return False
    things = meant(tokens)
    if any(way(command, things, editing) for way in (_remove_cable, _remove_named, _remove_placed)):
        return True
    if not is_sure:
        return False
    if len(things) == 1 and things[0].kind is Kind.GROUP and _remove_group(command, things[0], editing):
        return True
    for part in _parts(tokens):
        quote = command.text if len(meant(part)) == len(things) else text_of(command, part)
        try:
            if not (_remove_named(command, meant(part), editing) or _remove_placed(command, meant(part), editing)):
                _remove_subject(text_of(command, part), meant(part), quote, editing)
        except BadStatement as reason:
            editing.refuse(quote, reason)
    return True


def replace(command: Command, editing: Editing) -> bool:
    """ "Replace OSPF with RIP", and "change OSPF to RIP"."""
    tokens = command.after_verb("change") or []
    joint = next((token for token in tokens if token.word in words("joining")), None)
    if joint is None or joint in (tokens[0], tokens[-1]):
        return False
    old, new = (text_of(command, part) for part in (tokens[: tokens.index(joint)], tokens[tokens.index(joint) + 1 :]))
    readings = [read(text, editing.blueprint) for text in (old, new)]
    leaving = [str(each.scope.item) for each in readings[0].statements if each.key == "lab.topic"]
    is_only_topics = len(leaving) == len(readings[0].statements) and not any(
        row.is_missed for row in readings[0].remarks
    )
    arriving = {each.scope.item for each in readings[1].statements if each.key == "lab.topic"}
    if not (leaving and is_only_topics and arriving.difference(leaving)):
        return False
    _remove_topics(leaving, [], command.quote([command.tokens[0], joint]), editing)
    editing.for_reader.append(new)
    return True


def _parts(tokens: list[Token]) -> Iterator[list[Token]]:
    for is_separator, part in groupby(tokens, lambda token: token.word in SEPARATORS):
        if not is_separator and meant(each := list(part)):
            yield each


def _remove_cable(command: Command, things: list[Token], editing: Editing) -> bool:
    devices = [token.value for token in things if token.kind is Kind.DEVICE]
    others = [token for token in things if token.kind not in (Kind.DEVICE, Kind.PORT, Kind.MARK)]
    is_cable = bool(others) or (command.words[0] in ("unplug", "disconnect") and "from" in command.words)
    if len(devices) != 2 or not is_cable or any(token.word not in words("cables") for token in others):
        return False
    editing.blueprint = operations.remove_cable(editing.blueprint, *devices)
    editing.blueprint = operations.fix_cables(editing.blueprint, command.text)
    return True


def _remove_named(command: Command, things: list[Token], editing: Editing) -> bool:
    """Devices and VLANs, each perhaps after its kind, as in "router R4", or with its name, as in "VLAN 20 HR"."""
    named = [token for token in things if token.kind in (Kind.DEVICE, Kind.VLAN)]
    others = [token for token in things if token not in named and token.word not in NOUNS]
    is_list = not {"from", "on", "in"}.intersection(command.between(named[0], named[-1]).words) if named else False
    if not is_list or not all(token.kind is Kind.GROUP and command.after(token) in named for token in others):
        return False
    blueprint = editing.blueprint
    for kind, value in dict.fromkeys((token.kind, token.value) for token in named):
        if kind is Kind.VLAN:
            blueprint = operations.remove_vlan(blueprint, value, command.text)
        elif value in devices_of(blueprint) or value not in devices_of(editing.blueprint):
            blueprint = operations.remove_device(blueprint, value)
        editing.removed.append((command.text, f"VLAN {value}" if kind is Kind.VLAN else value))
    editing.blueprint = blueprint
    return True


def _remove_placed(command: Command, things: list[Token], editing: Editing) -> bool:
    """As in "the PCs on R2 and R3", or "the switch behind R1". The devices that give the place stay."""
    if not things or things[0].kind is not Kind.GROUP:
        return False
    places = [token for token in things[1:] if token.word not in PLACING]
    if not places or any(token.kind is not Kind.DEVICE for token in places):
        return False
    devices, near = devices_of(editing.blueprint), set[str]()
    for token in places:
        if token.value not in devices:
            raise BadStatement(say("edit_no_device", name=token.value))
        for name in neighbours(editing.blueprint, token.value):
            near.add(name)
            if devices[name].is_switch and devices[token.value].routes:
                near.update(each for each in neighbours(editing.blueprint, name) if devices[each].is_host)
    names = [device.name for device in members_of(editing.blueprint, things[0].value) if device.name in near]
    if len(names) > len(places) and not things[0].text.lower().endswith("s"):
        raise NotUnderstood(say("edit_which", names=listed(names)))
    for name in names:
        editing.blueprint = operations.remove_device(editing.blueprint, name)
        editing.removed.append((command.text, name))
    return bool(names)


def _remove_group(command: Command, group: Token, editing: Editing) -> bool:
    """ "The server", or "all the PCs"."""
    members = members_of(editing.blueprint, group.value)
    if len(members) > 1 and not group.text.lower().endswith("s"):
        raise NotUnderstood(say("edit_which", names=listed(members)))
    if members:
        editing.blueprint = operations.add_devices(editing.blueprint, group.value, -len(members), command.text)
    return bool(members)


def _remove_subject(text: str, things: list[Token], quote: str, editing: Editing) -> None:
    """What the words would have stated is what goes. Raises BadStatement if the lab has no such thing."""
    blueprint, reading = editing.blueprint, read(text, editing.blueprint)
    if reading.unsupported:
        editing.ruled_out += [subject.name for subject in reading.unsupported]
        editing.remark(quote, State.KEPT, say("edit_gone", what=reading.unsupported[0].name))
        return
    details = [each for each in reading.statements if each.key != "lab.topic"]
    is_whole = not any(row.is_missed for row in reading.remarks)
    topics = [str(each.scope.item) for each in reading.statements if each.key == "lab.topic"]
    stated = _matching(blueprint, details) if is_whole else []
    if not stated and (details or not topics or not is_whole):
        stated = _described(blueprint, things)
    is_a_topic = any(text.lower().endswith(editing.catalogue.title(topic).lower()) for topic in topics)
    parts = [] if is_a_topic else _parts_named(things, editing)
    if stated or parts:
        editing.blueprint = blueprint.without(stated.__contains__)
        switches = [*parts, *(each for each in stated if each.value is True)]
        _switch_off(switches, quote, editing)
        if not switches:
            editing.remark(quote, State.KEPT, say("edit_unset"))
    elif is_whole and details and all(each.value is True for each in details):
        _switch_off(details, quote, editing)
    elif is_whole and topics and not details:
        _remove_topics(topics, reading.suggested_topics, quote, editing)
    elif is_whole and reading.suggested_topics and not details:
        _remove_topics([], reading.suggested_topics, quote, editing)
    else:
        raise NotUnderstood(say("edit_nothing_to_remove"))


def _remove_topics(named: list[str], alike: list[str], quote: str, editing: Editing) -> None:
    """ "The ACL" is whichever kind of ACL the lab has."""
    present = [*asked_for(editing.blueprint), *editing.blueprint.topics(Use.GIVEN), *editing.topics]
    topics = [topic for topic in named if topic in present]
    if not topics:
        families = {topic.partition("-")[0].removeprefix("e") for topic in named}
        topics = [each for each in present if each in alike or each.partition("-")[0].removeprefix("i") in families]
    if not topics:
        raise BadStatement(say("edit_no_topic", topic=editing.catalogue.title([*named, *alike][0])))
    for topic in topics:
        blueprint = operations.remove_topic(editing.blueprint, topic)
        editing.blueprint = blueprint.stating([state("lab.topic", Use.EXCLUDED, quote, item=topic)])


def _switch_off(statements: list[Statement], quote: str, editing: Editing) -> None:
    """A topic may teach a part unasked, so to leave it open again is not enough."""
    editing.blueprint = editing.blueprint.stating(state(each.key, False, quote, each.scope) for each in statements)


def _parts_named(things: list[Token], editing: Editing) -> list[Statement]:
    """The switch for a part of one of the lab's lessons, such as its banner, if the words are its name."""
    wanted = stems(" ".join(token.text for token in things if token.kind is not Kind.DEVICE))
    devices = [token.value for token in things if token.kind is Kind.DEVICE]
    for key, setting in SETTINGS.items():
        about = setting.words
        is_switch = setting.model.model_fields[setting.name].annotation in (bool, bool | None)
        if not is_switch or set(setting.topics).isdisjoint(editing.topics):
            continue
        if wanted in [stems(name) for name in (about.label, *about.says.get("true", []))]:
            return [state(key, True, device=device) for device in devices or [None]]
    return []


def _matching(blueprint: Blueprint, details: list[Statement]) -> list[Statement]:
    found = []
    for statement in blueprint.stated:
        for detail in details:
            is_in_scope = all(part is None or part == getattr(statement.scope, name) for name, part in detail.scope)
            if statement.key == detail.key and statement.value == detail.value and is_in_scope:
                found.append(statement)
    return found


def _described(blueprint: Blueprint, things: list[Token]) -> list[Statement]:
    """The stated settings whose label, cues or value have all of these words, as "the banner on R1" does."""
    devices = {token.value for token in things if token.kind is Kind.DEVICE}
    vlans = {token.value for token in things if token.kind is Kind.VLAN}
    wanted = {stem for token in things if token.kind not in (Kind.DEVICE, Kind.VLAN) for stem in stems(token.text)}
    found = []
    for statement in blueprint.stated:
        about, scope = statement.setting.words, statement.scope
        if statement.key in ("lab.topic", "device.kind", "vlan.exists", "network.count"):
            continue
        if (devices and scope.device not in devices) or (vlans and scope.vlan not in vlans):
            continue
        rest = set(stems(f"{statement.key.partition('.')[0]} {statement.shown} {scope.item or ''}"))
        for name in (about.label, *about.cues):
            if wanted.intersection(stems(name)) and wanted <= rest.union(stems(name)):
                found.append(statement)
                break
    return found
