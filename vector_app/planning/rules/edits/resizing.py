"""Changes that count from what is there: "2 more routers", "add a PC to SW2", "one fault fewer", "harder"."""

from itertools import count as numbers

from vector_app.network.blueprint import operations
from vector_app.network.blueprint.inventory import devices_of, host_vlans, neighbours, vlans_of
from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.blueprint.requirements import State
from vector_app.network.blueprint.statements import BadStatement, Group, state
from vector_app.network.lab.spec import Level
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.edits.commands import Command, Editing, meant, phrases, words
from vector_app.planning.wording import say

MOST_PLACED = 60
NEW_DEVICES = {
    Group.ROUTERS: (DeviceKind.ROUTER, "R"),
    Group.SWITCHES: (DeviceKind.SWITCH, "SW"),
    Group.HOSTS: (DeviceKind.HOST, "PC"),
    Group.PCS: (DeviceKind.HOST, "PC"),
    Group.SERVERS: (DeviceKind.HOST, "SRV"),
}
PLACING = frozenset(
    ["behind", "off", "connected", "attached", "cabled", "plugged", "into", "onto", "each", "at", "per"]
)
AMOUNTS = {"couple": 2, "pair": 2, "few": 3, "last": 1}


def change_level(command: Command, editing: Editing) -> bool:
    for name, step in (("harder", 1), ("easier", -1)):
        cue = command.find(*phrases(name))
        rest = [token for token in meant(command.tokens, "adverbs") if token not in cue]
        if cue and not rest:
            if not editing.has_changed_level:
                _step_level(step, command.text, editing)
            else:
                editing.remark(command.text, State.CONTEXT, "")
            return True
    return False


def _step_level(step: int, quote: str, editing: Editing) -> None:
    levels, level = list(Level), editing.blueprint.lab.level or Level.BEGINNER
    place = levels.index(level) + step
    editing.has_changed_level = True
    if not 0 <= place < len(levels):
        raise BadStatement(say("edit_level_limit", level=level))
    editing.blueprint = editing.blueprint.stating([state("lab.level", levels[place], quote)])


def resize(command: Command, editing: Editing) -> bool:
    """Each thing that is counted, as in "add a router and 2 PCs"."""
    removed = command.after_verb("remove") or (command.after_verb("maybe_remove") if "drop" in command.words else None)
    tokens = removed or command.after_verb("add") or command.tokens
    sign = -1 if removed else 1 if command.after_verb("surely_add") else 0
    amounts = _amounts(tokens, sign) or _amount_after_by(command)
    if not amounts:
        return False
    for noun, amount, places in amounts:
        if noun.kind is Kind.GROUP and places:
            _place(noun.value, amount, places, command.text, editing)
        elif noun.kind is Kind.GROUP:
            editing.blueprint = operations.add_devices(editing.blueprint, noun.value, amount, command.text)
        elif noun.word in words("faults"):
            _count_faults(amount, command.text, editing)
        else:
            _count_vlans(amount, command.text, editing)
    return True


def _amounts(tokens: list[Token], sign: int) -> list[tuple[Token, int, list[Token]]]:
    """Each noun, how many to add, and where. Nothing, unless every word is understood."""
    amounts: list[tuple[Token, int, list[Token]]] = []
    number, has_article = None, False
    for place, token in enumerate(tokens):
        is_noun = token.kind is Kind.GROUP or token.word in words("faults") | {"vlan", "vlans"}
        is_vlan_word = token.word == "vlan" and any(each.kind is Kind.VLAN for each in tokens[place + 1 : place + 2])
        is_each = token.kind is Kind.GROUP and {"each", "every", "per"} & {each.word for each in tokens[:place]}
        if token.kind in (Kind.DEVICE, Kind.VLAN) or is_each:
            if not amounts or tokens[place - 1] is amounts[-1][0]:
                return []
            amounts[-1][2].append(token)
        elif is_noun and not is_vlan_word:
            is_relative = any(each.word in words("more") | words("fewer") for each in tokens)
            if number is None and not (has_article or is_relative or token.text.lower().startswith(("a ", "an "))):
                return []
            amounts.append((token, 1 if number is None else number, []))
            number, has_article = None, False
        elif token.kind is Kind.NUMBER or token.word in AMOUNTS:
            number = AMOUNTS.get(token.word, token.value) if number is None or token.kind is Kind.NUMBER else number
        elif token.word in words("fewer"):
            sign = -1
        elif token.word in words("more"):
            sign = sign or 1
        elif token.word in ("a", "an"):
            has_article = True
        elif meant([token]) and token.word not in PLACING and not is_vlan_word:
            return []
    if (
        not sign
        or number is not None
        or any(places and (sign < 0 or noun.kind is not Kind.GROUP) for noun, _, places in amounts)
    ):
        return []
    return [(noun, sign * amount, places) for noun, amount, places in amounts]


def _amount_after_by(command: Command) -> list[tuple[Token, int, list[Token]]]:
    """As in "increase the number of routers by 2"."""
    for verb, sign in (("increase", 1), ("decrease", -1)):
        things = [token for token in meant(command.after_verb(verb) or []) if token.word not in ("number", "count")]
        if len(things) != 3 or things[1].word != "by" or things[2].kind is not Kind.NUMBER:
            continue
        if things[0].kind is Kind.GROUP or things[0].word in words("faults") | {"vlan", "vlans"}:
            return [(things[0], sign * things[2].value, [])]
    return []


def _place(group: Group, amount: int, places: list[Token], quote: str, editing: Editing) -> None:
    """New devices, cabled to the devices or put in the VLAN that were named."""
    if group not in NEW_DEVICES or amount > MOST_PLACED:
        raise BadStatement(say("edit_cannot_place"))
    kind, prefix = NEW_DEVICES[group]
    devices = devices_of(editing.blueprint)
    peers = [token.value for token in places if token.kind is Kind.DEVICE]
    vlans = [token.value for token in places if token.kind is Kind.VLAN]
    if unknown := [peer for peer in peers if peer not in devices]:
        raise BadStatement(say("edit_no_device", name=unknown[0]))
    for token in places:
        if token.kind is Kind.GROUP:
            peers += [name for name, device in devices.items() if device.is_in(token.value)]
    # A host has one cable, so "a PC on R1 and R2" is one on each. A router may be cabled to both.
    is_each = kind is DeviceKind.HOST or any(token.kind is Kind.GROUP for token in places)
    cablings = [[peer] for peer in peers] if is_each and peers else [peers]
    names = (f"{prefix}{number}" for number in numbers(1) if f"{prefix}{number}" not in devices)
    statements = []
    for cabling in cablings * amount:
        for vlan in vlans or [None]:
            name = next(names)
            statements.append(state("device.kind", kind, quote, device=name))
            statements += [state("network.cable", {"a": peer, "b": name}, quote) for peer in cabling]
            if group is Group.SERVERS:
                statements.append(state("device.role", "server", quote, device=name))
            if vlan:
                statements.append(state("interface.vlan", vlan, quote, device=name))
    editing.blueprint = operations.set_statements(editing.blueprint, statements)


def _count_faults(amount: int, quote: str, editing: Editing) -> None:
    statements = [state("lab.fault_count", editing.faults + amount, quote)]
    if not editing.faults:
        statements.append(state("lab.kind", "troubleshoot", quote))
    editing.blueprint = editing.blueprint.stating(statements)


def _count_vlans(amount: int, quote: str, editing: Editing) -> None:
    blueprint = editing.blueprint
    in_use = host_vlans(blueprint)
    count = state("network.vlan_count", len(in_use) + amount, quote)
    for vlan in in_use[amount:] if amount < 0 else []:
        blueprint = operations.remove_vlan(blueprint, vlan, quote)
    editing.blueprint = blueprint.stating([count])


def add_named_vlan(command: Command, editing: Editing) -> bool:
    """ "Add a Guest VLAN" gets the next free number."""
    things = meant(command.after_verb("surely_add") or [], "more", "vlan_naming")
    names = [token for token in things if token.word != "vlan"]
    if len(things) != 2 or len(names) != 1 or names[0].kind not in (Kind.WORD, Kind.QUOTED):
        return False
    if names[0].word in phrases("special_vlans") or not host_vlans(editing.blueprint):
        return False
    vlan = next(number for number in numbers(10, 10) if number not in vlans_of(editing.blueprint))
    named = state("vlan.name", names[0].literal, command.text, vlan=vlan)
    editing.blueprint = operations.set_statements(editing.blueprint, [named])
    return True


def move(command: Command, editing: Editing) -> bool:
    """ "Move PC1 to SW2", and "move PC1 and PC2 to VLAN 20"."""
    things = meant(command.after_verb("move") or [], "joining")
    devices = devices_of(editing.blueprint)
    hosts = [token.value for token in things if token.value in devices and devices[token.value].is_host]
    if not hosts or things[-1].value in hosts or any(each.kind not in (Kind.DEVICE, Kind.VLAN) for each in things):
        return False
    target, blueprint = things[-1], editing.blueprint
    for host in hosts:
        if target.kind is Kind.VLAN:
            statement = state("interface.vlan", target.value, command.text, device=host)
        else:
            for peer in neighbours(blueprint, host):
                blueprint = operations.remove_cable(blueprint, host, peer)
            statement = state("network.cable", {"a": target.value, "b": host}, command.text)
        blueprint = operations.set_statements(blueprint, [statement])
    editing.blueprint = blueprint
    return True
