"""What a given topic made work must keep working, unless a task of the Designer's is there to change it."""

from collections.abc import Iterable, Mapping

from vector_app.network.ios.offline import addressing
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.interfaces import Address
from vector_app.network.lab.checks.ospf import OspfAdjacent, OspfEnabled, OspfRouterId
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.traffic import Connect, Ping
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.tasks import Task

# With the device, the fields that say what a check is about. Its others say what is expected of that.
SUBJECTS: dict[type[Check], tuple[str, ...]] = {
    Address: ("interface",),
    Connect: ("to", "port"),
    OspfAdjacent: ("neighbor",),
    OspfEnabled: ("interface",),
    OspfRouterId: (),
    Route: ("prefix",),
}


def standing_baseline(network: Lab, tasks: Iterable[Task]) -> list[Check]:
    owners = {str(row.address.ip): row.device for row in addressing(network) if row.address}
    checks = [check for task in tasks if not task.fault for check in task.checks if not check.cut]
    return [old for old in network.baseline if not any(_contradicts(new, old, owners) for new in checks)]


def _contradicts(new: Check, old: Check, owners: Mapping[str, str]) -> bool:
    if isinstance(new, Ping) and isinstance(old, Ping):
        # Blocking a ping one way also blocks the replies to one sent the other way.
        new_ends, old_ends = ({ping.device, owners.get(str(ping.to), str(ping.to))} for ping in (new, old))
        return new_ends == old_ends and old.succeeds and not new.succeeds
    if type(new) is not type(old) or type(old) not in SUBJECTS:
        return False
    differing = {name for name, value in old if value != getattr(new, name)}
    stated = {name for name in differing - {"exact"} if None not in (getattr(old, name), getattr(new, name))}
    return bool(stated) and differing.isdisjoint(("device", *SUBJECTS[type(old)]))
