from ipaddress import IPv4Interface
from typing import Any

from vector_app.network.blueprint.elements import Subnet
from vector_app.network.lab.readouts import AddressReadout
from vector_app.network.lab.values import subnet_facts
from vector_app.network.topics.composer.evidence import Solved
from vector_app.network.topics.composer.prompts import Known, Prompt, answers


def is_planned_by_the_learner(solved: Solved) -> bool:
    """Their addresses may then be right, and not the solution's."""
    return any(check.type == "planned-address" for check in solved.lab.checks)


def subnets_named(prompt: Prompt, solved: Solved) -> list[Subnet]:
    """Those that fit all that the prompt names. A router with no port stands for its LANs."""
    network, fitting = solved.network, []
    for subnet in network.lans if prompt.devices and not prompt.ports else network.subnets:
        members = [subnet.on(device) for device in prompt.devices]
        has_ports = all(member and prompt.ports in ([], [member.name]) for member in members)
        has_addresses = all(address.ip in subnet.network for address in prompt.addresses)
        if has_ports and has_addresses and prompt.vlans in ([], [subnet.vlan]):
            fitting.append(subnet)
    return fitting


@answers("mask", "wildcard", "network", "broadcast", "first-host", "last-host", "host-count")
def subnet_fact(kind: Any, prompt: Prompt, solved: Solved) -> Known | None:
    address = next(iter(prompt.addresses), None)
    if isinstance(address, IPv4Interface) and address.network.prefixlen < 31 and prompt.names_at_most(addresses=1):
        fact = subnet_facts(address)[kind]
        return Known(fact, also=[str(address.network)] if kind == "network" else [])
    if prompt.names_at_most(ports=1) or not prompt.names_at_most(devices=1, ports=1, vlans=1):
        return None
    subnets = subnets_named(prompt, solved)
    is_open = is_planned_by_the_learner(solved) and kind not in ("mask", "wildcard", "host-count")
    if len(subnets) != 1 or subnets[0].network.prefixlen >= 31 or is_open:
        return None
    for member in subnets[0].members:
        if any(row.address == member.address for row in solved.rows_of(member)):
            return Known(AddressReadout(type=kind, device=member.device.name, interface=member.name))
    return None
