import pytest

from tests.bench import composed, playing, type_lines
from vector_app.network.grading.proof import prove


def test_the_password_lab_is_checked_by_logging_in():
    lab = composed("passwords", enable_secret="Top1", line_password="Door2")
    proof = prove(lab)
    observed = [seen.observed for task in proof.tasks for seen in task.after]
    assert "R1's console refused a wrong password, and gave `R1>` for the right one" in observed
    assert any("logins" in feature for feature in proof.modelled)
    with playing(lab) as bench:
        bench.solve()
        console = bench.network.console("R1")
        type_lines(console, "Top1")
        assert console.prompt == "Password: "
        type_lines(console, "Door2\nenable\nDoor2")
        assert console.prompt == "Password: "
        type_lines(console, "Top1")
        assert console.prompt == "R1#"


@pytest.mark.answers("passwords")
def test_passwords_may_be_set_another_way_but_not_without_login():
    with playing(composed("passwords", enable_secret="Top1", line_password="Door2")) as bench:
        bench.configure(
            "R1",
            """
            service password-encryption
            enable algorithm-type scrypt secret Top1
            line vty 0 15
            password Door2
            line console 0
            password Door2
            """,
        )
        assert bench.score() == 75
        bench.configure("R1", "line console 0\nlogin")
        assert bench.score() == 100


@pytest.mark.answers("device-basics")
def test_device_basics_take_any_description_and_must_be_saved():
    with playing(composed("device-basics")) as bench:
        assert bench.console("R1").prompt == "Router#"
        bench.configure(
            "R1",
            "hostname R1\nno ip domain-lookup\nbanner motd $ ** AUTHORIZED ACCESS ONLY ** $\nint g0/0\ndescription LAN",
        )
        assert bench.score() == 80
        bench.run("R1", "copy running-config startup-config")
        bench.console("R1").send("")
        assert bench.score() == 100


@pytest.mark.answers("ipv4-addressing")
def test_addresses_may_be_set_in_any_order_but_need_the_right_mask():
    lab = composed("ipv4-addressing")
    with playing(lab) as bench:
        bench.solve(lab.tasks[::-1])
        bench.configure("R1", "int Gig 0/0\nno ip address\nip add 10.0.12.1 255.255.255.252\ndescription To R2")
        assert bench.score() == 100
        bench.configure("R1", "interface g0/0\nip address 10.0.12.1 255.255.255.0")
        assert bench.score() < 100


@pytest.mark.parametrize(
    ("topics", "routers"), [("device-basics passwords ssh", None), ("ipv4-addressing passwords", 1)]
)
def test_a_lab_about_managing_devices_configures_its_switches_too(topics, routers):
    lab = composed(topics, routers=routers, switches=1)
    assert [device.kind for device in lab.topology.devices] == ["router"] * bool(routers) + ["switch", "host"]
    assert "SW1" in {step.device for step in lab.tasks[-2].steps}
    assert prove(lab).problems == []
