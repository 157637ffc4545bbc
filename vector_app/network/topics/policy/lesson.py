"""What the two access list topics share: each list as a task, and the tickets that it can raise."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks.traffic import Connect
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.composer.wording import TopicWords
from vector_app.network.topics.policy.checks import as_told, policy_checks, real_traffic
from vector_app.network.topics.policy.commands import building, changing, devices_of
from vector_app.network.topics.policy.drafts import Draft
from vector_app.network.topics.policy.faults import lists_disturbed, slips
from vector_app.network.topics.policy.kinds import TOPIC_OF
from vector_app.network.topics.policy.logins import opening_lines
from vector_app.network.topics.policy.needs import policy_needs
from vector_app.network.topics.policy.plan import policy_plan
from vector_app.network.topics.policy.probes import Probe, probes
from vector_app.network.topics.policy.services import PING, tcp
from vector_app.network.topics.policy.settings import AclSettings, ListKind
from vector_app.network.topics.policy.telling import list_text, policy_text
from vector_app.network.topics.policy.traffic import Flow, Spot, passes
from vector_app.network.topics.policy.wording import say, shared_words


class FilterTopic(Topic):
    kind: ClassVar[ListKind]
    carries_traffic = False

    @cached_property
    def words(self) -> TopicWords:
        own, shared = read_yaml(self.folder / "words.yaml"), shared_words()
        faults = shared["faults"] | (shared["extended_faults"] if self.kind is ListKind.EXTENDED else {})
        return TopicWords.model_validate(own | {"tasks": shared["tasks"] | own["tasks"], "faults": faults})

    def needs(self, blueprint: Blueprint) -> Needs:
        return policy_needs(blueprint, self.kind)

    def drafts(self, network: Network) -> list[Draft]:
        """The lists of its own kind, and those of the other kind if that has no topic in the lab."""
        if not self.is_in(network):
            return []
        drafts = policy_plan(network).drafts
        return [each for each in drafts if each.kind is self.kind or TOPIC_OF[each.kind] not in network.needs.topics]

    def design(self, network: Network) -> Iterator[str]:
        for draft in self.drafts(network):
            yield policy_text(network, draft)

    def blocks(self, network: Network, source: Interface, target: Interface, port: int | None) -> bool:
        filters = [policy_plan(network).filter_of(draft) for draft in self.drafts(network)]
        flow = Flow(Spot.of(source), Spot.of(target), tcp(port) if port else PING)
        return bool(filters) and not passes(network, filters, flow)

    def setup(self, network: Network) -> Iterator[Step]:
        for draft in self.drafts(network):
            if draft.is_login:
                yield from opening_lines(network, [place.device for place in draft.places])

    def services(self, network: Network) -> Iterator[tuple[Device, int]]:
        for draft in self.drafts(network):
            for probe in probes(network, draft):
                target = probe.flow.target.interface
                if target and target.device.is_host and isinstance(probe.check, Connect):
                    yield target.device, probe.flow.service.first

    def notes(self, network: Network) -> Iterator[str]:
        for draft in self.drafts(network):
            if draft.stock and draft.stock.key in ("guests", "outside"):
                yield say("own_policy", **draft.stock.values)
            for term in draft.terms:
                if not (draft.stock or draft.entries or term.statement):
                    yield say("implied", term=term)

    def tasks(self, network: Network) -> Iterator[Task]:
        for draft in self.drafts(network):
            access_list, trials = policy_plan(network).filter_of(draft), probes(network, draft)
            settings = network.settings(AclSettings, item=draft.name)
            key = "policy" if not draft.is_login else "vty"
            checks = [*real_traffic(trials), *policy_checks(network, draft, by_name=self.is_lesson(network))]
            if self.is_lesson(network):
                checks += as_told(draft, settings)
            task = self.task(
                draft.stock.key if draft.stock else key,
                network,
                steps=building(network, access_list, settings.remark_text),
                checks=checks,
                verify=[_hit_counts(draft)],
                suffix="" if draft.stock else self.drafts(network).index(draft) + 1,
                rule=policy_text(network, draft),
                use=list_text(network, draft, settings.remark_text, logs=settings.log),
                draft=draft,
                **(draft.stock.values if draft.stock else {}),
            )
            yield task.model_copy(update={"verify": [*_trying(draft, trials), *task.verify]})

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        """Every ticket tests the whole policy, so taking the list away is never a repair."""
        for draft in self.drafts(network):
            right, rule = policy_plan(network).filter_of(draft), policy_text(network, draft)
            for kind, wrong, probe in slips(network, draft):
                if kind not in self.words.faults:
                    continue
                names = [draft.name, *lists_disturbed(network, draft, wrong)]
                traffic = real_traffic([probe, *probes(network, draft)])
                yield self.fault(
                    kind,
                    network,
                    plant=changing(network, right, wrong),
                    fix=changing(network, wrong, right),
                    symptom=[*traffic, *policy_checks(network, draft, by_name=False)],
                    verify=[_hit_counts(draft)],
                    touches=[*(f"list {name}" for name in names), *(f"list on {place}" for place in wrong.places)],
                    name=draft.name,
                    devices=devices_of(right),
                    probe=probe.check,
                    rule=rule,
                )


def _trying(draft: Draft, trials: list[Probe]) -> list[Step]:
    """One probe that is stopped, and one that passes."""
    clearing = run(draft.places[0].device, "clear access-list counters")
    steps = [clearing.model_copy(update={"note": say("zero")})]
    usable = [each for each in trials if each.flow.target.interface and not each.flow.target.interface.is_leased]
    for succeeds in (False, True):
        for probe in [each for each in usable if each.check.succeeds == succeeds][:1]:
            check, source = probe.check, probe.flow.source.interface
            address = probe.flow.target.ip if isinstance(check.to, str) else check.to
            if source and source.device.is_host:
                command = f"nc -zv {address} {check.port}" if isinstance(check, Connect) else f"ping -c 2 {address}"
                steps.append(Step(device=check.device, commands=[command], note=say("trial", probe=check)))
    return steps


def _hit_counts(draft: Draft) -> Step:
    return run(draft.places[0].device, f"show access-lists {draft.name}")
