"""Why a prefix has not spread through RIP."""

from collections.abc import Iterator
from ipaddress import IPv4Network, IPv6Network
from itertools import permutations

from vector_app.network.emulator.network import Network
from vector_app.network.grading.explainer import WHY_NO_ROUTE, Cause
from vector_app.network.ios.config.rip import Rip, classful
from vector_app.network.lab import ports


def _why_no_route(network: Network, prefix: IPv4Network | IPv6Network) -> Iterator[Cause]:
    ends = [
        (name, process, port, port.address)
        for name, node in network.nodes.items()
        if (process := node.running[Rip].process) and prefix.version == 4
        for port in node.running.in_order()
        if port.address
    ]
    for name, process, port, address in ends:
        major = classful(address.ip)
        if prefix.network_address not in address.network:
            continue
        if not process.runs_on(port):
            yield Cause(name, f"{name} has no `network {major.network_address}`, so RIP leaves out {address.network}.")
        elif process.summarises and major != address.network:
            yield Cause(name, f"{name} summarises {address.network} to {major} when it crosses into another network.")
    for (name, process, port, address), (other, theirs, far, far_address) in permutations(ends, 2):
        if address.network != far_address.network or not theirs.runs_on(far) or far.name in theirs.passive:
            continue
        where = f"{name} {ports.short(port.name)}"
        if not process.runs_on(port):
            yield Cause(name, f"{other} hears no RIP from {name}: no `network` statement takes in {where}.")
        elif port.name in process.passive:
            yield Cause(name, f"{other} hears no RIP from {name}: {where} is passive.")
        elif str(process.sends) not in theirs.receives:
            yield Cause(name, f"{name} sends RIP version {process.sends}, which {other} ignores.")


WHY_NO_ROUTE.append(_why_no_route)
