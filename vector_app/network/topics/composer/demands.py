"""What a lab demands of the part of its network that is already configured, and what it must therefore say of it.

A lesson's checks hold the learner to the lesson's text. Where the lesson is preconfigured, nobody has read that text.
So each check is cut down to the design, which is told, and a name or a method that nobody was told is left open.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.network import Network
from vector_app.network.lab import ports
from vector_app.network.lab.checks import Check
from vector_app.network.lab.record import Record
from vector_app.network.topics.composer.wording import fill, phrase

ALWAYS_KEPT = ("type", "cut")


class Rule(Record):
    when: str = ""
    kept: list[str] = []
    open: list[str] = []
    says: list[str] = []
    of_port: bool = False
    dropped: bool = False


@cache
def rules() -> dict[str, list[Rule]]:
    found = {}
    for check_type, listed in read_yaml(Path(__file__).with_name("demands.yaml")).items():
        found[check_type] = [Rule.model_validate(rule) for rule in listed]
    return found


class Demands:
    def __init__(self, network: Network) -> None:
        interfaces = [member for subnet in network.subnets for member in subnet.members]
        self._facts: dict[str, Any] = {
            "network": network,
            "loopbacks": {each.ip for each in interfaces if ports.family(each.name) == "Loopback"},
            "named_in_table": {vlan for site in network.sites for vlan in site.access.values()},
        }
        self._places: dict[str, list[str]] = {}
        """For each thing to be said, the devices or ports that it is said of."""
        self._whole: list[str] = []

    def of_baseline(self, topic: str, checks: Iterable[Check]) -> list[Check]:
        """What is left of the checks. `told` then has whatever the guide must add for them."""
        demanded = []
        for check in checks:
            rule = self._rule(check, topic, is_ticket=False)
            if rule is None:
                demanded.append(check)
                self._whole.append(f"{check}.")
            elif not rule.dropped:
                demanded.append(_opened(check, rule))
                self._tell(demanded[-1], rule)
        return demanded

    def of_ticket(self, topic: str, checks: Iterable[Check]) -> list[Check]:
        """They add nothing to what is told, which would otherwise point at the faults."""
        demanded = []
        for check in checks:
            rule = self._rule(check, topic, is_ticket=True)
            demanded.append(_opened(check, rule) if rule else check)
        return demanded

    def told(self) -> list[str]:
        together: dict[tuple[str, ...], list[str]] = {}
        for clause, places in self._places.items():
            together.setdefault(tuple(dict.fromkeys(places)), []).append(clause)
        sentences = [phrase("design_of", places=places, clauses=clauses) for places, clauses in together.items()]
        return [*sentences, *dict.fromkeys(self._whole)]

    def _rule(self, check: Check, topic: str, *, is_ticket: bool) -> Rule | None:
        for rule in rules().get(check.type, ()):
            condition = f"{{{{ 'holds' if {rule.when} }}}}"
            if not rule.when or fill(condition, check=check, topic=topic, is_ticket=is_ticket, **self._facts):
                return rule if rule.dropped or _options(check) <= {*rule.kept, *rule.open} else None
        return None

    def _tell(self, check: Check, rule: Rule) -> None:
        place = check.device
        if rule.of_port:
            place += f" {ports.short(dict(check)['interface'])}"
        for template in rule.says:
            if clause := " ".join(fill(template, check=check, **self._facts).split()):
                self._places.setdefault(clause, []).append(place)


def _options(check: Check) -> set[str]:
    """The optional fields that it sets."""
    fields = type(check).model_fields
    given = check.model_dump(exclude_defaults=True)
    return {name for name in given if name not in ALWAYS_KEPT and not fields[name].is_required()}


def _opened(check: Check, rule: Rule) -> Check:
    """A check that something is absent stays whole: with a field left open, it would forbid more."""
    if not getattr(check, "present", True):
        return check
    fields = type(check).model_fields
    return check.model_copy(update={name: fields[name].get_default() for name in rule.open})
