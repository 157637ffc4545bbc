from collections.abc import Iterator

from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.port_security import Violation
from vector_app.network.ios.live.interfaces import dotted
from vector_app.network.topics.composer.steps import configure_interface, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.port_security.policy import SECURITY, STICKY, Secure
from vector_app.network.topics.switching.hosts import heard_by_mate

TOO_MANY = 50


def _stale_address(secure: Secure, number: int) -> tuple[list[str], list[str]]:
    stale = f"{SECURITY} mac-address {dotted(f'02:00:00:00:de:{number:02x}')}"
    own = [f"{SECURITY} mac-address {dotted(mac)}" for mac in secure.macs]
    plant = ["shutdown", f"no {STICKY}", f"no {SECURITY}", *(f"no {line}" for line in own), stale, SECURITY]
    if secure.sticky:
        plant.append(STICKY)
    return [*plant, "no shutdown"], ["shutdown", f"no {stale}", *own, "no shutdown"]


def security_faults(topic: Topic, network: Network, secure: Secure) -> Iterator[PossibleFault]:
    host, port, most, mode = secure.host, secure.port, secure.maximum, secure.violation
    if host is None:
        return
    heard = heard_by_mate(network, host)
    wrong_mode = Violation.RESTRICT if mode is Violation.PROTECT else Violation.PROTECT
    faults = {
        "port-security-off": ([f"no {SECURITY}"], [SECURITY]),
        "wrong-violation-mode": ([f"{SECURITY} violation {wrong_mode}"], [f"{SECURITY} violation {mode}"]),
    }
    if most < TOO_MANY:
        faults["maximum-too-high"] = ([f"{SECURITY} maximum {TOO_MANY}"], [f"{SECURITY} maximum {most}"])
    if most == 1 and heard:
        faults["wrong-secure-mac"] = _stale_address(secure, host.device.number)
    if secure.sticky:
        faults["not-sticky"] = ([f"no {STICKY}"], [STICKY])
    for kind, (plant, fix) in faults.items():
        yield topic.fault(
            kind,
            network,
            plant=[configure_interface(port, *plant)],
            fix=[configure_interface(port, *fix)],
            symptom=[secure.check(maximum=most, violation=mode.value, sticky=kind == "not-sticky"), *heard],
            verify=[run(port.device, f"show port-security interface {port.name}")],
            touches=[port],
            host=host,
            port=port,
            most=most,
            mode=mode,
            wrong_mode=wrong_mode,
        )
