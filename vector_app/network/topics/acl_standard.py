from collections.abc import Iterator

from vector_app.network.lab.spec import Feature, TopicId
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import wildcarded
from vector_app.network.topics.composer.topic import Phase
from vector_app.network.topics.filtering import FilterTopic, Policy, Slip, at, connect, is_whole_lab, ping
from vector_app.network.topics.premises import (
    WEB,
    Premises,
    add_host,
    add_server,
    add_user_lans,
    block,
    gateways,
    guests,
    pcs,
    server,
    staff,
    user_lans,
)


def _guards_server(site: Site) -> bool:
    """An extended list, where there is one, has the server. A request for the vty lines may be for those alone."""
    is_wanted = is_whole_lab(site) or bool(site.options.networks) or not site.wants(Feature.VTY_ACL)
    return is_wanted and not site.has(TopicId.ACL_EXTENDED)


class StandardAcl(FilterTopic):
    id = TopicId.ACL_STANDARD
    order = Phase.SECURITY + 20
    kind = "standard"
    honours = (Feature.NAMED_ACL, Feature.NUMBERED_ACL, Feature.VTY_ACL, "standard_acls")

    def guards_lines(self, site: Site) -> bool:
        return not site.refuses(Feature.VTY_ACL)

    def admitting(self, source: str, port: int) -> str:
        return f"permit {source}"

    def populate(self, site: Site) -> None:
        add_user_lans(site, 1)
        if _guards_server(site):
            add_server(site, WEB)
        add_user_lans(site, 2)
        has_room = not site.is_fixed or len(user_lans(site)) > 2
        if (is_whole_lab(site) and has_room) or not (_guards_server(site) or self.guards_lines(site)):
            site[Premises].monitor = add_host(site, "NMS")
            add_user_lans(site, 2)

    def arrange(self, site: Site) -> None:
        super().arrange(site)
        if _guards_server(site):
            block(site, guests(site), server(site).subnet)
        if monitor := site[Premises].monitor:
            for lan in (lan for lan in site.lans if lan not in (staff(site), monitor.subnet)):
                block(site, lan, monitor.subnet)

    def policies(self, site: Site) -> Iterator[Policy]:
        if _guards_server(site):
            yield self._server_policy(site)
        if site[Premises].monitor:
            yield self._monitor_policy(site)
        if self.guards_lines(site):
            yield self.line_policy(site, 30)

    def _server_policy(self, site: Site) -> Policy:
        unwanted, wanted, target = guests(site), staff(site), server(site)
        guest, employee = pcs(unwanted)[0], pcs(wanted)[0]
        others = [pcs(lan)[0] for lan in user_lans(site) if lan not in (unwanted, wanted)]
        deny, permit = f"deny {wildcarded(unwanted.network)}", "permit any"
        too_wide = unwanted.network
        while not wanted.network.subnet_of(too_wide):
            too_wide = too_wide.supernet()
        leak, outage = ping(guest, target, succeeds=False), ping(employee, target)
        slips = [Slip("missing-permit", [deny], outage), Slip("wrong-order", [permit, deny], leak)]
        slips.append(Slip("wrong-wildcard", [f"deny {wildcarded(too_wide)}", permit], outage))
        return Policy(
            "server",
            self.name(site, 10, "NO-GUESTS", usually_numbered=True),
            [deny, permit],
            at(gateways(target.subnet)),
            "out",
            stopped=[
                *(ping(each, target, succeeds=False) for each in pcs(unwanted)),
                connect(guest, target, WEB, succeeds=False),
            ],
            allowed=[outage, ping(guest, employee), *(ping(other, target) for other in others)],
            slips=slips,
            values={"guest": guest, "employee": employee, "server": target},
            leaks_if_turned=True,
        )

    def _monitor_policy(self, site: Site) -> Policy:
        monitor, wanted = site[Premises].monitor, staff(site)
        assert monitor
        employee = pcs(wanted)[0]
        others = [pcs(lan)[0] for lan in site.lans if lan not in (wanted, monitor.subnet) and pcs(lan)]
        stopped = [ping(other, monitor, succeeds=False) for other in others]
        permit, outage = f"permit {wildcarded(wanted.network)}", ping(employee, monitor)
        return Policy(
            "monitor",
            self.name(site, 20, "STAFF-ONLY"),
            [permit],
            at(gateways(monitor.subnet)),
            "out",
            stopped=[*stopped],
            allowed=[outage, ping(pcs(guests(site))[0], employee)],
            slips=[
                Slip("wrong-wildcard", [f"permit {wanted.network.network_address} {wanted.network.netmask}"], outage),
                Slip("too-open", [permit, "permit any"], stopped[0]),
            ],
            values={"employee": employee, "monitor": monitor},
        )
