"""Policies judged over all traffic: other right answers score 100, and each shortcut is shown by a witness."""

from contextlib import contextmanager
from copy import deepcopy

import pytest

from tests.bench import composed, playing
from tests.network.topics.policies import VLANS, rule
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.observation import observe

GUESTS, STAFF, SRV = "192.168.1.0 0.0.0.255", "192.168.100.0 0.0.0.255", "host 192.168.2.10"
EXACT = {"acl-policy", "vty-policy", "acl-equivalent", "nat-dynamic", "nat-static", "route-policy"}


@contextmanager
def instead(bench, **changes):
    """Types lines, which semicolons part, on each device. Afterwards the devices are as they were."""
    nodes = [bench.network.nodes[name] for name in changes]
    before = [deepcopy(node.running) for node in nodes]
    for name, lines in changes.items():
        bench.configure(name, lines.replace("; ", "\n"))
    try:
        yield
    finally:
        for node, config in zip(nodes, before, strict=True):
            with node.lock:
                node.running = config
                node.commit()


def findings(bench, **changes):
    """What the exact checks that fail have seen, by task."""
    owners = {check.claim(): task.id for task in bench.lab.tasks for check in task.checks}
    with instead(bench, **changes):
        seen = observe(bench.network, [check for check in bench.lab.checks if check.type in EXACT])
    return {owners.get(each.check, "baseline"): each.observed for each in seen if not each.passed}


def score(bench, **changes):
    with instead(bench, **changes):
        return bench.score()


def listed(kind, name, *entries):
    return "; ".join([f"no ip access-list {kind} {name}", f"ip access-list {kind} {name}", *entries, "exit"])


def guests_in(*entries):
    return listed("extended", "GUESTS-IN", *entries)


@contextmanager
def solved(topic, *statements, **details):
    with playing(composed(topic, *statements, **details)) as bench:
        bench.solve()
        yield bench


@pytest.mark.answers("acl-extended")
def test_extended_lists():
    web = [f"permit tcp {GUESTS} {SRV} eq 80", f"permit tcp {GUESTS} {SRV} eq 443"]
    shut, rest = f"deny ip {GUESTS} {SRV}", "permit ip any any"
    with solved("acl-extended") as bench:
        terse = guests_in(f"permit tcp any gt 1023 {SRV} eq 80 443", f"deny ip any {SRV}", f"permit ip {GUESTS} any")
        assert score(bench, R1=terse) == 100
        assert score(bench, R1=guests_in("permit tcp any any established", *web, shut, rest)) == 100
        halves = [f"deny ip 192.168.1.{bit} 0.0.0.254 {SRV}" for bit in (0, 1)]
        on_the_link = f"{guests_in(*web, *halves, rest)}; interface Gi0/0; ip access-group GUESTS-IN in"
        assert score(bench, R1="interface Gi0/1; no ip access-group in", R2=on_the_link) == 100

        shortcuts = {
            "PC1 reaches SRV on TCP 23, and must not (a test packet confirms it)": [
                f"deny tcp {GUESTS} {SRV} eq 22",
                f"deny icmp {GUESTS} {SRV}",
                rest,
            ],
            "192.168.1.2 reaches SRV on TCP 23, and must not (a test packet confirms it)": [
                *web,
                f"deny ip host 192.168.1.10 {SRV}",
                rest,
            ],
            "PC1 reaches SRV on UDP 23, and must not (a test packet confirms it)": [
                *web,
                f"deny tcp any {SRV}",
                f"deny icmp any {SRV}",
                rest,
            ],
            "PC1 reaches SRV on TCP 23 from port 80, and must not": ["permit tcp any eq 80 any", *web, shut, rest],
            "PC1 reaches SRV on TCP 81, and must not": [f"permit tcp any {SRV} range 80 443", shut, rest],
            "PC1 cannot reach R2 (192.168.2.1) on TCP 23": [*web, "deny ip any 192.168.2.0 0.0.0.255", rest],
            "PC1 cannot reach PC2 on UDP 23, and must": [*web, shut, "permit tcp any any", "permit icmp any any"],
        }
        for witness, entries in shortcuts.items():
            found = findings(bench, R1=guests_in(*entries))
            assert list(found) == ["acl-extended-guests"]
            assert found["acl-extended-guests"].startswith(witness)
        assert "192.168.1.2 " not in bench.run("R1", "show ip arp") + bench.run("R2", "show ip arp")

        stray = f"{listed('extended', 'X', 'deny udp any any eq 53', rest)}; interface Gi0/0; ip access-group X out"
        assert "on UDP 53, and must" in findings(bench, R1=stray)["acl-extended-staff"]
        decoy = (
            f"{guests_in(rest)}; {listed('extended', 'X', *web, shut, rest)}; interface Gi0/0; ip access-group X out"
        )
        assert "did not arrive" in findings(bench, R1=decoy)["acl-extended-guests"]
        one_port = listed("extended", "REPLIES-ONLY", "deny tcp any any eq 22", rest)
        assert findings(bench, R2=one_port)["acl-extended-established"].startswith("SRV reaches PC1 on TCP 23")


@pytest.mark.answers("acl-standard")
def test_standard_lists_and_vty_lines():
    def ten(*entries):
        return listed("standard", "10", *entries)

    with solved("acl-standard") as bench:
        assert score(bench, R2=ten("deny 192.168.1.0 0.0.0.127", "deny 192.168.1.128 0.0.0.127", "permit any")) == 100
        assert score(bench, R2="interface Gi0/1; no ip access-group out; interface Gi0/0; ip access-group 10 in") == 100
        explicit = listed("standard", "ADMIN-ONLY", "permit 192.168.100.10 0.0.0.0", "deny any log")
        assert score(bench, R1=f"{explicit}; line vty 0 15; access-class ADMIN-ONLY in") == 100

        null_route = f"{ten('permit any')}; ip route 192.168.1.10 255.255.255.255 null0"
        assert "PC1 reaches SRV" in findings(bench, R2=null_route)["acl-standard-server"]
        too_wide = ten("deny 192.168.0.0 0.0.1.255", "permit any")
        assert "192.168.0.1 cannot reach SRV" in findings(bench, R2=too_wide)["acl-standard-server"]
        others = listed("standard", "STAFF-ONLY", f"deny {GUESTS}", "deny 192.168.2.0 0.0.0.255", "permit any")
        assert "reaches NMS" in findings(bench, R2=others)["acl-standard-monitor"]
        for change, witness in {
            listed("standard", "ADMIN-ONLY", "deny host 192.168.1.10", "permit any"): "SRV reaches R1",
            listed("standard", "ADMIN-ONLY", f"permit {STAFF}"): "192.168.100.2 reaches R1",
            "line vty 3 4; no access-class ADMIN-ONLY in": "vty 3 lets PC1 in",
            "line vty 5 15; password back-door": "vty 5 lets PC1 in",
        }.items():
            assert findings(bench, R1=change)["acl-standard-vty"].startswith(witness)


@pytest.mark.parametrize(
    "topic", ["acl-standard", *(pytest.param(each, marks=pytest.mark.full) for each in ("acl-extended", "bgp-policy"))]
)
def test_each_task_earns_its_own_points_whichever_others_are_undone(topic):
    lab = composed(topic)
    with playing(lab) as bench:
        for task in lab.tasks:
            with instead(bench, R1="do show clock", R2="do show clock"):
                assert bench.network.settle()
                bench.solve([task])
                assert {each.task: each.points for each in bench.grade().tasks if each.points} == {task.id: 1}


def test_a_ticket_is_held_to_the_whole_policy_and_to_no_name():
    with solved("acl-extended", rule("deny", "PC1 LAN", "SRV", "tcp/23", item="101"), kind="troubleshoot") as bench:
        check = next(check for check in bench.lab.checks if check.type == "acl-policy")
        (place,), right = check.example_places, check.example

        def renamed(*entries):
            applied = f"interface {place.interface}; ip access-group NEW in"
            return {place.device: f"{listed('extended', 'NEW', *entries)}; {applied}"}

        assert score(bench, **renamed(*right)) == 100
        assert score(bench, **renamed("deny tcp host 192.168.1.10 any eq 23", "permit ip any any")) == 0


def test_closing_only_the_port_that_a_ticket_names_does_not_cure_it():
    lab = composed("acl-extended", kind="troubleshoot", level="advanced")
    ticket = next(task for task in lab.tasks if "may answer TCP connections" in task.goal)
    with playing(lab) as bench:
        bench.solve()
        with instead(bench, R2=listed("extended", "REPLIES-ONLY", "deny tcp any any eq 22", "permit ip any any")):
            assert [each.task for each in bench.grade().tasks if not each.points] == [ticket.id]


def test_replies_that_a_rule_promises_must_pass_and_nothing_more():
    with solved("acl-extended", *VLANS, rule("deny", "Sales", "HR"), rule("permit", "HR", "Sales")) as bench:
        check = next(check for check in bench.lab.checks if check.type == "acl-policy")
        assert findings(bench) == {}
        no_pings = [entry for entry in check.example if "echo-reply" not in entry]
        (found,) = findings(bench, **{check.device: listed("extended", check.name, *no_pings)}).values()
        assert "with the reply to a ping, and must" in found
        any_tcp = [entry.removesuffix(" established") for entry in check.example]
        (found,) = findings(bench, **{check.device: listed("extended", check.name, *any_tcp)}).values()
        assert "on TCP 23, and must not" in found


@pytest.mark.answers("nat")
def test_translation():
    static = "ip nat inside source static"
    no_rule = "no ip nat inside source list 1 interface Gi0/2 overload"
    with solved("nat") as bench:
        assert score(bench, R1=listed("standard", "1", "permit 192.168.0.0 0.0.255.255")) == 100
        extended = listed("extended", "OUT", "deny ip any 10.0.0.0 0.255.255.255", f"permit ip {GUESTS} any")
        assert score(bench, R1=f"{no_rule}; {extended}; ip nat inside source list OUT interface Gi0/2 overload") == 100
        pool = "ip nat pool P 203.0.113.2 {} prefix-length 29; ip nat inside source list 1 pool P {}"
        assert score(bench, R1=f"{no_rule}; {pool.format('203.0.113.2', 'overload')}") == 100

        only_tcp = listed("extended", "OUT", "permit tcp any any")
        for change, witness in {
            listed("standard", "1", "permit host 192.168.1.10"): "from 192.168.1.2 to PC2 on TCP 23 is not translated",
            f"{no_rule}; {only_tcp}; ip nat inside source list OUT interface Gi0/2": "by ping is not translated",
            f"{no_rule}; {pool.format('203.0.113.2', '')}": "to an address that no other host can then use",
            f"{no_rule}; {pool.format('203.0.113.4', 'overload')}": "from 203.0.113.2 to 203.0.113.4",
        }.items():
            assert witness in findings(bench, R1=change)["nat-overload"]
        one_port = f"no {static} 192.168.100.10 203.0.113.6; {static} tcp 192.168.100.10 80 203.0.113.6 80"
        assert "not what was asked" in findings(bench, R1=one_port)["nat-static"]


def test_where_the_request_chose_the_sources_no_others_may_be_translated():
    with solved("nat inter-vlan", *VLANS, state("nat.has_overload", True), state("nat.sources", "Sales")) as bench:
        check = next(check for check in bench.lab.checks if check.type == "nat-dynamic")
        assert findings(bench) == {}
        found = findings(bench, **{check.device: "access-list 1 permit any"})
        assert found["nat-overload"].endswith("is translated, and must not be")


def prefix_list(name, *rules):
    return "; ".join([f"no ip prefix-list {name}", *(f"ip prefix-list {name} {each}" for each in rules)])


def on_both(*settings):
    lines = [each.replace("PEER", f"neighbor {peer}") for peer in ("10.0.12.2", "10.0.13.2") for each in settings]
    return "; ".join(["router bgp 65001", *lines, "exit"])


@pytest.mark.answers("bgp-policy")
def test_route_filters():
    everything, private = "permit 0.0.0.0/0 le 32", "deny 10.255.0.1/32"
    with solved("bgp-policy") as bench:
        by_path = f"ip as-path access-list 1 permit ^$; {on_both('PEER filter-list 1 out')}"
        by_list = listed("standard", "5", "deny 10.255.0.3", "permit any")
        by_list += f"; {on_both('no PEER prefix-list INBOUND in', 'PEER distribute-list 5 in')}"
        by_map = "route-map PREPEND permit 10; match ip address prefix-list OUTBOUND; exit; route-map O permit 10"
        by_map += f"; match ip address prefix-list OUTBOUND; exit; {on_both('no PEER prefix-list OUTBOUND out')}"
        by_map += "; router bgp 65001; neighbor 10.0.12.2 route-map O out"
        assert score(bench, R1=f"{prefix_list('OUTBOUND', private, everything)}; {by_path}") == 100
        assert score(bench, R1=by_list) == 100
        assert score(bench, R1=by_map) == 100

        one_neighbour = (
            f"{prefix_list('X', private, everything)}; router bgp 65001; neighbor 10.0.13.2 prefix-list X out"
        )
        one_prefix = f"{prefix_list('X', 'permit 192.168.3.0/24')}; route-map PREFER permit 10"
        one_prefix += "; match ip address prefix-list X; route-map PREFER permit 20"
        for task, change, witness in [
            ("outbound", one_neighbour, "192.168.2.0/24 with the AS path 65002 to R3 is let through"),
            ("outbound", prefix_list("OUTBOUND", "permit 192.168.1.0/24 le 32"), "192.168.1.128/25"),
            ("inbound", prefix_list("INBOUND", "permit 0.0.0.0/0 le 24"), "is filtered out"),
            ("inbound", prefix_list("INBOUND", "deny 10.255.0.3/32", "permit 0.0.0.0/0 ge 1"), "0.0.0.0/0 with"),
            ("preference", one_prefix, "192.168.2.0/24 with the AS path 65002 from R2 does not get"),
            ("prepend", "router bgp 65001; neighbor 10.0.12.2 route-map PREPEND out", "to R2 gets as-path prepend"),
        ]:
            assert witness in findings(bench, R1=change)[f"bgp-policy-{task}"]
