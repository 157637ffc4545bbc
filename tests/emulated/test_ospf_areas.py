import pytest

from tests.bench import composed, playing, wired
from vector_app.network.blueprint.statements import state


def router(number, *areas, more=""):
    """A router in a row, with a link to each side and a loopback, in these areas."""
    left, right, own = areas
    return f"""
        interface g0/0
        ip address 10.0.{number}.2 255.255.255.0
        no shutdown
        ip ospf 1 area {left}
        interface lo0
        ip address 172.16.{number}.1 255.255.255.0
        ip ospf network point-to-point
        ip ospf 1 area {own}
        {more}
    """ + (
        f"interface g0/1\nip address 10.0.{number + 1}.1 255.255.255.0\nno shutdown\nip ospf 1 area {right}"
        if right is not None
        else ""
    )


def routes(bench, device):
    return {f"{r['network']}/{r['prefix_length']}": r["type"] for r in bench.parsed(device, "show ip route")}


def row(first, second):
    head = router(0, 0, None, 0).replace("10.0.0.2", "10.0.1.1").replace("area 0", f"area {first}", 1)
    return wired("R1 Gi0/0 -- R2 Gi0/0", R1=head, R2=router(1, first, None, second))


def test_a_virtual_link_joins_an_area_that_does_not_touch_the_backbone():
    with row(1, 2) as bench:
        assert "172.16.1.0/24" not in routes(bench, "R1")
        bench.configure("R1", "router ospf 1\narea 1 virtual-link 172.16.1.1")
        bench.configure("R2", "router ospf 1\narea 1 virtual-link 172.16.0.1")
        assert routes(bench, "R1")["172.16.1.0/24"] == "IA"
        assert "Adjacency State FULL" in bench.run("R1", "show ip ospf virtual-links")


def test_a_range_replaces_its_subnets_until_it_is_removed_and_an_outside_parser_reads_the_details():
    with row(0, 1) as bench:
        bench.configure("R2", "router ospf 1\narea 1 range 172.16.0.0 255.255.252.0")
        assert routes(bench, "R1")["172.16.0.0/22"] == "IA"
        assert "172.16.1.0/24" not in routes(bench, "R1")
        bench.configure("R2", "router ospf 1\nno area 1 range 172.16.0.0 255.255.252.0")
        assert "172.16.0.0/22" not in routes(bench, "R1")
        assert 'Known via "ospf 1", distance 110, metric 2, type inter area' in bench.run(
            "R1", "sh ip route 172.16.1.0"
        )
        (neighbour,) = bench.parsed("R1", "show ip ospf neighbor detail")
        assert (neighbour["neighbor_id"], neighbour["address"], neighbour["state"]) == (
            "172.16.1.1",
            "10.0.1.2",
            "FULL",
        )
        attached = {each["ls_att_router"] for each in bench.parsed("R1", "show ip ospf database network")}
        assert attached == {"172.16.0.1", "172.16.1.1"}
        links = bench.parsed("R1", "show ip ospf database router")
        assert ("172.16.0.0", "255.255.255.0") in {(each["ls_link_id"], each["ls_link_data"]) for each in links}


def test_area_wide_md5_is_as_good_as_the_interface_command_and_a_key_left_unused_is_not():
    lab = composed("ospf", state("ospf.authentication", "md5"), routers=2)
    (key,) = {line for step in lab.tasks[-1].steps for line in step.commands if "md5" in line}
    with playing(lab) as bench:
        bench.solve(lab.tasks[:-1])
        for name in ("R1", "R2"):
            bench.configure(name, f"interface g0/0\n{key}")
        assert bench.score() < 100
        for name in ("R1", "R2"):
            bench.configure(name, "router ospf 1\narea 0 authentication message-digest")
        assert bench.score() == 100


@pytest.mark.answers("ospf-multi-area")
def test_a_stub_area_is_not_enough_where_a_totally_stubby_one_was_asked_for():
    lab = composed("ospf-multi-area", state("ospf_area.type", "totally-stubby", item="7"), routers=2)
    with playing(lab) as bench:
        bench.solve(lab.tasks[:-1])
        for name in ("R1", "R2"):
            bench.configure(name, "router ospf 1\narea 0.0.0.7 stub")
        assert bench.score() < 100
        for name in ("R1", "R2"):
            bench.configure(name, "router ospf 1\narea 0.0.0.7 stub no-summary")
        assert bench.score() == 100


def test_a_stub_areas_border_router_uses_the_other_ones_external_routes():
    def border(number, more=""):
        return f"""
            interface g0/0
            ip address 10.0.0.{number} 255.255.255.0
            no shutdown
            ip ospf 1 area 0
            interface g0/1
            ip address 10.0.1.{number} 255.255.255.0
            no shutdown
            ip ospf 1 area 1
            ip ospf cost 5
            router ospf 1
            area 1 stub
            {more}
        """

    cables = ("R1 Gi0/0 -- R2 Gi0/0", "R1 Gi0/1 -- R2 Gi0/1")
    with wired(*cables, R1=border(1, "default-information originate always"), R2=border(2)) as bench:
        assert routes(bench, "R2")["0.0.0.0/0"] == "E2"
