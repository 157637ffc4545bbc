from collections.abc import Iterator

from vector_app.network.lab import ports
from vector_app.network.lab.checks.system import Banner, Configured
from vector_app.network.lab.spec import Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.lab.topology import Endpoint
from vector_app.network.topics.composer.elements import Box
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, configure, run, under
from vector_app.network.topics.composer.topic import Needs, Phase, Topic, Trouble, any_device

BANNER = "Authorized access only"
BANNER_LINE = f"banner motd #{BANNER}#"
NO_LOOKUP = "no ip domain lookup"
MOST_DESCRIPTIONS = 12


class DeviceBasics(Topic):
    id = TopicId.DEVICE_BASICS
    order = Phase.BASICS
    carries_traffic = False

    def needs(self, spec: Spec) -> Needs:
        return any_device(spec)

    def setup(self, site: Site) -> list[Step]:
        return [configure(box, "no hostname") for box in site.managed]

    def tasks(self, site: Site) -> Iterator[Task]:
        boxes, first = site.managed, site.managed[0]
        yield self.task(
            "hostname",
            site,
            steps=[configure(box, f"hostname {box}") for box in boxes],
            checks=[_named(box) for box in boxes],
            verify=[run(first, "show version | include uptime")],
        )
        yield self.task(
            "lookup",
            site,
            steps=[configure(box, NO_LOOKUP) for box in boxes],
            checks=[Configured(device=box.name, line=NO_LOOKUP) for box in boxes],
            verify=[run(first, "show running-config | include domain")],
        )
        yield self.task(
            "banner",
            site,
            steps=[configure(box, BANNER_LINE) for box in boxes],
            checks=[Banner(device=box.name, text=BANNER) for box in boxes],
            verify=[run(first, "show running-config | include banner")],
            banner=BANNER,
        )
        described = _ports_to_describe(site)
        yield self.task(
            "descriptions",
            site,
            steps=by_box((box, under(f"interface {port}", f"description To {far}")) for box, port, far in described),
            checks=[_described(box, port) for box, port, _ in described],
            verify=[run(first, "show interfaces description")],
            ports=[f"{box} {ports.short(port)}" for box, port, _ in described],
        )

    def closing_tasks(self, site: Site) -> Iterator[Task]:
        yield self.task(
            "save",
            site,
            steps=[run(box, "enable", "write memory") for box in site.managed],
            checks=[Configured(device=box.name, line=f"hostname {box}", saved=True) for box in site.managed],
            verify=[run(site.managed[0], "show startup-config | include hostname")],
        )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        for box, port, far in {each[0]: each for each in _ports_to_describe(site)}.values():
            interface = f"interface {port}"
            for kind, plant, fix, symptom in (
                ("wrong-hostname", ["hostname Temp"], [f"hostname {box}"], _named(box)),
                ("missing-banner", ["no banner motd"], [BANNER_LINE], Banner(device=box.name, text=BANNER)),
                (
                    "missing-description",
                    under(interface, "no description"),
                    under(interface, f"description To {far}"),
                    _described(box, port),
                ),
            ):
                yield self.trouble(
                    kind,
                    site,
                    plant=[configure(box, *plant)],
                    fix=[configure(box, *fix)],
                    symptom=[symptom],
                    touches=[f"{box} {kind}"],
                    box=box,
                    port=port,
                    banner=BANNER,
                )


def _named(box: Box) -> Configured:
    return Configured(device=box.name, line=f"hostname {box}")


def _described(box: Box, port: str) -> Configured:
    return Configured(device=box.name, under=f"interface {port}", line="description", starts=True)


def _ports_to_describe(site: Site) -> list[tuple[Box, str, Endpoint]]:
    """Every cabled port, or on a large site the first of each device."""
    topology = site.topology()
    cabled = {
        box: sorted(topology.peers(box.name).items(), key=lambda each: ports.sort_key(each[0])) for box in site.managed
    }
    most = None if sum(map(len, cabled.values())) <= MOST_DESCRIPTIONS else 1
    return [(box, port, far) for box, peers in cabled.items() for port, far in peers[:most]]
