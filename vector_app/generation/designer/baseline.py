"""What a given topic made work must keep working, unless the Designer's own commands are there to change it."""

from collections.abc import Mapping, Sequence

from vector_app.network.ios.offline import addressing
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.traffic import Ping
from vector_app.network.lab.lab import Lab


def standing_baseline(lab: Lab, ends: Sequence[str], own: Sequence[Check]) -> list[Check]:
    """Raises ValueError unless, for each check that is ended, one of `own` says what holds instead."""
    by_claim = {str(check): check for check in lab.baseline}
    problems = []
    for claim in ends:
        if claim not in by_claim:
            problems.append(f"The baseline has no check '{claim}'.")
        elif not any(check.type == by_claim[claim].type for check in own):
            problems.append(f"To end '{claim}', add a check of type {by_claim[claim].type} for what holds instead.")
    if problems:
        raise ValueError(" ".join(problems))
    owners = {str(row.address.ip): row.device for row in addressing(lab) if row.address}
    blocked = [_ends_of(ping, owners) for ping in own if isinstance(ping, Ping) and not (ping.succeeds or ping.cut)]
    standing = []
    for check in lab.baseline:
        # Blocking a ping one way also blocks the replies to one sent the other way.
        is_blocked = isinstance(check, Ping) and check.succeeds and _ends_of(check, owners) in blocked
        if not is_blocked and str(check) not in ends:
            standing.append(check)
    return standing


def _ends_of(ping: Ping, owners: Mapping[str, str]) -> set[str]:
    return {ping.device, owners.get(str(ping.to), str(ping.to))}
