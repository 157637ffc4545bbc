"""What a given topic made work must keep working, unless a task of the Designer's is there to change it."""

from collections.abc import Iterable, Mapping

from vector_app.network.ios.offline import addressing
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.fhrp import VirtualGateway
from vector_app.network.lab.checks.switching import RootBridge
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.tasks import Task

# With the device, the fields that say what each type of check is about. Its others say what is expected of that.
SUBJECTS: dict[str, tuple[str, ...]] = {
    "access-port": ("interface",),
    "address": ("interface",),
    "banner": (),
    "bgp-neighbor": ("neighbor",),
    "bgp-process": (),
    "bgp-route": ("prefix",),
    "broadcast": ("to",),
    "channel": ("group",),
    "config": ("line", "under", "saved"),
    "connect": ("to", "port"),
    "discovered": ("protocol", "neighbor"),
    "edge-port": ("interface",),
    "enable": (),
    "ipv6-forwarding": (),
    "isis-interface": ("interface",),
    "isis-neighbor": ("neighbor", "interface"),
    "isis-process": (),
    "lease": ("interface",),
    "login": ("to",),
    "ospf-interface": ("interface",),
    "ospf-neighbor": ("neighbor",),
    "ospf-route": ("prefix",),
    "ospf-router-id": (),
    "ospfv3-interface": ("interface",),
    "ospfv3-neighbor": ("neighbor", "interface"),
    "ospfv3-router-id": (),
    "passwords-hidden": (),
    "ping": ("to", "source"),
    "port-security": ("interface",),
    "published": ("to", "port"),
    "rip-interface": ("interface",),
    "rip-process": (),
    "root-bridge": ("vlan",),
    "route": ("prefix",),
    "ssh-key": (),
    "ssh-login": ("to", "username"),
    "stp-port": ("interface", "vlan"),
    "translated": ("to", "port"),
    "trunk": ("interface",),
    "virtual-gateway": ("address",),
    "vlan": ("vlan",),
    "vlan-gateway": ("vlan",),
}
STRICTNESS = {
    *("active", "bits", "bundled", "exact", "preferred", "privileged"),
    *("reaches", "shared", "starts", "sticky", "violated", "wrong"),
}
"""Fields that make a check ask for more or for less, and never for the opposite."""


def standing_baseline(network: Lab, tasks: Iterable[Task]) -> list[Check]:
    owners = {str(row.address.ip): row.device for row in addressing(network) if row.address}
    checks = [check for task in tasks if not task.fault for check in task.checks if not check.cut]
    return [old for old in network.baseline if not any(_contradicts(new, old, owners) for new in checks)]


def _contradicts(new: Check, old: Check, owners: Mapping[str, str]) -> bool:
    if new.type != old.type:
        return False
    differing = {name for name, value in old if value != getattr(new, name)}
    stated = {name for name in differing - STRICTNESS if all(getattr(c, name) not in (None, []) for c in (old, new))}
    is_same_subject = differing.isdisjoint(("device", *SUBJECTS[old.type]))
    return (bool(stated) and is_same_subject) or _displaces(new, old, owners)


def _displaces(new: Check, old: Check, owners: Mapping[str, str]) -> bool:
    """Whether the two cannot both hold, even though they may be made on different devices."""
    if isinstance(new, Ping) and isinstance(old, Ping):
        # Blocking a ping one way also blocks the replies to one sent the other way.
        new_ends, old_ends = ({ping.device, owners.get(str(ping.to), str(ping.to))} for ping in (new, old))
        return new_ends == old_ends and old.succeeds and not new.succeeds
    if isinstance(new, RootBridge) and isinstance(old, RootBridge):
        # A new root also moves the old one into second place.
        return new.vlan == old.vlan and new.device != old.device and (old.secondary or not new.secondary)
    if isinstance(new, VirtualGateway) and isinstance(old, VirtualGateway):
        both_lead = all(check.active or check.preferred for check in (new, old))
        return new.address == old.address and new.device != old.device and both_lead
    return False
