"""A repair may add to what a lab demands, and never take from it."""

from collections.abc import Iterator

from vector_app.generation.designer.building import assemble
from vector_app.generation.designer.design import Design
from vector_app.generation.objections import reason
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import Spec

KEEP = "A repair may add tasks and checks, but not drop or change one."


def losses(spec: Spec, seed: int, old: Design, new: Design, repaired: Lab) -> Iterator[str]:
    """Redrawing a network renumbers it, so the old design's demands are read on the new drawing."""
    before = assemble(spec, seed, old, allow_literals=True)
    if new.outline != old.outline:
        yield from (f"The repair removes the cable between {' and '.join(pair)}." for pair in _cut(before, repaired))
        redrawn = old.model_copy(update={"devices": new.devices, "links": new.links})
        try:
            before = assemble(spec, seed, redrawn, allow_literals=True)
        except ValueError as error:
            yield f"The lab's tasks no longer fit the repaired network: {reason(error)}"
            return
    yield from (
        f"The repair drops the objective '{each}'." for each in before.objectives if each not in repaired.objectives
    )
    kept = {task.id: task for task in repaired.tasks}
    for task in before.tasks:
        if task.id not in kept:
            yield f"The repair drops the task {task.id}. {KEEP}"
        else:
            lost = (check for check in task.checks if check not in kept[task.id].checks)
            yield from (f"The repair loses the check '{check}' of task {task.id}. {KEEP}" for check in lost)
    lost = (check for check in before.baseline if check not in repaired.baseline)
    yield from (f"The repair loses the baseline check '{check}'. {KEEP}" for check in lost)


def _cut(before: Lab, after: Lab) -> list[tuple[str, ...]]:
    old, new = (
        {tuple(sorted(end.device for end in link.ends)) for link in lab.topology.links} for lab in (before, after)
    )
    return sorted(old - new)
