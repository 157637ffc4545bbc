from collections.abc import Callable
from typing import Any

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.grading.policy.lists import NotAnEntry, judge_decisions, judge_traffic
from vector_app.network.grading.policy.logins import judge_logins
from vector_app.network.grading.policy.reach import judge_reach
from vector_app.network.grading.policy.routes import judge_routes
from vector_app.network.grading.policy.sets import TooIntricate
from vector_app.network.grading.policy.translation import judge_mappings, judge_sharing
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.policy import (
    LoginPolicy,
    RoutePolicy,
    SameDecisions,
    SharedAddresses,
    StaticMappings,
    TrafficPolicy,
    Unfiltered,
)

JUDGES: dict[type[Check], Callable[[Any, Network], Seen]] = {
    TrafficPolicy: judge_traffic,
    Unfiltered: judge_reach,
    LoginPolicy: judge_logins,
    SameDecisions: judge_decisions,
    SharedAddresses: judge_sharing,
    StaticMappings: judge_mappings,
    RoutePolicy: judge_routes,
}


def policy(check: Check, network: Network) -> Seen:
    try:
        return JUDGES[type(check)](check, network)
    except TooIntricate:
        return Seen(False, "the lists are too intricate to be judged over all traffic; remove what is not needed")
    except NotAnEntry as error:
        return Seen(False, f"the check itself is wrong: `{error}` is not an access list entry")


for kind in JUDGES:
    look.register(kind, policy)
