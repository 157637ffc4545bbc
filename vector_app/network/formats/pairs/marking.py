"""Gives each check to the task that makes it pass, from what was seen at the start and after each stage."""

from collections.abc import Iterable
from dataclasses import dataclass

from vector_app.network.formats.pairs.changes import Stage
from vector_app.network.formats.pairs.survey import spread
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import Route, RouteSource

MOST_OF_A_KIND = 8
"""Of the kinds in `EFFECTS`, in a task or in the baseline. Other checks are each about a value that was asked for."""
EFFECTS = {"ping", "connect", "broadcast", "route", "stp-port", "translated", "published", "bgp-route"}
TRAFFIC = {"ping", "connect", "broadcast"}
MUST_KEEP_WORKING = TRAFFIC | {
    "lease",
    "translated",
    "ospf-neighbor",
    "ospfv3-neighbor",
    "isis-neighbor",
    "bgp-neighbor",
}
ONLY_ABOUT = {"discovered": "discovery", "stp-port": "spanning-tree", "edge-port": "spanning-tree"}
"""Kinds of check that other tasks also move, in passing."""
TAKES_AWAY = {"filters", "logins", "discovery", "policy", "bgp"}
"""Subjects whose point may be to stop what only an earlier task made possible."""


@dataclass(frozen=True)
class History:
    check: Check
    passed: list[bool]
    """At the start, and then after each stage."""

    @property
    def forbids(self) -> bool:
        return not (getattr(self.check, "succeeds", True) and getattr(self.check, "present", True))

    def holds_from(self, moment: int) -> bool:
        return all(self.passed[moment:])


@dataclass
class Group:
    """The stages of one task."""

    stages: list[Stage]
    lead: Stage
    """The one that made its checks pass."""
    checks: list[Check]


@dataclass(frozen=True)
class Marking:
    groups: list[Group]
    baseline: list[Check]
    left_out: list[Stage]


def mark(stages: list[Stage], histories: list[History]) -> Marking:
    """A stage that no check notices joins the next task, or the last, unless nothing can depend on it."""
    groups: list[Group] = []
    waiting: list[Stage] = []
    left_out, before = [], 0
    for moment, stage in enumerate(stages, 1):
        turned = [each for each in histories if _turns(each, before, moment, stage)]
        if turned:
            groups.append(Group([*waiting, stage], stage, _checks(turned, histories, moment)))
            waiting, before = [], moment
        elif stage.subject.stands_alone:
            left_out.append(stage)
        else:
            waiting.append(stage)
    if groups:
        groups[-1].stages += waiting
    steady = (each for each in histories if each.passed[0] and each.passed[-1] and not each.forbids)
    baseline = _thinned(each.check for each in steady if each.check.type in MUST_KEEP_WORKING)
    return Marking(groups, baseline, left_out)


def _turns(history: History, before: int, moment: int, stage: Stage) -> bool:
    subject = stage.subject.id
    if history.passed[before] or history.passed[moment - 1] or not history.holds_from(moment):
        return False
    if ONLY_ABOUT.get(history.check.type, subject) != subject:
        return False
    return not history.passed[0] or subject in TAKES_AWAY or history.check.type in ONLY_ABOUT


def _checks(turned: list[History], histories: list[History], moment: int) -> list[Check]:
    checks = _thinned(_loosest([each.check for each in turned]))
    holding = [each for each in histories if each.holds_from(moment) and each.check not in checks]
    # Breaking everything also stops what must be stopped, so such a task has to let the rest through.
    if stopped := [each.check for each in turned if each.forbids and each.check.type in TRAFFIC | {"discovered"}]:
        kinds, devices = {each.type for each in stopped}, {each.device for each in stopped}
        kinds = kinds | TRAFFIC if kinds & TRAFFIC else kinds
        through = [each.check for each in holding if not each.forbids and each.check.type in kinds]
        checks += _thinned([each for each in through if each.device in devices] or through)
    # An untouched lab must score nothing, so a task that the start would pass also needs what it builds on.
    if all(each.passed[0] for each in histories if each.check in checks):
        named = {device for check in checks for device in check.devices()}
        earlier = [each.check for each in holding if not each.passed[0] and each.check.type not in ONLY_ABOUT]
        checks += sorted(earlier, key=lambda check: check.device not in named)[:1]
    return checks


def _loosest(checks: list[Check]) -> list[Check]:
    """A learned route is held to one way out only by a task that moves it. An address in a VLAN may be on any name."""
    any_way = {(each.device, each.prefix) for each in checks if isinstance(each, Route) and not each.interface}
    tagged = {(each.device, getattr(each, "address", None)) for each in checks if each.type == "vlan-gateway"}

    def is_too_strict(check: Check) -> bool:
        if isinstance(check, Route) and check.interface and check.source is not RouteSource.STATIC:
            return (check.device, check.prefix) in any_way
        return check.type == "address" and (check.device, getattr(check, "address", None)) in tagged

    return [check for check in checks if not is_too_strict(check)]


def _thinned(checks: Iterable[Check]) -> list[Check]:
    kinds: dict[tuple[str, bool], list[Check]] = {}
    for check in checks:
        is_effect = check.type in EFFECTS and getattr(check, "source", None) is not RouteSource.STATIC
        kinds.setdefault((check.type, is_effect), []).append(check)
    return [
        check
        for (_, is_effect), same in kinds.items()
        for check in (spread(same, MOST_OF_A_KIND) if is_effect else same)
    ]
