"""The guide is typed, and then something more, which either takes back a part of what it did or is harmless."""

from contextlib import contextmanager

import pytest

from benchmarks.gradings import lab_for
from tests.bench import playing
from vector_app.network.grading.observation import observe


@contextmanager
def solved(request):
    with playing(lab_for(request)) as bench:
        bench.solve()
        yield bench


def failures(bench):
    uncut = [check for check in bench.lab.checks if not check.cut]
    return "; ".join(seen.observed for seen in observe(bench.network, uncut) if not seen.passed)


def failures_with(bench, device, line):
    bench.configure(device, line)
    found = failures(bench)
    bench.configure(device, f"no {line}")
    return found


def test_a_default_route_holds_for_the_whole_internet_and_the_provider_is_left_alone():
    with solved("default routes") as bench:
        assert "32.0.0.0/3 are discarded" in failures_with(bench, "R1", "ip route 32.0.0.0 224.0.0.0 null0")
        assert "R1 discards them" in failures_with(bench, "R1", "ip route 198.51.100.128 255.255.255.128 null0")
        assert "R2's config has been changed" in failures_with(bench, "R2", "ip route 10.9.0.0 255.255.0.0 null0")
        bench.run("R2", "show running-config\nping 203.0.113.2\nwrite memory")
        bench.configure("R1", "ip route 32.0.0.0 224.0.0.0 203.0.113.1\nip route 192.168.0.0 255.255.0.0 null0")
        assert failures(bench) == ""


@pytest.mark.full
def test_no_part_of_a_lan_takes_the_backup_or_is_lost_further_on():
    half = "ip route 192.168.3.128 255.255.255.128"
    with solved("floating static routes") as bench:
        assert "192.168.3.128/25 leave by Gi0/0" in failures_with(bench, "R1", f"{half} 10.0.12.2 200")
        assert "R3 discards them" in failures_with(bench, "R3", f"{half} null0")
        assert failures_with(bench, "R1", f"{half} 10.0.13.2") == ""


@pytest.mark.full
def test_a_learned_route_holds_for_every_mask_and_every_address():
    with solved("route redistribution on 3 routers") as bench:
        assert "R3 discards them" in failures_with(bench, "R3", "ip route 172.16.1.64 255.255.255.192 null0")
        assert failures_with(bench, "R3", "ip route 172.16.1.64 255.255.255.192 10.0.23.1") == ""
        bench.configure(
            "R2",
            """
            ip prefix-list SOME permit 0.0.0.0/0 le 24
            route-map SOME
            match ip address prefix-list SOME
            router ospf 1
            redistribute rip subnets route-map SOME
            """,
        )
        assert "would stop 172.16.1.0/25 for its mask" in failures(bench)


def test_hosts_that_must_reach_each_other_do_so_in_every_pair_and_protocol():
    with solved("router on a stick") as bench:
        bench.configure("R1", "access-list 100 permit icmp any any\ninterface g0/0.20\nip access-group 100 in")
        assert "on TCP 23, and must" in failures(bench)
        bench.configure(
            "R1",
            """
            no access-list 100
            access-list 100 deny udp host 192.168.20.11 host 192.168.10.11 eq 53
            access-list 100 permit ip any any
            """,
        )
        assert failures(bench).startswith("PC4 cannot reach PC3 on UDP 53")
        bench.configure("R1", "no access-list 100\naccess-list 100 permit ip 192.168.20.0 0.0.0.255 any")
        assert failures(bench) == ""


def test_no_line_leads_round_the_enable_secret():
    with playing(lab_for("router passwords")) as bench:
        bench.console("R1")
        bench.solve()
        for line in ("con 0", "aux 0", "vty 9"):
            bench.configure("R1", f"line {line}\nprivilege level 15")
            assert f"line {line} starts in privileged mode" in failures(bench)
            bench.configure("R1", f"line {line}\nno privilege level")
        assert failures(bench) == ""


def test_a_secondary_address_does_not_pass_for_the_stated_one():
    with solved("IPv4 addressing on 1 router") as bench:
        own = next(check for check in bench.lab.checks if check.type == "address" and check.device == "R1")
        stated = f"ip address {own.address.ip} {own.address.netmask} secondary"
        bench.configure("R1", f"interface {own.interface}\nip address 10.99.0.1 255.255.255.0\n{stated}")
        assert "10.99.0.1/24 as its primary address" in failures(bench)
