import pytest

from tests.bench import composed, playing, type_lines
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.proof import prove
from vector_app.network.topics import TOPICS

STATED = (state("passwords.enable_secret", "Top1"), state("passwords.lines", "Door2"))


def test_the_password_lab_is_checked_by_logging_in():
    lab = composed("passwords", *STATED)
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
    with playing(composed("passwords", *STATED)) as bench:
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
def test_device_basics_take_any_wording_of_a_description_and_must_be_saved():
    with playing(composed("device-basics")) as bench:
        assert bench.console("R1").prompt == "Router#"
        bench.configure(
            "R1",
            "hostname R1\nno ip domain-lookup\nbanner motd $ ** AUTHORIZED ACCESS ONLY ** $\nint g0/0\ndesc LAN (pc1)",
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


def test_a_password_on_one_vty_line_of_the_five_loses_marks():
    lab = composed("passwords", *STATED)
    with playing(lab) as bench:
        bench.console("R1")
        bench.solve()
        bench.configure("R1", "line vty 1 4\nno password")
        assert bench.score() < 100


def test_every_stated_way_of_locking_a_router_and_a_switch_is_proven():
    stated = [
        state("passwords.enable_password", "weak-weak"),
        state("passwords.enable_secret", "class-class", device="R1"),
        state("passwords.console_accounts", True),
        state("passwords.vty", "long-enough"),
        state("passwords.aux", "modem-modem"),
        state("passwords.encryption", True),
        state("passwords.min_length", 8),
        state("passwords.timeout", 6),
        state("passwords.lockout", {"seconds": 120, "attempts": 3, "within": 60}),
        state("login.secret", "Adm1nP@55", item="admin"),
        state("login.privilege", 5, item="help"),
        state("login.last_vty", 15),
        state("ssh.server", True, device="R1"),
        state("ssh.timeout", 120),
        state("ssh.transport", "both"),
        state("basics.domain", "netlab.local"),
        state("basics.banner_text", "Keep # out?"),
        state("basics.login_banner", "Who goes there"),
        state("basics.logging_synchronous", True),
        state("basics.hostname", "Gate", device="R1"),
        state("basics.description", "Sales floor", device="R1", port="g0/0"),
        state("basics.save", True),
    ]
    assert prove(composed("passwords ssh", *stated, routers=1, switches=1)).problems == []


@pytest.mark.full
@pytest.mark.parametrize("topic", ["ipv4-addressing", "ipv6-addressing", "device-basics", "passwords", "ssh", "dhcp"])
def test_each_kind_of_fault_has_a_symptom_and_a_fix(topic):
    for kind in TOPICS[topic].fault_kinds:
        stated = state("lab.fault", kind), state("ipv4.management", True)
        lab = composed(topic, *stated, routers=2, switches=2, kind="troubleshoot")
        assert [ticket.fault.kind for ticket in lab.tasks] == [kind]
        assert prove(lab).problems == []
