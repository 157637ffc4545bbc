"""The devices that a request names, and those that were chosen before."""

import re
from string import digits

from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.drafts import Node
from vector_app.network.blueprint.resolving.layout import NAME_PREFIXES, Layout
from vector_app.network.blueprint.resolving.request import Request
from vector_app.network.blueprint.resolving.wording import words
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.topology import DeviceKind

USUAL_NAME = re.compile(r"(R|SW?|PC|SRV)-?(\d+|[A-Z])")
MOST_SKIPPED = 3


def add_named_devices(layout: Layout) -> None:
    request = layout.request
    kinds = {each.scope.device: each.typed for each in (*request.chosen("device.kind"), *request.all("device.kind"))}
    mentions = first_mentions(request)
    earlier = [str(each.scope.device) for each in request.chosen("device.kind")]
    for name in dict.fromkeys([*earlier, *_in_order(list(mentions))]):
        if twin := layout.node(name):
            raise conflict("two_spellings", mentions.get(name), mentions.get(twin.name), name=name)
        layout.require_room(1)
        layout.nodes.append(Node(name, kinds.get(name) or kind_by_name(name), is_named=name in mentions))
    hubs = [each.scope.device for each in request.all("device.role") if each.typed is Role.HUB]
    earlier_roles = {each.scope.device: each.typed for each in request.chosen("device.role")}
    for node in layout.nodes:
        stated = request.value("device.role", device=node.name)
        if node.name in hubs:
            # The hub is the edge unless another router is, so it loses nothing by having this role alone.
            stated = Role.HUB
        node.role = stated or _role_by_name(node) or earlier_roles.get(node.name)


def add_skipped_names(layout: Layout, kind: DeviceKind, room: int | None) -> None:
    """Who speaks of R1 and R3 has an R2 in mind, unless the lab was already made without one."""
    request, prefix = layout.request, NAME_PREFIXES[kind]
    if request.is_complete or request.has_earlier_devices:
        return
    by_number = {}
    for node in layout.nodes:
        if node.kind is kind and re.fullmatch(rf"{prefix}\d+", node.name):
            by_number[int(node.name.removeprefix(prefix))] = node
    named = [number for number, node in by_number.items() if node.is_named]
    highest = min(max(named, default=0), 100)
    skipped = [number for number in range(1, highest) if not layout.node(f"{prefix}{number}")]
    if len(skipped) > MOST_SKIPPED and room is None:
        return
    for number in skipped[:room]:
        following = by_number[min(each for each in by_number if each > number)]
        layout.nodes.insert(layout.nodes.index(following), Node(f"{prefix}{number}", kind))


def sort_by_number(layout: Layout) -> None:
    """An R2 that was only counted goes between the R1 and R3 that were named, as shapes follow this order."""
    if layout.request.has_earlier_devices:
        return
    places: dict[tuple[DeviceKind, str], list[int]] = {}
    for place, node in enumerate(layout.nodes):
        if trailing_digits(node.name):
            places.setdefault((node.kind, node.name.rstrip(digits)), []).append(place)
    for alike in places.values():
        nodes = sorted((layout.nodes[place] for place in alike), key=lambda node: int(trailing_digits(node.name)))
        for place, node in zip(alike, nodes, strict=True):
            layout.nodes[place] = node


def first_mentions(request: Request) -> dict[str, Statement]:
    """The statement that first names each device."""
    mentions: dict[str, Statement] = {}
    for statement in (*request.all("device.kind"), *request.statements):
        for name in _names_in(statement):
            mentions.setdefault(name, statement)
    return mentions


def _names_in(statement: Statement) -> list[str]:
    """A LAN, or an end of a ping, names a device only if it is spelt like one."""
    scope = statement.scope
    certain, possible = [scope.device, scope.peer], [scope.lan]
    if statement.key == "network.cable":
        certain += [statement.typed.a, statement.typed.b]
    elif statement.key == "lab.reach":
        possible += [statement.typed.source, statement.typed.target]
    return [*filter(None, certain), *(name for name in possible if name and USUAL_NAME.fullmatch(name))]


def _in_order(names: list[str]) -> list[str]:
    """As they were first mentioned, but with R1 ahead of R2."""
    stems = [name.rstrip(digits) for name in names]
    return sorted(names, key=lambda name: (stems.index(name.rstrip(digits)), int(trailing_digits(name) or 0)))


def trailing_digits(name: str) -> str:
    return name.removeprefix(name.rstrip(digits))


def kind_by_name(name: str) -> DeviceKind:
    for kind, pattern in words("kinds").items():
        if re.match(pattern, name, re.IGNORECASE):
            return DeviceKind(kind)
    return DeviceKind.ROUTER


def _role_by_name(node: Node) -> Role | None:
    patterns = {}
    if node.is_managed:
        patterns = words("switch_roles")
    elif node.is_host:
        patterns = {Role.SERVER: words("server"), Role.PROVIDER: words("provider")}
    elif node.is_router:
        patterns = {Role.PROVIDER: words("provider")}
    for role, pattern in patterns.items():
        if re.match(pattern, node.name, re.IGNORECASE):
            return Role(role)
    return None
