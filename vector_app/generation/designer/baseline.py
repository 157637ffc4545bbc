from collections.abc import Iterable

from vector_app.network.ios.offline import addressing
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.tasks import Task


def standing_baseline(network: Lab, tasks: Iterable[Task]) -> list[Check]:
    """The topics' baseline, less what a task is checked to end: a ping that it blocks, or a route that it replaces."""
    owners = {str(row.address.ip): row.device for row in addressing(network) if row.address}

    def ends(ping: Ping) -> set[str]:
        return {ping.device, owners.get(str(ping.to), str(ping.to))}

    def overturns(new: Check, old: Check) -> bool:
        if isinstance(new, Ping) and isinstance(old, Ping):
            return old.succeeds and not new.succeeds and ends(new) == ends(old)
        return (
            isinstance(new, Route) and isinstance(old, Route) and (new.device, new.prefix) == (old.device, old.prefix)
        )

    checks = [check for task in tasks if not task.fault for check in task.checks if not check.cut]
    return [old for old in network.baseline if not any(overturns(new, old) for new in checks)]
