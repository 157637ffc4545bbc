from collections.abc import Iterator
from itertools import chain, count
from typing import Literal

from vector_app.network.lab.checks.switching import InChannel
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.spec import Feature, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.campus import Campus, CampusTopic, broadcasts, sample_ping, vlans_and_trunks
from vector_app.network.topics.composer.naming import unused
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import by_box, configure, run
from vector_app.network.topics.composer.topic import Needs, Phase, Trouble
from vector_app.network.topics.composer.wiring import Port, Uplink

Mode = Literal["active", "passive", "on"]
SUMMARY = "show etherchannel summary | begin Group"
BALANCE = "port-channel load-balance src-dst-ip"


def _channels(site: Site) -> list[Uplink]:
    return [link for link in site[Campus].uplinks if len(link.near) > 1]


def _modes(site: Site) -> tuple[Mode, Mode]:
    if site.wants(Feature.STATIC_ETHERCHANNEL):
        return "on", "on"
    return "active", "passive" if site.wants(Feature.LACP_PASSIVE) else "active"


def _join(link: Uplink, mode: Mode) -> str:
    return f"channel-group {link.group} mode {mode}"


def _in_channel(site: Site, link: Uplink, side: list[Port], *, bundled: bool = True) -> InChannel:
    """Unless the request chose the modes, any pair that forms an LACP channel will do."""
    near, far = _modes(site)
    modes: list[Mode] = ["active", "passive"] if near == far == "active" else [near if side is link.near else far]
    assert link.group
    members = [port.name for port in side]
    return InChannel(device=side[0].device, group=link.group, members=members, modes=modes, bundled=bundled)


class EtherChannel(CampusTopic):
    id = TopicId.ETHERCHANNEL
    order = Phase.SWITCHING + 20
    honours = ("channel_numbers", Feature.LACP_PASSIVE, Feature.STATIC_ETHERCHANNEL)

    def needs(self, spec: Spec) -> Needs:
        topics = (TopicId.IPV4_ADDRESSING, *vlans_and_trunks(spec))
        return Needs(routers=0, usual_routers=0, switches=2, topics=topics)

    def arrange(self, site: Site) -> None:
        super().arrange(site)
        links, stated = _channels(site), list(dict.fromkeys(site.options.channel_numbers))
        for index, link in enumerate(links):
            switches = {end.box for end in link.ends}
            taken = {other.group for other in links if switches & {end.box for end in other.ends}}
            link.group = next(number for number in chain(stated[index:], count(1)) if number not in taken)
        site.notes += unused("channel", stated, [link.group for link in links])
        if site.wants(Feature.STATIC_ETHERCHANNEL) and site.wants(Feature.LACP_PASSIVE):
            site.notes.append(self.phrase("static_wins"))

    def tasks(self, site: Site) -> Iterator[Task]:
        campus, links, (near, far) = site[Campus], _channels(site), _modes(site)
        first, crossings = links[0].near[0].box, campus.crossings()
        yield self.task(
            "first-end",
            site,
            steps=by_box(port.lines(_join(link, near)) for link in links for port in link.near),
            checks=[_in_channel(site, link, link.near, bundled=False) for link in links],
            verify=[run(first, SUMMARY)],
            links=links,
            mode=near,
            is_free=near == far == "active",
        )
        yield self.task(
            "second-end",
            site,
            steps=by_box(port.lines(_join(link, far)) for link in links for port in link.far),
            checks=[
                *(_in_channel(site, link, side) for link in links for side in (link.far, link.near)),
                *broadcasts(crossings),
                *broadcasts(crossings, cut=links[0].cables[0]),
            ],
            verify=[
                run(first, SUMMARY),
                run(first, "show spanning-tree | include VLAN|Po"),
                *sample_ping(site, crossings),
            ],
            links=links,
            mode=far,
            is_free=near == far == "active",
        )
        if self.is_lesson(site):
            yield self.task(
                "balance",
                site,
                steps=[configure(switch, BALANCE) for switch in campus.switches],
                checks=[Configured(device=switch.name, line=BALANCE) for switch in campus.switches],
                verify=[run(first, "show etherchannel load-balance")],
                switches=campus.switches,
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        near, far = _modes(site)
        for link in _channels(site):

            def rejoin(side: list[Port], mode: Mode, link: Uplink = link) -> list[Step]:
                leaving = [port.lines("no channel-group") for port in side]
                return by_box([*leaving, *(port.lines(_join(link, mode)) for port in side)])

            one, other, whole = link.near[1], link.far[0], [*link.near, *link.far, *link.ends]
            faults = {
                "channel-mode-mismatch": (
                    rejoin(link.far, "active" if far == "on" else "on"),
                    rejoin(link.far, far),
                    other,
                ),
                "member-missing": ([one.configure("no channel-group")], [one.configure(_join(link, near))], one),
                "member-shut": ([other.configure("shutdown")], [other.configure("no shutdown")], other),
            }
            if near != "on":
                plant = [*rejoin(link.near, "passive"), *rejoin(link.far, "passive")]
                faults["both-passive"] = (plant, [*rejoin(link.near, near), *rejoin(link.far, far)], one)
            for kind, (plant, fix, port) in faults.items():
                yield self.trouble(
                    kind,
                    site,
                    plant=plant,
                    fix=fix,
                    symptom=[_in_channel(site, link, side) for side in (link.near, link.far)],
                    verify=[run(port.box, SUMMARY)],
                    touches=[f"channel {link}", *([port] if kind.startswith("member") else whole)],
                    link=link,
                    port=port,
                    is_static=near == "on",
                )
