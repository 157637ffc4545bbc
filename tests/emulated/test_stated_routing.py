"""Labs with particular routes, AS numbers and policies are proven, as lessons and as tickets."""

import pytest

from tests.bench import composed
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.proof import prove

TWO_PROVIDERS = [state("device.role", "provider", device=name) for name in ("ISP1", "ISP2")]
TWO_SYSTEMS = [state("bgp.as_number", 100 if number < 3 else 200, device=f"R{number}") for number in (1, 2, 3, 4)]
LABS = {
    "stubs": (
        "static-routing default-route",
        [state("default_route.route", {}, device=name, peer="R2") for name in ("R1", "R3")],
    ),
    "styles": (
        "static-routing",
        [state("routing.styles", style) for style in ("next-hop", "exit-interface", "fully-specified")],
    ),
    "link-local": ("static-routing", [state("routing.link_local", True), state("static.summary_route", True)]),
    "two-providers": (
        "default-route floating-static",
        [*TWO_PROVIDERS, state("routing.versions", "both"), state("floating.distance", 5)],
    ),
    "backup-path": ("ospf floating-static", [state("floating.route", {"to": "R3"}, device="R1", peer="R2")]),
    "two-systems": ("ebgp", [*TWO_SYSTEMS, state("bgp.password", "s3cret")]),
    "med": ("bgp-policy", [state("bgp_policy.med", 50), state("network.count", 2, group="routers")]),
    "low-preference": ("bgp-policy", [state("bgp_policy.local_preference", 50), state("bgp_policy.prepend_count", 3)]),
    "one-way": (
        "redistribution",
        [state("redistribution.direction", {"source": "rip", "into": "ospf"}), state("redistribution.metric_type", 1)],
    ),
    "static-side": ("redistribution static-routing ospf", []),
}


def test_ospf_bgp_and_nat_are_proven_together():
    assert prove(composed("ospf ebgp nat")).problems == []


@pytest.mark.full
@pytest.mark.parametrize("kind", ["build", "troubleshoot"])
@pytest.mark.parametrize("name", LABS)
def test_what_was_stated_is_proven(name, kind):
    topics, statements = LABS[name]
    assert prove(composed(topics, *statements, kind=kind)).problems == []
