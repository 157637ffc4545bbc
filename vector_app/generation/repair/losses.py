"""A repair may add to what a lab demands, and replace a check that its proof found wrong. It may not demand less."""

from collections.abc import Iterator, Sequence

from vector_app.generation.designer.coverage import newly_missed, requirements_of
from vector_app.generation.designer.design import Design
from vector_app.generation.work import Work
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.policy import Unfiltered
from vector_app.network.lab.checks.routing import Route
from vector_app.network.lab.checks.system import Unchanged
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.mentions import names
from vector_app.network.lab.results import Proof
from vector_app.network.topics import Composition

OUTCOMES = ("succeeds", "present")
KEEP = "A repair may replace only a check that failed, with another of its type that does not say the opposite."


def losses(work: Work, proof: Proof, new: Design, built: Composition) -> Iterator[str]:
    before, after = work.designed_lab, built.lab
    for pair in sorted(_cables(before) - _cables(after)):
        yield f"The repair removes the cable between {' and '.join(pair)}."
    yield from newly_missed(work.requirements, requirements_of(work.blueprint, new, built, after))
    failed = _failed(proof)
    for task in before.tasks:
        ids = {task.id, *(each.id for each in new.tasks if task.id in each.replaces)}
        checks = [check for each in after.tasks if each.id in ids for check in each.checks]
        if not checks:
            yield f"The repair drops the task {task.id}."
            continue
        for check in _lost(task.checks, checks, failed, work.request):
            yield f"The repair loses the check '{check}' of task {task.id}. {KEEP}"
    own = [check for check in after.checks if check not in before.checks]
    for check in _lost(before.baseline, [*after.baseline, *own], failed, "", new.ends):
        yield f"The repair loses the baseline check '{check}'. {KEEP}"


def _failed(proof: Proof) -> set[str]:
    """The claims that did not hold when they should have: after their task, or at the end."""
    observations = [*proof.baseline, *(each for task in proof.tasks for each in task.after)]
    failed = {each.check for each in observations if not each.passed}
    claims = {each.check for each in observations}
    return failed | {claim for claim in claims if any(claim in problem.message for problem in proof.problems)}


def _lost(
    old: Sequence[Check], new: Sequence[Check], failed: set[str], request: str, ended: Sequence[str] = ()
) -> Iterator[Check]:
    before, after = list(map(_demand, old)), list(map(_demand, new))
    added = [check for check in new if _demand(check) not in before]
    for check in old:
        if _demand(check) in after or (str(check) in failed and str(check) in ended):
            continue
        stand_in = next((each for each in added if _may_replace(each, check, request)), None)
        if str(check) in failed and stand_in:
            added.remove(stand_in)
        else:
            yield check


def _demand(check: Check) -> dict[str, object]:
    """Without what the composer fills in from the rest of the lab, which a repair may change."""
    is_filled_in = isinstance(check, Route | Unchanged | Unfiltered)
    return check.model_dump(exclude=set(check.background) if is_filled_in else None)


def _may_replace(new: Check, old: Check, request: str) -> bool:
    """It expects the same outcome, and still looks for each value that came from the request."""
    if new.type != old.type or any(getattr(new, name, None) != getattr(old, name, None) for name in OUTCOMES):
        return False
    for name, value in old:
        is_stated = name != "type" and value and value is not True and names(request, str(value))
        if is_stated and getattr(new, name) != value and not names(str(new), str(value)):
            return False
    return True


def _cables(lab: Lab) -> set[tuple[str, ...]]:
    return {tuple(sorted(end.device for end in link.ends)) for link in lab.topology.links}
