"""Stated policies and translations on networks of several kinds, for the offline and the emulated tests."""

from vector_app.network.blueprint.statements import state


def rule(action, source=None, target=None, service="ip", *, otherwise=False, item=None):
    value = {"action": action, "source": source, "target": target, "service": service, "otherwise": otherwise}
    return state("acl.rule", value, item=item)


def place(item=None, **parts):
    return state("acl.place", parts, item=item)


VLANS = [state("vlan.name", name, vlan=number) for number, name in ((10, "Sales"), (20, "HR"), (30, "Guest"))]
DENY_THE_REST = rule("deny", otherwise=True)
CASES = {
    "a prefix kept out of a LAN": ("acl-standard", [rule("deny", "192.168.30.0/24", "Payroll LAN")], {}),
    "one way between VLANs": ("acl-extended", [*VLANS, rule("deny", "Sales", "HR"), rule("permit", "HR", "Sales")], {}),
    "guests get only the Internet": (
        "acl-extended nat dhcp inter-vlan",
        [*VLANS, rule("permit", "Guest", "internet"), rule("deny", "Guest", "any", otherwise=True)],
        {},
    ),
    "a closed LAN with two gateways and leases": (
        "acl-extended fhrp dhcp ospf",
        [rule("permit", "PC1 LAN", "servers", "tcp/80"), DENY_THE_REST],
        {},
    ),
    "the SVIs of a collapsed core": (
        "acl-extended acl-standard fhrp ospf",
        [*VLANS, rule("deny", "Guest", "Sales"), rule("deny", "HR", "servers", "tcp/23")],
        {"design": "collapsed-core"},
    ),
    "SSH to every router from one PC": (
        "acl-standard",
        [rule("permit", "PC1", "routers", "tcp/22"), rule("deny", "any", "routers", "vty", otherwise=True)],
        {},
    ),
    "a list on a link that runs OSPF": (
        "acl-extended ospf",
        [
            state("interface.address", "10.0.0.1/30", device="R1", port="G0/0"),
            state("interface.address", "10.0.0.2/30", device="R2", port="G0/0"),
            rule("permit", "PC1", "SRV", "tcp/80"),
            DENY_THE_REST,
            place(device="R2", port="G0/0", direction="in"),
        ],
        {"routers": 2},
    ),
    "a stated port": (
        "acl-extended",
        [rule("deny", "10.1.1.0/24", "servers", "tcp/80", item="101"), place("101", device="R1", port="G0/2")],
        {},
    ),
    "entries in IOS": (
        "acl-extended",
        [
            state("acl.entry", text, item="101")
            for text in ("deny tcp 10.1.1.0 0.0.0.255 any eq 23", "permit ip any any")
        ],
        {"routers": 1},
    ),
    "only HTTPS from outside": (
        "nat acl-extended",
        [state("nat.static", {}), rule("permit", service="tcp/443"), DENY_THE_REST, place(facing="internet")],
        {},
    ),
    "public addresses off the uplink": (
        "nat",
        [
            state("nat.static", {"inside": "192.168.20.254", "outside": "209.165.202.130"}),
            state("nat.pool_name", "R2POOL"),
            state("nat.pool_first", "209.165.202.129"),
            state("nat.pool_overload", True),
            state("nat.border", True, device="R2"),
        ],
        {"routers": 3},
    ),
    "a pool where the Internet usually is": (
        "nat",
        [state("nat.pool_first", "198.51.100.10"), state("nat.pool_last", "198.51.100.20")],
        {},
    ),
    "a forwarded port, with a host as the provider": (
        "nat",
        [
            state("nat.static", {"port": 80, "outside_port": 8080, "on_interface": True}),
            state("nat.outside", True, device="R1", port="G0/0"),
            state("nat.has_overload", True),
        ],
        {"routers": 1},
    ),
    "two providers": ("nat", [state("network.count", 2, group="providers")], {}),
}
