from collections.abc import Iterator

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Site
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.switching import AccessPort
from vector_app.network.topics.composer.steps import configure, configure_interface, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.switching.hosts import heard_by_mate, host_ports
from vector_app.network.topics.switching.lines import access_lines, create_vlan


def vlan_faults(topic: Topic, network: Network) -> Iterator[PossibleFault]:
    for site in network.sites:
        if site.vlans:
            yield from _port_faults(topic, network, site)


def _port_faults(topic: Topic, network: Network, site: Site) -> Iterator[PossibleFault]:
    for host, port in host_ports(network).items():
        if port not in site.access:
            continue
        vlan, switch = site.access[port], port.device
        others = [subnet.vlan or DEFAULT_VLAN for subnet in site.subnets]
        wrong = next(other for other in (*others, DEFAULT_VLAN, *site.vlans) if other != vlan)
        symptom: list[Check] = [AccessPort(device=switch.name, interface=port.name, vlan=vlan)]
        symptom += heard_by_mate(network, host)
        right = configure_interface(port, *access_lines(vlan))
        faults = {
            "wrong-vlan": (configure_interface(port, access_lines(wrong)[1]), right),
            "access-port-shut": (configure_interface(port, "shutdown"), configure_interface(port, "no shutdown")),
        }
        if vlan != DEFAULT_VLAN:
            restore = configure(switch, *create_vlan(vlan, site.vlans[vlan]))
            faults["missing-vlan"] = (configure(switch, f"no vlan {vlan}"), restore)
            faults["port-not-assigned"] = (configure_interface(port, "no switchport access vlan"), right)
        for kind, (plant, fix) in faults.items():
            touches: list[object] = [port]
            if kind != "access-port-shut":
                touches.append(f"{switch} VLAN {vlan}")
            if kind == "wrong-vlan":
                # Naming a VLAN on a port creates it, which would undo its deletion.
                touches.append(f"{switch} VLAN {wrong}")
            yield topic.fault(
                kind,
                network,
                plant=[plant],
                fix=[fix],
                symptom=symptom,
                verify=[run(switch, "show vlan brief")],
                touches=touches,
                host=host,
                port=port,
                vlan=vlan,
                wrong=wrong,
            )
