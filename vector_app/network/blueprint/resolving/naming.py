"""The devices that a request names, and those that were chosen before."""

import re

from vector_app.network.blueprint.resolving.layout import NAME_PREFIXES, Layout, Node
from vector_app.network.blueprint.resolving.request import Request, say, words
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

USUAL_NAME = re.compile(r"(R|SW?|PC|SRV)-?(\d+|[A-Z])")
MOST_SKIPPED = 3


def add_named_devices(layout: Layout) -> None:
    request = layout.request
    kinds = {each.scope.device: each.typed for each in (*request.chosen("device.kind"), *request.all("device.kind"))}
    named = _names_in(request)
    earlier = [str(each.scope.device) for each in request.chosen("device.kind")]
    for name in dict.fromkeys([*earlier, *_in_order(list(named))]):
        if twin := layout.node(name):
            raise Conflict(
                say("two_spellings", name=name), *(named[each] for each in (name, twin.name) if each in named)
            )
        layout.require_room(1)
        layout.nodes.append(Node(name, kinds.get(name) or _guess_kind(name), is_named=name in named))
    for node in layout.nodes:
        node.role = request.value("device.role", device=node.name) or _role_by_name(node)
    for statement in request.chosen("device.role"):
        if (earlier_node := layout.node(statement.scope.device)) and not earlier_node.role:
            earlier_node.role = statement.typed


def add_skipped_names(layout: Layout, kind: DeviceKind, room: int | None) -> None:
    """Who speaks of R1 and R3 has an R2 in mind, unless the lab was already made without one."""
    request, prefix = layout.request, NAME_PREFIXES[kind]
    if request.is_complete or request.chosen("device.kind"):
        return
    numbered = [node for node in layout.nodes if node.kind is kind and re.fullmatch(rf"{prefix}\d+", node.name)]
    numbers = {int(node.name.removeprefix(prefix)): node for node in numbered}
    skipped = [number for number in range(1, min(max(numbers, default=0), 100)) if number not in numbers]
    if len(skipped) > MOST_SKIPPED and room is None:
        return
    for number in skipped[:room]:
        following = numbers[min(each for each in numbers if each > number)]
        layout.nodes.insert(layout.nodes.index(following), Node(f"{prefix}{number}", kind))


def _names_in(request: Request) -> dict[str, Statement]:
    named: dict[str, Statement] = {}
    for statement in (*request.all("device.kind"), *request.statements):
        scope = statement.scope
        names = [scope.device, scope.peer]
        maybe = [scope.lan]
        if statement.key == "network.cable":
            names += [statement.typed.a, statement.typed.b]
        elif statement.key == "lab.reach":
            maybe += [statement.typed.source, statement.typed.target]
        names += [name for name in maybe if name and USUAL_NAME.fullmatch(name)]
        for name in filter(None, names):
            named.setdefault(name, statement)
    return named


def _in_order(names: list[str]) -> list[str]:
    """As they were first mentioned, but with R1 ahead of R2."""
    stems = list(dict.fromkeys(name.rstrip("0123456789") for name in names))

    def place(name: str) -> tuple[int, int]:
        stem = name.rstrip("0123456789")
        return stems.index(stem), int(name.removeprefix(stem) or 0)

    return sorted(names, key=place)


def _guess_kind(name: str) -> DeviceKind:
    for kind, pattern in words("kinds").items():
        if re.match(pattern, name, re.IGNORECASE):
            return DeviceKind(kind)
    return DeviceKind.ROUTER


def _role_by_name(node: Node) -> Role | None:
    patterns = words("switch_roles") if node.is_managed else {}
    if not node.is_switch:
        patterns = {Role.PROVIDER: words("provider")}
    if node.is_host:
        patterns = {Role.SERVER: words("server")} | patterns
    for role, pattern in patterns.items():
        if re.match(pattern, node.name, re.IGNORECASE):
            return Role(role)
    return None


def has_routed_addresses(request: Request, switch: Node) -> bool:
    """Whether only a switch that routes could have what was stated for this one."""
    stated = [each for each in request.all("interface.address") if each.scope.device == switch.name]
    has_routed_port = any(each.scope.port and ports.family(each.scope.port) != "Vlan" for each in stated)
    gateways = {each.typed for each in request.all("device.gateway", "subnet.gateway")}
    is_a_gateway = any(getattr(each.typed, "ip", each.typed) in gateways for each in stated)
    has_own_gateway = request.value("device.gateway", device=switch.name) is not None
    return has_routed_port or is_a_gateway or (len(stated) > 1 and not has_own_gateway)
