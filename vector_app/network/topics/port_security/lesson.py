from collections.abc import Iterator
from itertools import cycle
from typing import Any, Literal

from vector_app.network.ios.live.interfaces import dotted
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.switching import SecurePort
from vector_app.network.lab.spec import Feature, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.campus import Campus, CampusTopic, broadcasts
from vector_app.network.topics.composer.elements import Member
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, run
from vector_app.network.topics.composer.topic import Needs, Phase, Trouble
from vector_app.network.topics.composer.wiring import Port

Mode = Literal["restrict", "protect"]
SECURITY = "switchport port-security"
STICKY = f"{SECURITY} mac-address sticky"
MODES: dict[Feature, Mode] = {Feature.VIOLATION_RESTRICT: "restrict", Feature.VIOLATION_PROTECT: "protect"}
VISITOR = "02:00:00:00:ba:d0"
NEW_CARD = "02:00:00:00:ca:fe"


def _own_mac(host: Member) -> str:
    """One that the guide can print, so that a learner can go back to it."""
    return f"02:00:00:00:00:{host.box.number:02x}"


def _become(host: Member, mac: str) -> str:
    return f"ip link set {host.interface} address {mac}"


def _speak(campus: Campus, host: Member) -> str:
    """Any frame will do. A gateway is the best to send it to, since that learns the sender's new address too."""
    mate = campus.mate_of(host)
    return f"ping -c 1 {mate.ip if mate and not (mate.leased or host.subnet.routers) else host.subnet.gateway}"


def _lenient(site: Site) -> dict[Member, Mode]:
    """The first host's port keeps the default mode, which disables it."""
    asked = [mode for feature, mode in MODES.items() if site.wants(feature)]
    modes = asked or [mode for feature, mode in MODES.items() if not site.refuses(feature)][:1]
    return dict(zip(list(site[Campus].hosts)[1:], cycle(modes), strict=False))


def _maximums(campus: Campus) -> dict[Port, int]:
    """With hosts to spare, the last has a desk that two share."""
    ports = list(campus.hosts.values())
    return {port: 2 if port in ports[2:][-1:] else 1 for port in ports}


def _secured(port: Port, **details: Any) -> SecurePort:
    return SecurePort(device=port.device, interface=port.name, **details)


def _works(campus: Campus, host: Member) -> list[Check]:
    mate = campus.mate_of(host)
    return [*broadcasts([(host, mate)] if mate else [])]


class PortSecurity(CampusTopic):
    id = TopicId.PORT_SECURITY
    order = Phase.SWITCHING + 40
    honours = (Feature.STICKY_MAC, *MODES)
    carries_traffic = False

    def needs(self, spec: Spec) -> Needs:
        return Needs(routers=0, usual_routers=0, switches=1)

    def setup(self, site: Site) -> list[Step]:
        return [run(host.box, _become(host, _own_mac(host))) for host in site[Campus].hosts]

    def tasks(self, site: Site) -> Iterator[Task]:
        campus = site[Campus]
        hosts, maximums = campus.hosts, _maximums(campus)
        first = next(iter(maximums))
        yield self.task(
            "enable",
            site,
            steps=by_box(
                port.lines("switchport mode access", *[f"{SECURITY} maximum {most}"] * (most > 1), SECURITY)
                for port, most in maximums.items()
            ),
            checks=[
                *(_secured(port, maximum=most) for port, most in maximums.items()),
                *broadcasts(campus.mates(apart=False)),
            ],
            verify=[run(first.box, "show port-security")],
            single=[port for port, most in maximums.items() if most == 1],
            shared=[port for port, most in maximums.items() if most > 1],
        )
        if not site.refuses(Feature.STICKY_MAC):
            yield self.task(
                "sticky",
                site,
                steps=by_box(port.lines(STICKY) for port in maximums),
                checks=[_secured(port, sticky=True) for port in maximums],
                verify=[run(first.box, "show port-security address")],
            )
        if lenient := {hosts[host]: mode for host, mode in _lenient(site).items()}:
            yield self.task(
                "modes",
                site,
                steps=by_box(port.lines(f"{SECURITY} violation {mode}") for port, mode in lenient.items()),
                checks=[
                    *(_secured(port, violation=mode) for port, mode in lenient.items()),
                    _secured(first, violation="shutdown"),
                ],
                verify=[run(next(iter(lenient)).box, "show port-security")],
                modes={mode: [port for port in lenient if lenient[port] == mode] for mode in lenient.values()},
                first=first,
            )

    def closing_tasks(self, site: Site) -> Iterator[Task]:
        """Violations need traffic, and so they wait until the hosts have their addresses."""
        campus = site[Campus]
        hosts, maximums = campus.hosts, _maximums(campus)
        counting = [host for host, mode in _lenient(site).items() if mode == "restrict" and maximums[hosts[host]] == 1]
        for host in counting[:1]:
            port, speak = hosts[host], _speak(campus, host)
            yield self.task(
                "violation",
                site,
                steps=[run(host.box, speak, _become(host, VISITOR), speak, _become(host, _own_mac(host)))],
                checks=[_secured(port, violated=True), *_works(campus, host)],
                verify=[run(port.box, f"show port-security interface {port.name}")],
                host=host,
                port=port,
                visitor=VISITOR,
                own=_own_mac(host),
            )
        host, port = next(iter(hosts.items()))
        speak = _speak(campus, host)
        forget = f"clear port-security all interface {port.name}"
        yield self.task(
            "recovery",
            site,
            steps=[
                run(host.box, speak, _become(host, NEW_CARD), speak),
                run(port.box, "enable", "show interfaces status err-disabled", forget),
                port.configure("shutdown", "no shutdown"),
                run(host.box, speak),
            ],
            checks=[_secured(port, maximum=1, holds=NEW_CARD), *_works(campus, host)],
            verify=[run(port.box, "show port-security address")],
            host=host,
            port=port,
            card=NEW_CARD,
            shown=dotted(NEW_CARD),
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        campus, lenient = site[Campus], _lenient(site)
        maximums = _maximums(campus)
        for host, port in campus.hosts.items():
            most, mode = maximums[port], lenient.get(host, "shutdown")
            symptom = [_secured(port, maximum=most, violation=mode), *_works(campus, host)]
            wrong_mode = "restrict" if mode == "protect" else "protect"
            faults = {
                "port-security-off": ([f"no {SECURITY}"], [SECURITY]),
                "maximum-too-high": ([f"{SECURITY} maximum 50"], [f"{SECURITY} maximum {most}"]),
                "wrong-violation-mode": ([f"{SECURITY} violation {wrong_mode}"], [f"{SECURITY} violation {mode}"]),
            }
            if most == 1 and campus.mate_of(host):
                stale = f"{SECURITY} mac-address {dotted(f'02:00:00:00:de:{host.box.number:02x}')}"
                sticky = [] if site.refuses(Feature.STICKY_MAC) else [STICKY]
                faults["wrong-secure-mac"] = (
                    ["shutdown", f"no {STICKY}", f"no {SECURITY}", stale, SECURITY, *sticky, "no shutdown"],
                    ["shutdown", f"no {stale}", "no shutdown"],
                )
            for kind, (plant, fix) in faults.items():
                yield self.trouble(
                    kind,
                    site,
                    plant=[port.configure(*plant)],
                    fix=[port.configure(*fix)],
                    symptom=symptom,
                    verify=[run(port.box, f"show port-security interface {port.name}")],
                    touches=[port],
                    host=host,
                    port=port,
                    most=most,
                    mode=mode,
                    wrong_mode=wrong_mode,
                )
