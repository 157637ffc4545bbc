"""Sentences about passwords, accounts and DHCP that no one cue could read."""

import pytest

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.planning.rules.reader import read

SECTIONS = ("passwords", "login", "ssh", "dhcp", "basics")
CASES = {
    "Assign class as the privileged EXEC encrypted password": ["passwords.enable_secret: class"],
    "Assign cisco as the console password and enable login": ["passwords.console: cisco"],
    "Console and vty password cisco, enable password letmein": [
        "passwords.console: cisco",
        "passwords.vty: cisco",
        "passwords.enable_password: letmein",
    ],
    "Use class as the enable secret on R1 and Other9 on R2": [
        "passwords.enable_secret R1: class",
        "passwords.enable_secret R2: Other9",
    ],
    "SSH, username ops privilege 15 secret Adm1nP@55": [
        "login.user: ops",
        "login.privilege ops: 15",
        "login.secret ops: Adm1nP@55",
    ],
    "SSH with the local account netadmin/Cisco123": ["login.user: netadmin", "login.secret netadmin: Cisco123"],
    "SSH version 2 on vty lines 0-15": ["ssh.version: 2", "login.last_vty: 15"],
    "SSH on R1 only": ["ssh.server R1: yes"],
    "SSH, no telnet": ["ssh.transport: ssh"],
    "Passwords without Telnet": ["passwords.protect_vty: no"],
    "Central DHCP server on R1 and ip helper on R2": ["dhcp.server R1: yes", "dhcp.relay R2: yes"],
    "SSH on two routers": [],
    "Passwords. login block-for 120 attempts 3 within 60": ["passwords.lockout: 120 attempts 3 within 60"],
    "DHCP on R1 for VLAN 10": ["dhcp.server R1: yes", "dhcp.serve VLAN 10: yes"],
    "DHCP, exclude 10.1.1.1 - 10.1.1.5 and 10.1.1.254": [
        "dhcp.excluded: 10.1.1.1 to 10.1.1.5",
        "dhcp.excluded: 10.1.1.254",
    ],
    "DHCP with the range 10.1.1.100-200": ["dhcp.leased_range: 10.1.1.100 to 10.1.1.200"],
    "DHCP. Keep the first 50 addresses for static devices": ["dhcp.exclude_first: 50"],
    "DHCP, the first five addresses are excluded": ["dhcp.exclude_first: 5"],
    "DHCP with a lease time of 2 days 12 hours 30 minutes": ["dhcp.lease: 3630"],
    "DHCP with pool SALES for VLAN 10, lease 7 days, and pool GUEST for VLAN 20, 2-hour leases": [
        "dhcp.pool VLAN 10: SALES",
        "dhcp.lease VLAN 10: 10080",
        "dhcp.pool VLAN 20: GUEST",
        "dhcp.lease VLAN 20: 120",
    ],
}


@pytest.mark.parametrize("request_text", CASES)
def test_a_sentence_states_its_values_and_nothing_else(request_text):
    reading = read(request_text, Blueprint())
    own = [each for each in reading.statements if each.key.partition(".")[0] in SECTIONS]
    assert {f"{each.key} {each.scope}".strip() + f": {each.shown}" for each in own} == set(CASES[request_text])
    assert [remark.quote for remark in reading.remarks if remark.is_missed] == []
