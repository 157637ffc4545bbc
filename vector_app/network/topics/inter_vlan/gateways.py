"""The interfaces that inter-VLAN routing configures, and what shows that they work."""

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Device, Interface, Port
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.lab import ports
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.interfaces import Address
from vector_app.network.lab.checks.switching import VlanGateway
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.spec import Kind
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.lineup import topics_of
from vector_app.network.topics.composer.steps import Pair, address_line, host_pairs
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.switching.hosts import vlan_of
from vector_app.network.topics.switching.lines import has_line, lacks_line
from vector_app.network.topics.switching.trunks import links_carrying, trunk_at, trunks

TOPIC = "inter-vlan"


def gateways(network: Network) -> list[Interface]:
    """The subinterfaces and SVIs of the devices that route, device by device."""
    routing = [device for device in network.devices if device.routes]
    return [each for device in routing for each in network.interfaces(device) if each.is_on_vlan]


def multilayer_switches(network: Network) -> list[Device]:
    return [device for device in network.devices if device.is_multilayer]


def routed_ports(network: Network) -> list[Interface]:
    switches = multilayer_switches(network)
    return [each for switch in switches for each in network.interfaces(switch) if ports.is_physical(each.name)]


def legacy_ports(network: Network) -> list[Interface]:
    """The ports of routers that have one in each of several VLANs."""
    found = []
    for router in network.routers:
        own = [each for each in network.interfaces(router) if each.subnet.vlan and not each.is_on_vlan]
        if len(own) > 1 and not router.is_multilayer:
            found += own
    return found


@derived
def taught_ports(network: Network) -> list[Interface]:
    """The physical ports whose addresses are part of this lesson, and not of the one on addressing."""
    if TOPIC not in network.needs.teaches or network.blueprint.lab.kind is not Kind.BUILD or 4 not in network.versions:
        return []
    taught = legacy_ports(network)
    is_asked = any(statement.typed.routed for statement in network.stated("network.cable"))
    if is_asked or network.blueprint.value("network.routed_uplinks"):
        in_use = _in_starting_configs(network)
        taught += [each for each in routed_ports(network) if (each.device.name, each.name) not in in_use]
    return [each for each in taught if not each.is_leased and each.device in network.managed]


def _in_starting_configs(network: Network) -> set[tuple[str, str]]:
    """A port that a preconfigured topic names has to be a routed one from the start."""
    steps: list[Step] = []
    for topic in topics_of(network):
        if topic.id not in (TOPIC, "ipv4-addressing"):
            steps += topic.setup(network)
            if topic.id not in network.needs.teaches:
                steps += [step for task in topic.tasks(network) for step in task.steps]
    return {(step.device, word) for step in steps for line in step.commands for word in line.split()}


def is_subinterface(interface: Interface) -> bool:
    return "." in interface.name


def has_ipv4(network: Network, interface: Interface) -> bool:
    return 4 in network.versions and not interface.is_leased


def native_of(network: Network, interface: Interface) -> int:
    far = network.far_end(interface.port)
    trunk = trunk_at(network, far) if far else None
    return trunk.native if trunk else DEFAULT_VLAN


def native_subinterfaces(network: Network) -> dict[Port, int]:
    """Those that were asked for, for a native VLAN that has no subnet."""
    found = {}
    for statement in network.stated("inter_vlan.port"):
        parent, _, tag = statement.typed.partition(".")
        own = [each for each in gateways(network) if is_subinterface(each) and each.port.name == parent]
        own = [each for each in own if statement.scope.device in (None, each.device.name)]
        if own and tag == str(native_of(network, own[0])) and int(tag) not in map(vlan_of, own):
            found[Port(own[0].device, statement.typed)] = int(tag)
    return found


def tagging(vlan: int, native: int) -> str:
    return f"encapsulation dot1Q {vlan} native" if vlan == native else f"encapsulation dot1Q {vlan}"


def gateway_lines(network: Network, interface: Interface) -> list[str]:
    address = [address_line(interface.address)] if has_ipv4(network, interface) else []
    if is_subinterface(interface):
        return [tagging(vlan_of(interface), native_of(network, interface)), *address]
    if interface.device.is_multilayer and not interface.is_on_vlan:
        return ["no switchport", *address, "no shutdown"]
    return [*address, "no shutdown"]


def is_up(network: Network, interface: Interface) -> bool:
    """An SVI is up only if a port of its switch carries its VLAN."""
    site, switch, vlan = network.site_of(interface.device), interface.device, vlan_of(interface)
    if is_subinterface(interface) or not interface.is_on_vlan:
        return network.cable_at(interface.port) is not None
    if site is None:
        return False
    carrying: list[Port] = [port for port, own in site.access.items() if own == vlan and network.cable_at(port)]
    carrying += [end.port for link in links_carrying(network, site, vlan) for end in link.ends]
    carrying += [trunk.end.port for trunk in trunks(network) if trunk.is_stick and trunk.carries(vlan)]
    return any(port.device == switch for port in carrying)


def serves(network: Network, interface: Interface) -> list[Check]:
    """It has its address in its VLAN, and a host there gets an answer from it."""
    device = interface.device.name
    if not (has_ipv4(network, interface) and is_up(network, interface)):
        heading = f"interface {interface.name}"
        lines = [line for line in gateway_lines(network, interface) if line != "no shutdown"]
        typed = [has_line(interface, line) for line in lines] or [Configured(device=device, line=heading)]
        return [*typed, lacks_line(interface, "shutdown")]
    checks: list[Check] = [Address(device=device, interface=interface.name, address=interface.address, primary=True)]
    if interface.is_on_vlan:
        vlan = vlan_of(interface)
        # VLAN 1 is native until another one is, so it need not be marked.
        native = is_subinterface(interface) and vlan == native_of(network, interface) != DEFAULT_VLAN
        checks = [
            VlanGateway(device=device, interface=interface.name, vlan=vlan, address=interface.address, native=native)
        ]
    hosts = [host for host in interface.subnet.hosts if gets_through(network, host, interface)]
    return [*checks, *(Ping(device=host.device.name, to=interface.ip) for host in hosts[-1:])]


def across(network: Network, device: Device) -> list[Pair]:
    """Hosts in the VLANs whose gateway it is. A virtual gateway comes with a later topic, and so does its traffic."""
    if 4 not in network.versions:
        return []
    own = [each for each in network.interfaces(device) if each.is_on_vlan or each in legacy_ports(network)]
    lans = [each.subnet for each in own if each.ip == each.subnet.gateway and not each.subnet.has_virtual_gateway]
    return host_pairs(network, lans)
