"""What the lesson sets on each device."""

from dataclasses import dataclass
from string import punctuation

from vector_app.network.blueprint.elements import Device, Port
from vector_app.network.blueprint.network import Network, Thing, derived
from vector_app.network.lab import ports
from vector_app.network.topics.device_basics.parts import asked_on, first_request, is_named_whole
from vector_app.network.topics.device_basics.settings import BasicSettings
from vector_app.network.topics.passwords.access import ssh_devices

MOST_DESCRIPTIONS = 12
FEW_PARTS = 2
PARTS = {
    "hostname": ("basics.hostnames", "basics.hostname"),
    "lookup": ("basics.no_lookup",),
    "banner": ("basics.banner", "basics.banner_text"),
    "descriptions": ("basics.descriptions", "basics.description"),
    "save": ("basics.save",),
}


@dataclass(frozen=True)
class Description:
    port: Port
    text: str
    is_stated: bool
    far_names: tuple[str, ...] = ()
    """What the device at the far end is called: in the diagram, and by its hostname."""


@derived
def devices_by_part(network: Network) -> dict[str, list[Device]]:
    """A request that lists what to do gets that alone. One that names the topic and a part or two gets all of it."""
    first = first_request(network.blueprint, "device-basics")
    listed = [part for part, keys in PARTS.items() if any(each.value for key in keys for each in first.all(key))]
    is_whole = is_named_whole(network.blueprint, "device-basics") and len(listed) <= FEW_PARTS
    parts = {part: asked_on(network, keys, is_whole) for part, keys in PARTS.items()}
    # The new hostname in the startup config is what shows that a device was saved.
    parts["hostname"] = [device for device in network.managed if device in (*parts["hostname"], *parts["save"])]
    parts["login-banner"] = asked_on(network, ["basics.login_banner"])
    parts["logging"] = asked_on(network, ["basics.logging_synchronous"])
    parts["domain"] = [each for each in asked_on(network, ["basics.domain"]) if each not in ssh_devices(network)]
    return parts


def hostname_of(network: Network, device: Device) -> str:
    """One that was stated for no particular device goes to the first."""
    for statement in sorted(network.stated("basics.hostname"), key=lambda each: -each.scope.rank):
        if (network.devices_in(statement.scope) or network.managed)[0] == device:
            return str(statement.typed)
    return device.name


def banner_line(kind: str, text: str) -> str:
    marks = (mark for mark in f"#${punctuation}" if mark not in text and mark not in "?^")
    delimiter = next(marks, "^C")
    return f"banner {kind} {delimiter}{text}{delimiter}"


@derived
def descriptions(network: Network) -> list[Description]:
    """Every cabled port. In a large network where they were not asked for, the first of each device will do."""
    is_whole = is_named_whole(network.blueprint, "device-basics")
    asked = asked_on(network, ["basics.descriptions"])
    devices = devices_by_part(network)["descriptions"]
    cabled = [port for cable in network.cables for port in (cable.a, cable.b) if port.device in devices]
    found = []
    for device in devices:
        own = sorted((port for port in cabled if port.device == device), key=lambda port: ports.sort_key(port.name))
        usual = own if len(cabled) <= MOST_DESCRIPTIONS else own[:1]
        for port in _ports_of(network, device, own):
            things = _things(network, port)
            far = network.far_end(port)
            is_asked = any(network.covers(each.scope, *things) for each in network.stated("basics.descriptions"))
            is_wanted = is_asked if device in asked else is_whole and port in usual
            settings = network.settings(BasicSettings, *things)
            if settings.description:
                found.append(Description(port, settings.description, True))
            elif far and is_wanted and settings.descriptions:
                names = dict.fromkeys([far.device.name, hostname_of(network, far.device)])
                found.append(Description(port, f"To {far.endpoint}", False, tuple(names)))
    return found


def _ports_of(network: Network, device: Device, cabled: list[Port]) -> list[Port]:
    """An interface that has no cable is described only where a statement singles it out."""
    scopes = [each.scope for each in network.stated("basics.description") if each.scope.port or each.scope.vlan]
    others = [Port(device, each.name) for each in network.interfaces(device) if not ports.is_physical(each.name)]
    named = []
    for port in [*network.spare_ports(device), *others]:
        for scope in scopes:
            if scope.port in (None, port.name) and network.covers(scope, *_things(network, port)):
                named.append(port)
    return list(dict.fromkeys([*cabled, *named]))


def _things(network: Network, port: Port) -> list[Thing]:
    return [port, *(each for each in network.interfaces(port.device) if each.name == port.name)]
