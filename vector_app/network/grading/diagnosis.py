"""Explains failed checks from the running network's state, with no model."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress

from vector_app.network.discovery import import_modules
from vector_app.network.emulator.network import Network
from vector_app.network.grading.explainer import explain
from vector_app.network.grading.observation import cut_for_a_check
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotRunning
from vector_app.network.ios.modes import PRIVILEGED
from vector_app.network.lab.checks import Check
from vector_app.network.lab.results import Finding

MOST_CHECKS = 8
MOST_DEVICES = 5
ON_IOS = (
    "show ip interface brief | exclude unassigned",
    "show ip route | begin Gateway",
    "show ip ospf neighbor",
    "show ip bgp summary",
    "show isis neighbors",
    "show vlan brief",
    "show interfaces trunk",
    "show access-lists",
)
ON_HOSTS = ("ip addr", "ip route")


def diagnose(network: Network, failed: Sequence[Check]) -> list[Finding]:
    """Each cause once, with the first check that it explains."""
    # Only here, since most proofs never need them.
    import_modules("vector_app.network.grading.causes")
    findings: dict[str, Finding] = {}
    for check in failed[:MOST_CHECKS]:
        with cut_for_a_check(network, check.cut) if check.cut else nullcontext(), suppress(NotRunning):
            network.settle()
            for device, cause in explain(check, network):
                message = f"With {check.cut} cut: {cause}" if check.cut else cause
                findings.setdefault(cause, Finding(check=str(check), device=device, message=message))
    return list(findings.values())


def gather_evidence(network: Network, devices: Iterable[str]) -> dict[str, str]:
    network.settle()
    evidence = {}
    for name in list(dict.fromkeys(devices))[:MOST_DEVICES]:
        node = network.nodes[name]
        console = Console(node)
        if node.definition.runs_ios:
            console.enter(PRIVILEGED)
        exchanges = map(console.send, ON_IOS if node.definition.runs_ios else ON_HOSTS)
        evidence[name] = "\n".join(str(exchange) for exchange in exchanges if exchange.output and not exchange.error)
    return evidence
