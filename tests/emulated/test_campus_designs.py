"""The switching topics are proven on the larger designs, with stated values, and with every kind of fault."""

import pytest

from tests.bench import blueprint, composed
from vector_app.network.blueprint.statements import state
from vector_app.network.emulator.network import Network
from vector_app.network.grading.proof import Trial, prove
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.tasks import Task
from vector_app.network.topics import TOPICS, compose

SWITCHING = "vlan trunk etherchannel stp port-security inter-vlan fhrp"
SVI = state("inter_vlan.svi", True)
LABS = {
    "collapsed core": (SWITCHING, [], {"design": "collapsed-core"}),
    "three tiers": (SWITCHING, [], {"design": "three-tier"}),
    "two sites": ("vlan trunk inter-vlan stp port-security", [state("network.sites", 2)], {}),
    "two sticks": (
        "inter-vlan fhrp",
        [state("inter_vlan.stick", True), state("fhrp.protocol", "vrrp"), state("fhrp.track", True)],
        {"switches": 2},
    ),
    "legacy": ("inter-vlan", [state("inter_vlan.legacy", True)], {}),
    "routed port": ("inter-vlan default-route", [SVI, state("network.routed_uplinks", True)], {"routers": 1}),
    "pruned": ("trunk inter-vlan", [state("trunk.allowed", [10, 20]), state("vlan.exists", True, vlan=30)], {}),
    "negotiated": (
        "trunk",
        [state("trunk.mode", "desirable", device="SW1"), state("trunk.nonegotiate", True)],
        {"switches": 3},
    ),
    "flat tree": (
        "stp",
        [
            state("lab.topic", "excluded", item="vlan"),
            *(state(f"stp.{name}", True) for name in ("by_default", "bpduguard", "root_guard")),
        ],
        {},
    ),
    "failover": (
        "fhrp",
        [state("fhrp.failover", True), state("fhrp.hello", 1), state("fhrp.md5", True), state("fhrp.track", True)],
        {},
    ),
    "lockout": ("port-security", [state("port_security.maximum", 3), state("port_security.rogue", True)], {}),
}


@pytest.mark.full
@pytest.mark.parametrize("name", LABS)
def test_the_lab_is_proven(name):
    topics, stated, details = LABS[name]
    assert not prove(composed(topics, *stated, **details)).problems


@pytest.mark.full
@pytest.mark.parametrize("name", LABS)
def test_each_kind_of_fault_shows_by_itself_and_its_fix_works(name):
    topics, stated, details = LABS[name]
    composition = compose(blueprint(topics, *stated, state("lab.fault_count", 1), kind="troubleshoot", **details))
    tickets: dict[str, Task] = {}
    for topic in set(topics.split()) & set(SWITCHING.split()):
        tickets |= {fault.kind: fault.ticket for fault in TOPICS[topic].faults(composition.network)}
    lab = composition.lab
    with Network(lab.topology, Rehearsal(lab.topology, {}, composition.prepared).configs()) as network:
        trial = Trial(lab, network)
        assert not [kind for kind in sorted(tickets) if not trial._try(tickets[kind]).passed], trial.problems
