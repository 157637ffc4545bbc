"""Other versions of a finished lab: its Blueprint with the unstated parts resolved again. No model is asked."""

import hashlib
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress

from vector_app.generation.agents import without_goals
from vector_app.generation.designer.building import build, composed
from vector_app.generation.designer.design import Design
from vector_app.generation.designer.renumbering import renumbered
from vector_app.generation.status import Status
from vector_app.generation.work import Work
from vector_app.network.ios.offline import addressing
from vector_app.network.lab.lab import BUILT_IN, Lab
from vector_app.network.lab.mentions import Ip, addresses_in
from vector_app.network.topics import Composition, compose


class CannotVary(Exception):
    """The message says why, to the instructor."""


def draw(finished: Work, seeds: Iterable[int], taken: Container[str] = ()) -> Work:
    """A variant that is ready to be proven. Its fingerprint is not among those taken, if the seeds allow."""
    if not finished.is_for_english and finished.designed_lab.made_by != BUILT_IN:
        raise CannotVary("its guide is not in English, and a variant's would be")
    variant = None
    for variant in _variants(finished, seeds):
        if fingerprint(variant.designed_lab) not in taken:
            break
    if variant is None:
        raise CannotVary(
            "its request, its questions or its design fix its addresses, and it has no other faults to plant"
        )
    return variant


def fingerprint(lab: Lab) -> str:
    """Equal for two labs with the same subnets and faults. A host's number alone rarely changes the answer."""
    subnets = [(row.device, row.interface, row.address and row.address.network, row.vlan) for row in addressing(lab)]
    faults = sorted(task.fault.model_dump_json() for task in lab.tasks if task.fault)
    return hashlib.sha256(repr((subnets, faults)).encode()).hexdigest()


def _variants(finished: Work, seeds: Iterable[int]) -> Iterator[Work]:
    """Each is marked as the original is, under the same ids, so that scores can be compared."""
    original = finished.designed_lab
    ids, same = [task.id for task in original.tasks], fingerprint(original)
    for seed in seeds:
        # A seed may draw faults that do not fit together, or a network that a design cannot be moved to.
        with suppress(ValueError):
            built, design = _resolved_again(finished, seed)
            if not _is_marked_alike(built.lab, original) or fingerprint(built.lab) == same:
                continue
            start = Work(blueprint=finished.blueprint, seed=seed, status=Status.AUTHOR_COMPLETE, enable_rca=False)
            work = start.designed(built, design, BUILT_IN)
            lab = work.designed_lab
            tasks = [task.model_copy(update={"id": kept}) for task, kept in zip(lab.tasks, ids, strict=True)]
            yield work.having(lab=lab.model_copy(update={"title": original.title, "tasks": tasks}))


def _is_marked_alike(variant: Lab, original: Lab) -> bool:
    """The same points and kinds of question, and the addresses that the request's own questions speak of."""

    def scheme(lab: Lab) -> object:
        return [task.points for task in lab.tasks], [(each.kind, each.points) for each in lab.questions]

    def addresses(lab: Lab) -> set[Ip]:
        own = [row.address for row in addressing(lab) if row.address]
        return {ip for address in own for ip in (address.ip, address.network.network_address)}

    written = " ".join(f"{each.prompt} {each.answer} {' '.join(each.choices)}" for each in original.questions)
    spoken_of = {ip for ip, _ in addresses_in(written)} & addresses(original)
    return scheme(variant) == scheme(original) and spoken_of <= addresses(variant)


def _resolved_again(finished: Work, seed: int) -> tuple[Composition, Design | None]:
    blueprint, design = finished.blueprint.unresolved(), finished.design
    if design is None:
        return compose(without_goals(blueprint), seed), None
    if design.model_copy(update={"statements": []}) != Design.plain():
        old = composed(finished.blueprint, finished.designed_lab.seed, design).network
        design = renumbered(design, old, composed(blueprint, seed, design).network)
    return build(blueprint, seed, design), design
