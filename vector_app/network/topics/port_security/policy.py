"""Which ports are secure, and how."""

from dataclasses import dataclass, replace
from typing import Any

from vector_app.network.blueprint.elements import Interface, Port
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Conflict
from vector_app.network.ios.config.port_security import Violation
from vector_app.network.lab.checks.switching import SecurePort
from vector_app.network.topics.port_security.settings import AgingType, PortSecuritySettings, linux_form
from vector_app.network.topics.switching.hosts import host_ports, is_about
from vector_app.network.topics.switching.request import in_section, is_detailed
from vector_app.network.topics.switching.wording import say

SECTION = "port_security"
SECURITY = "switchport port-security"
STICKY = f"{SECURITY} mac-address sticky"


@dataclass(frozen=True)
class Secure:
    port: Port
    host: Interface | None
    maximum: int
    sticky: bool
    violation: Violation
    macs: tuple[str, ...]
    """Those that are typed into the config, in Linux's form. The host has the first."""
    aging: int | None
    aging_type: AgingType | None

    @property
    def own_mac(self) -> str:
        """One that the guide can print, so that a learner can go back to it."""
        assert self.host
        return self.macs[0] if self.macs else usual_mac(self.host)

    def check(self, **details: Any) -> SecurePort:
        return SecurePort(device=self.port.device.name, interface=self.port.name, up=bool(self.host), **details)


def usual_mac(host: Interface) -> str:
    return f"02:00:00:00:00:{host.device.number:02x}"


def is_plain(network: Network) -> bool:
    return not is_detailed(network.blueprint, SECTION)


def settings_of(network: Network, port: Port) -> PortSecuritySettings:
    far = network.far_end(port)
    return network.settings(PortSecuritySettings, port, *([far.device] if far and far.device.is_host else []))


def candidates(network: Network) -> dict[Port, Interface | None]:
    """The hosts' ports, and the empty ones that were named."""
    found: dict[Port, Interface | None] = {port: host for host, port in host_ports(network).items()}
    named = [each for each in in_section(network.blueprint, SECTION) if each.scope.port and each.value]
    for switch in (switch for site in network.sites for switch in site.switches):
        for port in network.spare_ports(switch):
            if any(network.covers(each.scope, port) for each in named if each.scope.device or _has_hosts(found, port)):
                found[port] = None
    return found


def _has_hosts(found: dict[Port, Interface | None], port: Port) -> bool:
    return any(host and each.device == port.device for each, host in found.items())


@derived
def secure_ports(network: Network) -> list[Secure]:
    is_limited = any(each.value for each in network.stated(f"{SECTION}.enabled"))
    narrow = [each for each in in_section(network.blueprint, SECTION) if each.scope.port and each.value]
    found: list[Secure] = []
    for port, host in candidates(network).items():
        stated = settings_of(network, port)
        is_named = any(network.covers(each.scope, port) for each in narrow)
        if stated.enabled or (stated.enabled is None and (is_named or not is_limited)):
            found.append(_secure(network, port, host, stated, found))
    return _varied(network, found) if is_plain(network) else _with_room_for_activities(network, found)


def _secure(
    network: Network, port: Port, host: Interface | None, stated: PortSecuritySettings, earlier: list[Secure]
) -> Secure:
    """An address that names no port goes to the first that has none."""
    taken = {mac for each in earlier for mac in each.macs}
    statements = [each for each in network.stated(f"{SECTION}.mac") if is_about(network, each, port)]
    statements = [each for each in statements if linux_form(each.typed) not in taken]
    statements = [each for each in statements if each.scope.port] or statements[:1]
    macs = tuple(dict.fromkeys(linux_form(each.typed) for each in statements))
    if stated.static and host and not network.stated(f"{SECTION}.mac"):
        macs = (usual_mac(host),)
    maximum = stated.maximum or max(len(macs), 1)
    if maximum < len(macs):
        reason = say("too_many_macs", port=port, count=len(macs), most=maximum)
        raise Conflict(reason, *statements, *network.stated(f"{SECTION}.maximum"))
    sticky = stated.sticky
    if sticky is None:
        sticky = is_plain(network) and not macs
    violation = stated.violation or Violation.SHUTDOWN
    return Secure(port, host, maximum, sticky, violation, macs, stated.aging, stated.aging_type)


def _varied(network: Network, ports: list[Secure]) -> list[Secure]:
    """A plain lesson shows the choices: only the first port shuts down, and the last is a desk that two share."""
    varied = []
    for index, secure in enumerate(ports):
        stated = settings_of(network, secure.port)
        if index and not stated.violation:
            secure = replace(secure, violation=Violation.RESTRICT)
        if 2 <= index == len(ports) - 1 and not (stated.maximum or secure.macs):
            secure = replace(secure, maximum=2)
        varied.append(secure)
    return varied


def _with_room_for_activities(network: Network, ports: list[Secure]) -> list[Secure]:
    """A counter is best watched on a port that stays up."""
    blueprint = network.blueprint
    if not blueprint.value(f"{SECTION}.counter") or blueprint.value(f"{SECTION}.recovery"):
        return ports
    if network.stated(f"{SECTION}.violation"):
        return ports
    return [replace(secure, violation=Violation.RESTRICT) for secure in ports]
