"""IS-IS on isisd, from the console to the grade."""

import pytest

from tests.bench import composed, playing, wired
from vector_app.network.grading.diagnosis import diagnose


def router(number, process="", link=""):
    return f"""
    interface g0/0
     ip address 10.0.0.{number} 255.255.255.0
     ip router isis
     {link}
    interface lo0
     ip address 10.9.9.{number} 255.255.255.255
    router isis
     net 49.0001.0000.0000.000{number}.00
     passive-interface lo0
     {process}
    """


def learned(bench, device):
    return {
        route["network"]: (route["type"], route["metric"])
        for route in bench.parsed(device, "show ip route")
        if route["protocol"] == "i"
    }


def test_defaults_elect_a_designated_router_at_both_levels_and_prefer_level_1():
    with wired("R1 Gi0/0 -- R2 Gi0/0", R1=router(1), R2=router(2, link="isis priority 100")) as bench:
        rows = bench.parsed("R1", "show isis neighbors")
        assert [(row["system_id"], row["type"], row["interface"], row["ip_address"], row["state"]) for row in rows] == [
            ("R2", level, "Gi0/0", "10.0.0.2", "UP") for level in ("L1", "L2")
        ]
        assert all(row["circuit_id"].startswith("R2.") for row in rows)
        assert f"{rows[0]['circuit_id']}-00" in bench.run("R1", "show isis database level-1")
        assert "5254.0000.0200" in bench.run("R1", "show clns neighbors")
        assert learned(bench, "R1") == {"10.9.9.2": ("L1", "10")}


def test_areas_metrics_and_outside_routes_behave_as_on_ios():
    link = "isis network point-to-point"
    far = router(2, "default-information originate", link).replace("49.0001", "49.0002")
    with wired("R1 Gi0/0 -- R2 Gi0/0", R1=router(1, link=link), R2=far) as bench:
        bench.configure("R1", "interface g0/0\nisis metric 100")
        bench.configure("R2", "ip route 172.16.0.0 255.255.0.0 null0\nrouter isis\nredistribute static metric 5")
        routes = learned(bench, "R1")
        assert (routes["10.9.9.2"], routes["172.16.0.0"]) == (("L2", "63"), ("L2", "68"))
        assert "0.0.0.0" in routes

        bench.configure("R1", "router isis\nmetric-style wide")
        assert "UP" in bench.run("R1", "show isis neighbors")
        assert learned(bench, "R1") == {}

        bench.configure(
            "R2", "router isis\nmetric-style wide\nno redistribute static\nno default-information originate"
        )
        assert learned(bench, "R1") == {"10.9.9.2": ("L2", "100")}

        bench.configure("R2", "no router isis")
        assert learned(bench, "R1") == {}


@pytest.mark.answers("isis")
def test_a_named_process_earns_full_marks_and_a_level_1_circuit_is_diagnosed():
    lab = composed("isis", routers=2)
    with playing(lab) as bench:
        for number in (1, 2):
            bench.configure(
                f"R{number}",
                f"""
                interface g0/0
                 isis network point-to-point
                 ip router isis CORE
                router isis CORE
                 metric-style wide
                 is-type level-2
                 passive-interface default
                 no passive-interface g0/0
                 net 49.0001.0000.0000.000{number}.00
                """,
            )
        assert bench.score() == 100
        bench.configure("R2", "interface g0/0\nisis circuit-type level-1")
        assert bench.score() < 100
        assert any("no level in common" in each.message for each in diagnose(bench.network, lab.checks))
