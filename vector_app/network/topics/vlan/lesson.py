from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import DEFAULT_VLAN, Device, Port, Site
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Use
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.switching import AccessPort, VlanExists
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.steps import by_device, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.switching import request
from vector_app.network.topics.switching.hosts import broadcasts, crossings, mates, sample_ping, strangers
from vector_app.network.topics.switching.lines import access_lines, create_vlan, has_line, on_ports, on_run, runs, spans
from vector_app.network.topics.switching.links import switch_links
from vector_app.network.topics.switching.trunks import is_for_trunk_topic, trunks
from vector_app.network.topics.vlan.faults import vlan_faults
from vector_app.network.topics.vlan.unused import Unused, unused_ports


def vlans_to_create(network: Network, site: Site) -> dict[int, str]:
    """A native VLAN that nobody named, and that holds nothing, is left for the lesson on trunks."""
    named = request.vlans_with(network.blueprint, "vlan.name")
    used = {*named, *site.access.values(), *(subnet.vlan for subnet in site.subnets)}
    later = {trunk.native for trunk in trunks(network) if trunk.site is site and is_for_trunk_topic(network, trunk)}
    return {vlan: name for vlan, name in sorted(site.vlans.items()) if vlan in used or vlan not in later}


class Vlans(Topic):
    id = "vlan"
    order = Phase.SWITCHING

    def needs(self, blueprint: Blueprint) -> Needs:
        if self.id not in blueprint.topics(Use.TAUGHT, Use.GIVEN) and request.in_section(blueprint, "access"):
            return request.switched(blueprint)
        needs = request.with_vlans(blueprint)
        if request.is_excluded(blueprint, "trunk"):
            vlans = max(len(request.stated_vlans(blueprint)), blueprint.value("network.vlan_count") or needs.vlans)
            needs |= Needs(channel_width=vlans)
        return needs

    def is_needed(self, network: Network) -> bool:
        return any(site.vlans for site in network.sites)

    def tasks(self, network: Network) -> Iterator[Task]:
        sites = [site for site in network.sites if site.vlans]
        if sites:
            yield from self._create(network, sites)
            yield from self._access(network, sites)
        if self.id in network.needs.teaches or "port-security" not in network.needs.teaches:
            is_plain = self.is_lesson(network) and not request.is_handout(network.blueprint)
            yield from self.unused_tasks(network, unasked=is_plain)

    def _create(self, network: Network, sites: list[Site]) -> Iterator[Task]:
        alike: dict[tuple[tuple[int, str], ...], list[Device]] = {}
        for site in sites:
            if names := vlans_to_create(network, site):
                alike.setdefault(tuple(names.items()), []).extend(site.switches)
        wanted = [(switch, *vlan) for vlans, switches in alike.items() for switch in switches for vlan in vlans]
        if wanted:
            yield self.task(
                "create",
                network,
                steps=by_device((switch, create_vlan(vlan, name)) for switch, vlan, name in wanted),
                checks=[VlanExists(device=switch.name, vlan=vlan, name=name or None) for switch, vlan, name in wanted],
                verify=[run(wanted[0][0], "show vlan brief")],
                alike=alike,
            )

    def _access(self, network: Network, sites: list[Site]) -> Iterator[Task]:
        places = {port: vlan for site in sites for port, vlan in site.access.items() if vlan != site.parking}
        links = [link for link in switch_links(network) if link.site in sites]
        for link in links:
            if link.vlan:
                places |= dict.fromkeys([*link.near.members, *link.far.members], link.vlan)
        if not places:
            return
        together = mates(network, apart=False)
        if all(link.vlan for link in links):
            together += crossings(network)
        together = [pair for pair in together if network.site_of(pair[0].subnet) in sites]
        first = next(iter(places)).device
        verify = [run(first, "show vlan brief")]
        if ping := sample_ping(network, together):
            verify += [*ping, run(first, "show mac address-table dynamic")]
        members: dict[int, list[Port]] = {}
        for port, vlan in places.items():
            members.setdefault(vlan, []).append(port)
        yield self.task(
            "access",
            network,
            steps=on_ports((port, access_lines(vlan)) for port, vlan in places.items()),
            checks=[
                *(AccessPort(device=port.device.name, interface=port.name, vlan=vlan) for port, vlan in places.items()),
                *broadcasts(together),
                *broadcasts(strangers(network), succeeds=False),
            ],
            verify=verify,
            members={vlan: spans(members[vlan]) for vlan in sorted(members)},
        )

    def unused_tasks(self, network: Network, *, unasked: bool) -> Iterator[Task]:
        alike: dict[tuple[int | None, bool], list[Unused]] = {}
        for unused in unused_ports(network, unasked=unasked):
            alike.setdefault((unused.vlan, unused.is_shut), []).append(unused)
        for index, ((vlan, is_shut), group) in enumerate(alike.items()):
            places = [unused.port for unused in group]
            lacking = dict.fromkeys(unused.port.device for unused in group if vlan and vlan not in unused.site.vlans)
            lines = access_lines(vlan) if vlan else []
            if is_shut:
                lines.append("shutdown")
            typed = [(switch, create_vlan(vlan or DEFAULT_VLAN, "")) for switch in lacking]
            typed += [(each[0].device, on_run(each, *lines)) for each in runs(places)]
            yield self.task(
                "unused",
                network,
                suffix=index + 1 if index else "",
                steps=by_device(typed),
                checks=[unused_check(unused) for unused in group],
                verify=[run(places[0].device, "show interfaces status")],
                vlan=vlan,
                is_new=bool(lacking),
                is_shut=is_shut,
                spare=spans(places),
            )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        return vlan_faults(self, network)


def unused_check(unused: Unused) -> Check:
    port = unused.port
    if unused.vlan is None:
        return has_line(port, "shutdown")
    return AccessPort(device=port.device.name, interface=port.name, vlan=unused.vlan, shutdown=unused.is_shut)
