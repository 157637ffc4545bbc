"""Who is to be DR and BDR on each segment, and the priorities that bring that about."""

from dataclasses import dataclass

from vector_app.network.blueprint.elements import Interface, Subnet
from vector_app.network.blueprint.statements import Conflict, Scope, Statement
from vector_app.network.ios.config.ospf_versions import DEFAULT_PRIORITY
from vector_app.network.topics.igp.scopes import applying, names_a_subnet, narrowest
from vector_app.network.topics.ospf.plan import OspfPlan
from vector_app.network.topics.ospf.settings import ElectionRole, OspfSettings

DR_PRIORITY, BDR_PRIORITY, HIGHEST_PRIORITY = 200, 100, 255


@dataclass(frozen=True)
class Election:
    segment: Subnet
    ends: list[Interface]
    priorities: dict[Interface, int]
    """Those that are typed."""
    dr: Interface | None
    bdr: Interface | None

    @property
    def barred(self) -> list[Interface]:
        return [end for end, priority in self.priorities.items() if priority == 0]

    @property
    def rivals(self) -> list[Interface]:
        """Those that may hold a role that is meant for another, in the order in which to restart them."""
        if not (self.dr or self.bdr):
            return []
        others = [end for end in self.ends if end not in (self.dr, self.bdr, *self.barred)]
        return [self.bdr, *others] if self.bdr else others


def elections(plan: OspfPlan) -> list[Election]:
    """Raises Conflict."""
    held = []
    for segment in dict.fromkeys(port.subnet for port in plan.ports):
        roles, priorities = _stated_on(plan, segment, "role"), _stated_on(plan, segment, "priority")
        if roles or priorities:
            held.append(_election(plan, segment, roles, priorities))
    if held or not (plan.domain.links and plan.network.settings(OspfSettings).election):
        return held
    segment = max(plan.domain.links, key=lambda link: (len(plan.domain.on(link)), len(link.switches)))
    *rest, barred = ends = plan.domain.on(segment)
    winner = rest[len(rest) // 2]
    return [Election(segment, ends, {winner: DR_PRIORITY, barred: 0}, winner, None)]


def _stated_on(plan: OspfPlan, segment: Subnet, name: str) -> dict[Interface, Statement]:
    """What is stated of a whole router is for its shared segments, or for its links if it is on none."""
    found = {}
    for end in plan.domain.on(segment):
        own = [link for link in plan.domain.links if link.on(end.device)]
        shared = [link for link in own if len(link.routers) > 2 or link.switches]
        statements = applying(plan.network, f"ospf.{name}", end, only_named=segment not in (shared or own))
        statement = narrowest(each for each in statements if _names_a_router(each.scope) or name == "priority")
        if statement:
            found[end] = statement
    return found


def _names_a_router(scope: Scope) -> bool:
    return bool(scope.device or scope.group or names_a_subnet(scope))


def _election(
    plan: OspfPlan, segment: Subnet, roles: dict[Interface, Statement], stated: dict[Interface, Statement]
) -> Election:
    priorities: dict[Interface, int] = {end: statement.typed for end, statement in stated.items()}
    holders: dict[ElectionRole, Interface] = {}
    for end, statement in roles.items():
        if statement.typed is ElectionRole.NEVER:
            if priorities.setdefault(end, 0):
                raise Conflict(plan.protocol.phrase("barred_with_priority", router=end.device), statement, stated[end])
        elif holders.setdefault(statement.typed, end) is not end:
            reason = plan.protocol.phrase("two_winners", segment=segment, role=statement.typed.upper())
            raise Conflict(reason, roles[holders[statement.typed]], statement)
    dr, bdr = holders.get(ElectionRole.DR), holders.get(ElectionRole.BDR)
    ends = plan.domain.on(segment)
    others = [end for end in ends if end not in (dr, bdr)]
    if bdr and not dr and others:
        dr = max(others, key=lambda end: priorities.get(end, DEFAULT_PRIORITY))
        others.remove(dr)
    highest = max((priorities.get(end, DEFAULT_PRIORITY) for end in others), default=0)
    if bdr:
        ceiling = priorities.get(dr, HIGHEST_PRIORITY) if dr else HIGHEST_PRIORITY
        highest = priorities.setdefault(bdr, max(min(BDR_PRIORITY, ceiling - 1), min(highest + 1, ceiling)))
    if dr:
        priorities.setdefault(dr, min(max(DR_PRIORITY, highest + 1), HIGHEST_PRIORITY))
    if segment not in plan.domain.links:
        return Election(segment, ends, priorities, None, None)

    def rank(end: Interface) -> tuple[int, int]:
        return priorities.get(end, DEFAULT_PRIORITY), int(plan.router_ids[end.device])

    standing = sorted((end for end in ends if rank(end)[0]), key=rank, reverse=True)
    statements = [*roles.values(), *stated.values()]
    if not standing:
        raise Conflict(plan.protocol.phrase("nobody_stands", segment=segment), *statements)
    for place, (role, holder) in enumerate((("DR", dr), ("BDR", bdr))):
        if holder and standing[place : place + 1] != [holder]:
            raise Conflict(plan.protocol.phrase("cannot_win", router=holder.device, role=role), *statements)
    if not dr and rank(standing[0])[0] > DEFAULT_PRIORITY:
        dr = standing[0]
    return Election(segment, ends, priorities, dr, bdr)
