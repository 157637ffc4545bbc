import pytest

from tests.bench import composed, playing, wired
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.diagnosis import diagnose
from vector_app.network.ios.offline import solved_configs

R1 = """
    interface Gi0/0
     ip address 10.0.1.1 255.255.255.0
    interface Gi0/1
     ip address 10.0.2.1 255.255.255.0
    ip domain-name example.com
    username admin privilege 15 secret Right1
    line vty 0 4
     login local
     transport input ssh
"""
R2 = "interface Gi0/0\n ip address 10.0.2.2 255.255.255.0"


def test_ssh_works_from_hosts_and_routers_for_as_long_as_there_is_a_good_key():
    links = "PC1 eth0 -- R1 Gi0/0", "R1 Gi0/1 -- R2 Gi0/0"
    with wired(*links, R1=R1, R2=R2, PC1="ip addr add 10.0.1.10/24 dev eth0") as bench:
        assert "Connection refused" in bench.run("PC1", "ssh admin@10.0.1.1")
        bench.configure("R1", "crypto key generate rsa\n512")
        assert "Protocol major versions differ" in bench.run("PC1", "ssh admin@10.0.1.1")
        bench.configure("R1", "crypto key generate rsa\nyes\n1024\nip ssh authentication-retries 2")
        bench.run("R1", "write\nreload\ny\nenable")
        assert "level is 15" in bench.run("PC1", "ssh admin@10.0.1.1\nwrong\nRight1\nshow privilege")
        assert bench.run("PC1", "exit") == "Connection to 10.0.1.1 closed."
        assert "Authentication failed" in bench.run("R2", "ssh -l admin 10.0.2.1\nwrong\nwrong")
        assert "SSH Enabled - version 1.99" in bench.run("R2", "ssh -v 2 -l admin 10.0.2.1\nRight1\nshow ip ssh")
        assert "Connection refused" in bench.run("PC1", "telnet 10.0.1.1")
        bench.configure("R1", "crypto key zeroize rsa\nyes")
        assert "Connection refused" in bench.run("PC1", "ssh -l admin 10.0.1.1")


@pytest.mark.answers("ssh")
def test_another_way_to_the_same_server_scores_and_a_line_password_does_not():
    lab = composed("ssh", state("login.secret", "Maple77", item="ops"))
    assert any(line.startswith("username ops ") for line in solved_configs(lab)["R1"])
    with playing(lab) as bench:
        bench.solve(lab.tasks[1:2])
        bench.configure(
            "R1",
            """
            ip domain-name example.com
            crypto key generate rsa general-keys modulus 2048
            username ops privilege 15 algorithm-type sha256 secret Maple77
            line vty 0 15
            password Maple77
            transport input ssh
            """,
        )
        assert [task.passed for task in bench.grade().tasks] == [True, True, False, False]
        assert "lack `login local`" in diagnose(bench.network, lab.tasks[2].checks)[0].message
        bench.configure("R1", "line vty 0 15\nlogin local")
        assert bench.score() == 100
        bench.configure("R1", "username ops password Maple77")
        assert bench.score() < 100
