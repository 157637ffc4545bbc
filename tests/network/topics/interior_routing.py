"""Requests for the interior routing topics. They are composed offline, and proven in tests/emulated."""

from tests.bench import blueprint
from vector_app.network.blueprint.statements import state

INTERIOR = ("ospf", "ospf-multi-area", "ospfv3", "rip", "isis")
RING = {"routers": 3, "design": "ring"}
REQUESTS = {
    "three methods": blueprint(
        "ospf",
        state("ospf.process_id", 10),
        state("ospf.process_id", 20, device="R3"),
        state("ospf.router_id", "9.9.9.9", device="R2"),
        state("ospf.method", "wildcard", device="R1"),
        state("ospf.method", "quad-zero", device="R2"),
        state("ospf.method", "interface", device="R3"),
        state("igp.passive_default", True, device="R1"),
        **RING,
    ),
    "dr and bdr": blueprint(
        "ospf",
        state("ospf.role", "dr", device="R2"),
        state("ospf.priority", 255, device="R2"),
        state("ospf.role", "bdr", device="R3"),
        state("ospf.reference_bandwidth", 10_000),
        state("ospf.hello", 5),
        state("ospf.dead", 20),
    ),
    "an election": blueprint("ospf", state("ospf.election", True)),
    "steering": blueprint("ospf", state("ospf.costs", True), state("ospf.timers", True)),
    "one link": blueprint(
        "ospf",
        state("ospf.cost", 50, device="R1", peer="R2"),
        state("ospf.bandwidth", 128, device="R3", port="Gi0/0"),
        state("ospf.hello", 3, device="R2", peer="R3"),
        state("ospf.network_type", "point-to-point", device="R1", peer="R3"),
        state("ospf.authentication", "simple", device="R1", peer="R2"),
        state("ospf.key", "LongerThanEight"),
        state("ospf.distance", 105, device="R1"),
        state("ospf.maximum_paths", 1),
        **RING,
    ),
    "area-wide keys": blueprint(
        "ospf",
        state("ospf.area_authentication", True),
        state("ospf.key_id", 7),
        state("ospf.id_from_loopback", True),
        state("ospf.areas", 51),
        routers=2,
    ),
    "defaults spelt out": blueprint(
        "ospf",
        state("ospf.hello", 10),
        state("ospf.dead", 40),
        state("ospf.reference_bandwidth", 100),
        state("ospf.network_type", "broadcast"),
        state("ospf.cost", 1),
        state("igp.advertised", False, lan="R3"),
        routers=3,
    ),
    "areas by router": blueprint(
        "ospf",
        state("ospf.areas", 1, device="R1"),
        state("ospf.areas", 2, device="R4"),
        state("ospf_area.type", "totally-stubby", item="1"),
        state("ospf_area.type", "nssa", item="2"),
        routers=4,
    ),
    "areas by link": blueprint(
        "ospf", state("ospf.area", 5, device="R1", peer="R2"), state("ospf.area", 6, lan="R3"), routers=3
    ),
    "a border and a range": blueprint(
        "ospf-multi-area",
        state("ospf_area.border", True, device="R2"),
        state("ospf_area.range", "10.1.0.0/22", item="1"),
        routers=3,
    ),
    "areas on a ring": blueprint("ospf-multi-area", state("ospf_area.count", 2), **RING),
    "areas on a segment": blueprint("ospf-multi-area", state("ospf.election", True)),
    "areas on a campus": blueprint("ospf-multi-area vlan fhrp", design="three-tier"),
    "both versions": blueprint(
        "ospf ospfv3",
        state("ospf.process_id", 10),
        state("ospfv3.process_id", 20),
        state("ospf.hello", 5),
        state("ospf.network_type", "point-to-point"),
        state("ospf.area", 1, lan="R1"),
        routers=2,
    ),
    "ospfv3 election": blueprint("ospfv3", state("ospf.role", "dr", device="R2"), state("ospf.process_id", 6)),
    "rip version 1": blueprint("rip", state("rip.version", "1"), state("rip.update", 10), state("rip.distance", 100)),
    "rip summarising": blueprint("rip", state("rip.auto_summary", True), state("igp.passive_default", True)),
    "isis at level 1": blueprint(
        "isis",
        state("isis.level", "level-1"),
        state("isis.net", "49.0002.0000.0000.00aa.00", device="R1"),
        state("isis.metric", 50, device="R1", peer="R2"),
        state("isis.tag", "CORE"),
    ),
    "isis in two areas": blueprint(
        "isis",
        state("isis.area", "49.0007", device="R1"),
        state("isis.area", "49.0008", device="R2"),
        state("isis.level", "level-1-2"),
        state("isis.metric_style", "narrow"),
        state("isis.priority", 100, device="R2"),
        state("igp.passive", False),
    ),
}
