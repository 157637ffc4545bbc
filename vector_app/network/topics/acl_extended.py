from collections.abc import Iterator

from vector_app.network.ios.config.acl import port_name
from vector_app.network.lab.checks.traffic import Connect, Ping
from vector_app.network.lab.spec import Feature, ImpossibleSpec, TopicId
from vector_app.network.topics import default_route, nat
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import wildcarded
from vector_app.network.topics.composer.topic import Phase
from vector_app.network.topics.filtering import FilterTopic, Policy, Probe, Slip, at, connect, is_whole_lab, ping
from vector_app.network.topics.premises import (
    SECURE_WEB,
    SSH,
    TELNET,
    WEB,
    add_server,
    add_user_lans,
    block,
    gateways,
    guests,
    pcs,
    serve,
    server,
    staff,
)

THE_REST = "permit ip any any"
FTP = 21


class Services:
    """The server's ports, as the request sorted them. If it permitted any, all else is denied."""

    def __init__(self, site: Site) -> None:
        permitted, denied = (list(dict.fromkeys(p)) for p in (site.options.permitted_ports, site.options.denied_ports))
        self.permitted = permitted or ([] if denied else [WEB, SECURE_WEB])
        self.denied = denied
        self.other = _unnamed([SSH, WEB] if self.permitted else [WEB, SECURE_WEB], *self.permitted, *denied)
        """One that was not named, to show what becomes of the rest."""
        self.clear_text = _unnamed([TELNET, FTP], *self.permitted, *denied, self.other)
        self.open = self.permitted or [self.other]
        self.closed = [*denied, self.other] if self.permitted else denied

    def entries(self, ends: str, *exceptions: str) -> list[str]:
        if not self.permitted:
            return [*(f"deny tcp {ends} {_eq(port)}" for port in self.denied), THE_REST]
        return [
            *(f"permit tcp {ends} {_eq(port)}" for port in self.permitted),
            *exceptions,
            f"deny ip {ends}",
            THE_REST,
        ]


def _unnamed(choices: list[int], *named: int) -> int:
    return next(port for port in [*choices, *range(8080, 8081 + len(named))] if port not in named)


def _eq(port: int) -> str:
    return f"eq {port_name('tcp', port)}"


def _slips(entries: list[str], services: Services, *, served: Probe, leak: Probe, bystander: Probe) -> list[Slip]:
    """`served` and `leak` try the first open port and the first closed one."""
    first, *rest = entries
    action, _, ends_and_port = first.split(" ", 2)
    ends, by_first = ends_and_port.rpartition(" eq ")[0], served if services.permitted else leak
    wrong_port = _unnamed([], *services.open, *services.closed)
    slips = [
        Slip("missing-permit", entries[:-1], bystander),
        Slip("wrong-port", [f"{action} tcp {ends} {_eq(wrong_port)}", *rest], by_first),
        Slip(
            "wrong-protocol", [f"{action} udp {ends} eq {[*services.permitted, *services.denied][0]}", *rest], by_first
        ),
    ]
    if services.permitted:
        return [*slips, Slip("wrong-order", [entries[-2], *entries[:-2], entries[-1]], served)]
    return [*slips, Slip("wrong-order", [entries[-1], *entries[:-1]], leak)]


class ExtendedAcl(FilterTopic):
    id = TopicId.ACL_EXTENDED
    order = Phase.SECURITY + 30
    kind = "extended"
    honours = (
        Feature.NAMED_ACL,
        Feature.NUMBERED_ACL,
        Feature.VTY_ACL,
        "permitted_ports",
        "denied_ports",
        "extended_acls",
    )

    def guards_lines(self, site: Site) -> bool:
        return site.wants(Feature.VTY_ACL) and not site.has(TopicId.ACL_STANDARD)

    def admitting(self, source: str, port: int) -> str:
        return f"permit tcp {source} any {_eq(port)}"

    def populate(self, site: Site) -> None:
        if both := set(site.options.permitted_ports) & set(site.options.denied_ports):
            raise ImpossibleSpec(self.phrase("contradiction", port=min(both)))
        services = Services(site)
        if not (site.options.permitted_ports or site.options.denied_ports):
            site.notes.append(self.phrase("own_policy", services=services))
        add_user_lans(site, 1)
        add_server(site, *services.open, *services.closed, *[services.clear_text] * is_whole_lab(site))
        add_user_lans(site, 1 if nat.publishes(site) and not self.guards_lines(site) else 2)

    def arrange(self, site: Site) -> None:
        super().arrange(site)
        if Services(site).permitted and not nat.publishes(site):
            block(site, guests(site), server(site).subnet)
        if self._has_more(site):
            serve(pcs(staff(site))[0].box, SSH)

    def _has_more(self, site: Site) -> bool:
        return is_whole_lab(site) and not site.has(TopicId.NAT)

    def policies(self, site: Site) -> Iterator[Policy]:
        yield self._outside_policy(site) if nat.publishes(site) else self._guest_policy(site)
        if self._has_more(site):
            yield self._staff_policy(site)
            if not pcs(staff(site))[0].leased:
                yield self._server_policy(site)
        if self.guards_lines(site):
            yield self.line_policy(site, 130)

    def _guest_policy(self, site: Site) -> Policy:
        services, lan, target = Services(site), guests(site), server(site)
        guest, employee = pcs(lan)[0], pcs(staff(site))[0]
        entries = services.entries(f"{wildcarded(lan.network)} host {target.ip}")
        stopped: list[Probe] = [connect(guest, target, port, succeeds=False) for port in services.closed]
        allowed: list[Probe] = [connect(guest, target, port) for port in services.open]
        (stopped if services.permitted else allowed).append(ping(guest, target, succeeds=not services.permitted))
        bystander = ping(guest, employee)
        return Policy(
            "guests",
            self.name(site, 100, "GUESTS-IN"),
            entries,
            at(gateways(lan)),
            "in",
            stopped=stopped,
            allowed=[*allowed, bystander, ping(employee, target), connect(employee, target, services.closed[0])],
            slips=_slips(entries, services, served=allowed[0], leak=stopped[0], bystander=bystander),
            values={"guest": guest, "server": target, "services": services},
            leaks_if_turned=True,
        )

    def _outside_policy(self, site: Site) -> Policy:
        services, public, visitor = Services(site), nat.public_address(site), default_route.server(site)
        ends = f"any host {public}"
        entries = services.entries(ends, f"permit tcp {ends} established", f"permit icmp {ends} echo-reply")
        stopped: list[Probe] = [
            Connect(device=visitor.device, to=public, port=port, succeeds=False) for port in services.closed
        ]
        allowed: list[Probe] = [Connect(device=visitor.device, to=public, port=port) for port in services.open]
        (stopped if services.permitted else allowed).append(
            Ping(device=visitor.device, to=public, succeeds=not services.permitted)
        )
        bystander = Ping(device=site.edge.name, to=visitor.ip)
        inside = server(site).device
        return Policy(
            "outside",
            self.name(site, 100, "OUTSIDE-IN"),
            entries,
            at([nat.outside(site)]),
            "in",
            stopped=stopped,
            allowed=[
                *allowed,
                bystander,
                Ping(device=inside, to=visitor.ip),
                Connect(device=inside, to=visitor.ip, port=WEB),
            ],
            slips=[
                *_slips(entries, services, served=allowed[0], leak=stopped[0], bystander=bystander),
                Slip(
                    "inside-address", [each.replace(str(public), str(server(site).ip)) for each in entries], stopped[0]
                ),
            ],
            values={"public": public, "server": server(site), "services": services, "outside": nat.outside(site)},
            leaks_if_turned=True,
        )

    def _staff_policy(self, site: Site) -> Policy:
        services, lan, target = Services(site), staff(site), server(site)
        employee, source, port = pcs(lan)[0], wildcarded(lan.network), services.clear_text
        deny = f"deny tcp {source} host {target.ip} {_eq(port)}"
        leak = connect(employee, target, port, succeeds=False)
        return Policy(
            "staff",
            self.name(site, 110, "STAFF-IN", usually_numbered=True),
            [deny, THE_REST],
            at(gateways(lan)),
            "in",
            stopped=[leak],
            allowed=[connect(employee, target, services.other), ping(employee, target)],
            slips=[
                Slip("wrong-order", [THE_REST, deny], leak),
                Slip("swapped-addresses", [f"deny tcp host {target.ip} {source} {_eq(port)}", THE_REST], leak),
                Slip("source-port", [f"deny tcp {source} {_eq(port)} host {target.ip}", THE_REST], leak),
            ],
            values={"employee": employee, "server": target, "port": port},
            leaks_if_turned=True,
        )

    def _server_policy(self, site: Site) -> Policy:
        target, employee = server(site), pcs(staff(site))[0]
        ends = f"host {target.ip} any"
        entries = [f"permit tcp {ends} established", f"deny tcp {ends}", THE_REST]
        leak = connect(target, employee, SSH, succeeds=False)
        return Policy(
            "established",
            self.name(site, 120, "REPLIES-ONLY"),
            entries,
            at(gateways(target.subnet)),
            "in",
            stopped=[leak],
            allowed=[connect(employee, target, Services(site).open[0]), ping(target, employee)],
            slips=[Slip("too-open", [f"permit tcp {ends}", *entries[1:]], leak)],
            values={"employee": employee, "server": target},
        )
