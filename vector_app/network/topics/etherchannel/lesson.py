from collections import Counter
from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Statement, state
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.steps import configure, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.etherchannel.faults import SUMMARY, channel_faults
from vector_app.network.topics.etherchannel.modes import Side, sides
from vector_app.network.topics.etherchannel.settings import EtherChannelSettings, LoadBalance
from vector_app.network.topics.switching import request
from vector_app.network.topics.switching.hosts import broadcasts, crossings, sample_ping
from vector_app.network.topics.switching.lines import on_ports
from vector_app.network.topics.switching.links import MOST_MEMBERS, channels, switch_links

USUAL_WIDTH = 2


def _bundle(group: list[Side]) -> list[Step]:
    return on_ports((port, [side.joining()]) for side in group for port in side.end.members)


def _stated_width(blueprint: Blueprint) -> int:
    """The most ports of one switch that were put in one channel."""
    numbered = {(each.scope, each.typed) for each in blueprint.all("etherchannel.group") if each.scope.port}
    sizes = Counter((scope.device, number) for scope, number in numbered)
    return min(max([USUAL_WIDTH, *sizes.values()]), MOST_MEMBERS)


def _implied_cables(blueprint: Blueprint, width: int) -> Iterator[Statement]:
    """A channel between two switches says that they are cabled together."""
    joined = [{each.typed.a, each.typed.b} for each in blueprint.all("network.cable")]
    switches = {each.scope.device for each in blueprint.all("device.kind") if each.value == DeviceKind.SWITCH}
    for statement in blueprint.all("etherchannel.group"):
        a, b = statement.scope.device, statement.scope.peer
        if {a, b} <= switches and a != b and {a, b} not in joined:
            joined.append({a, b})
            yield state("network.cable", {"a": a, "b": b, "count": width}, statement.quote)


class EtherChannel(Topic):
    id = "etherchannel"
    order = Phase.SWITCHING + 20

    def needs(self, blueprint: Blueprint) -> Needs:
        members = request.ports_named(request.in_section(blueprint, "etherchannel"))
        width = blueprint.anywhere(EtherChannelSettings).links or _stated_width(blueprint)
        return request.with_vlans_if_possible(blueprint) | Needs(
            switches=2,
            usual_switches=2,
            channel_width=width,
            trunk_ports=members,
            implied=tuple(_implied_cables(blueprint, width)),
        )

    def tasks(self, network: Network) -> Iterator[Task]:
        links = channels(network)
        if not links:
            if network.needs.teaches == (self.id,):
                raise ImpossibleSpec(self.phrase("no_channel", links=switch_links(network)))
            return
        near, far = ([sides(network, link)[index] for link in links] for index in (0, 1))
        first, cable, pairs = near[0].end.device, links[0].cables[0], crossings(network)
        yield self.task(
            "first-end",
            network,
            steps=_bundle(near),
            checks=[side.check(bundled=False) for side in near],
            verify=[run(first, SUMMARY)],
            sides=near,
            mode=near[0].mode,
            is_uniform=len({(side.mode, side.is_free) for side in near}) == 1,
        )
        yield self.task(
            "second-end",
            network,
            steps=_bundle(far),
            checks=[
                *(side.check() for side in (*far, *near)),
                *broadcasts(pairs),
                *broadcasts(crossings(network, links[0].site), cut=cable.link),
            ],
            verify=[
                run(first, SUMMARY),
                run(first, "show spanning-tree | include VLAN|Po"),
                *sample_ping(network, pairs),
            ],
            sides=far,
            mode=far[0].mode,
            is_uniform=len({(side.mode, side.is_free) for side in far}) == 1,
            cable=cable.link,
        )
        yield from self._balance(network, {side.end.device for side in (*near, *far)})

    def _balance(self, network: Network, switches: set[Device]) -> Iterator[Task]:
        is_plain = self.is_lesson(network) and not request.is_detailed(network.blueprint, "etherchannel", "lacp")
        usual = LoadBalance.SRC_DST_IP if is_plain and not network.stated("etherchannel.load_balance") else None
        by_method: dict[LoadBalance, list[Device]] = {}
        lines = {}
        for switch in sorted(switches, key=network.devices.index):
            if method := network.settings(EtherChannelSettings, switch).load_balance or usual:
                by_method.setdefault(method, []).append(switch)
                lines[switch] = f"port-channel load-balance {method}"
        if lines:
            yield self.task(
                "balance",
                network,
                steps=[configure(switch, line) for switch, line in lines.items()],
                checks=[Configured(device=switch.name, line=line) for switch, line in lines.items()],
                verify=[run(next(iter(lines)), "show etherchannel load-balance")],
                by_method={self.phrase(method): each for method, each in by_method.items()},
                method=next(iter(by_method)),
            )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for link in channels(network):
            yield from channel_faults(self, network, link)
