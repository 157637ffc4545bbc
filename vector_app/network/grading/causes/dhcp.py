from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.emulator.network import Network
from vector_app.network.grading.causes.traffic import why_unreachable
from vector_app.network.grading.explainer import Cause, explain
from vector_app.network.ios.config.dhcp import Dhcp, Helpers
from vector_app.network.ios.live.dhcp import LiveDhcpClient
from vector_app.network.lab import ports
from vector_app.network.lab.checks.dhcp import Leased


@explain.register
def leased(check: Leased, network: Network) -> Iterator[Cause]:
    if network.nodes[check.device].live(LiveDhcpClient).renew(check.interface):
        yield from why_unreachable(network, check.device, check.reaches) if check.reaches else ()
        return
    for name, node in network.nodes.items():
        for port in node.running.in_order() if node.definition.runs_ios else ():
            if not (port.address and port.address.network == check.network):
                continue
            where, dhcp = f"{name} {ports.short(port.name)}", node.running[Dhcp]
            if not node.is_up(port.name):
                yield Cause(name, f"{where} is down.")
            elif dhcp.pool_for(port.address.ip) or not dhcp.enabled:
                yield from _why_silent(network, name, check.network)
            elif not port[Helpers].addresses:
                yield Cause(name, f"{name} has no pool for {check.network}, and {where} has no helper address.")
            for helper in port[Helpers].addresses:
                yield from _why_not_relayed(network, name, port.address.ip, helper, check.network)


def _why_not_relayed(
    network: Network, relay: str, own: IPv4Address, helper: IPv4Address, subnet: IPv4Network
) -> Iterator[Cause]:
    if server := network.owner(helper):
        yield from _why_silent(network, server, subnet)
        yield from why_unreachable(network, relay, helper, own)
    else:
        yield Cause(relay, f"{relay} relays to {helper}, and no interface that is up has that address.")


def _why_silent(network: Network, server: str, subnet: IPv4Network) -> Iterator[Cause]:
    dhcp = network.nodes[server].running[Dhcp]
    if not dhcp.enabled:
        yield Cause(server, f"The DHCP service is off on {server}.")
    elif not dhcp.pool_for(subnet[1]):
        yield Cause(server, f"{server} has no pool for {subnet}.")
    elif not any(dhcp.free_ranges(subnet, [])):
        yield Cause(server, f"{server} excludes every address of {subnet}.")
