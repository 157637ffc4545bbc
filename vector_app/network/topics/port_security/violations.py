"""The tasks in which a stranger turns up on a secure port."""

from collections.abc import Iterator

from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.port_security import Violation
from vector_app.network.ios.live.interfaces import dotted
from vector_app.network.lab.checks.switching import HostMac
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.steps import configure_interface, run
from vector_app.network.topics.composer.topic import Topic
from vector_app.network.topics.port_security.policy import SECTION, Secure, is_plain, secure_ports
from vector_app.network.topics.switching.hosts import heard_by_mate, is_about, mate_of

NEW_CARD = "02:00:00:00:ca:fe"
MOST_VISITORS = 8
BOUNCE = ("shutdown", "no shutdown")


def become(host: Interface, mac: str) -> str:
    return f"ip link set {host.name} address {mac}"


def _has_mac(host: Interface, mac: str) -> HostMac:
    return HostMac(device=host.device.name, interface=host.name, address=mac)


def _speak(network: Network, host: Interface) -> str:
    """Any frame will do. A gateway is the best to send it to, since that learns the sender's new address too."""
    mate = mate_of(network, host)
    target = mate.ip if mate and not (mate.is_leased or host.subnet.routers) else host.subnet.gateway
    return f"ping -c 1 {target}"


def _announce(network: Network, host: Interface) -> list[str]:
    """A gateway learns a new MAC address only from a request for its own address, and not for a virtual one."""
    routers = host.subnet.routers
    return [f"ping -c 1 {router.ip}" for router in routers] if routers[1:] else [_speak(network, host)]


def _visitors(secure: Secure) -> list[str]:
    """Enough to fill the port, and one more."""
    room = secure.maximum - max(len(secure.macs), 1)
    return [f"02:00:00:00:ba:{0xD0 + index:02x}" for index in range(room + 1)]


def violation_tasks(topic: Topic, network: Network) -> Iterator[Task]:
    blueprint = network.blueprint
    able = [each for each in secure_ports(network) if each.host and each.violation is not Violation.PROTECT]
    able = sorted((each for each in able if each.maximum <= MOST_VISITORS), key=lambda each: each.maximum)
    rogues = network.stated(f"{SECTION}.rogue")
    named = [each for each in able if any(rogue.value and is_about(network, rogue, each.port) for rogue in rogues)]
    is_usual = is_plain(network) and all(rogue.value for rogue in rogues)
    wants_recovery = blueprint.value(f"{SECTION}.recovery")
    visited = None
    if named or blueprint.value(f"{SECTION}.counter"):
        visited = min(named or able, key=lambda each: each.violation is Violation.SHUTDOWN, default=None)
    elif is_usual:
        visited = next((each for each in able if each.violation is Violation.RESTRICT), None)
    disabling = [each for each in able if each.violation is Violation.SHUTDOWN and each is not visited]
    is_recovered = visited is not None and visited.violation is Violation.SHUTDOWN
    if visited:
        yield _visit(topic, network, visited)
    if disabling and not is_recovered and (is_usual if wants_recovery is None else wants_recovery):
        first = disabling[0]
        yield (
            _new_card(topic, network, first) if first.maximum == 1 and not first.macs else _visit(topic, network, first)
        )


def _visit(topic: Topic, network: Network, secure: Secure) -> Task:
    host, port = secure.host, secure.port
    assert host
    speak, visitors = _speak(network, host), _visitors(secure)
    lines = [line for visitor in visitors for line in (become(host, visitor), speak)]
    steps = [run(host.device, speak, *lines, become(host, secure.own_mac))]
    is_disabled = secure.violation is Violation.SHUTDOWN
    if is_disabled:
        steps += [run(port.device, "enable", "show interfaces status err-disabled"), configure_interface(port, *BOUNCE)]
    if visitors[1:]:
        steps.append(run(host.device, *_announce(network, host)))
    return topic.task(
        "lockout" if is_disabled else "violation",
        network,
        steps=steps,
        checks=[
            secure.check(violated=True, violation=secure.violation.value),
            _has_mac(host, secure.own_mac),
            *heard_by_mate(network, host),
        ],
        verify=[run(port.device, f"show port-security interface {port.name}")],
        host=host,
        port=port,
        visitors=visitors,
        own=secure.own_mac,
    )


def _new_card(topic: Topic, network: Network, secure: Secure) -> Task:
    host, port = secure.host, secure.port
    assert host
    speak, forget = _speak(network, host), f"clear port-security all interface {port.name}"
    return topic.task(
        "recovery",
        network,
        steps=[
            run(host.device, speak, become(host, NEW_CARD), speak),
            run(port.device, "enable", "show interfaces status err-disabled", forget),
            configure_interface(port, *BOUNCE),
            run(host.device, *_announce(network, host)),
        ],
        checks=[
            secure.check(maximum=1, holds=NEW_CARD, violated=True, violation=secure.violation.value),
            _has_mac(host, NEW_CARD),
            *heard_by_mate(network, host),
        ],
        verify=[run(port.device, "show port-security address")],
        host=host,
        port=port,
        card=NEW_CARD,
        shown=dotted(NEW_CARD),
    )
