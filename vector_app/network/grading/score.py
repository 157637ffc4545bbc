"""From what was observed to points, and from points to a percentage."""

from collections.abc import Sequence

from vector_app.network.lab.tasks import Task


def share_done(task: Task, passed: Sequence[bool], earning: Sequence[int]) -> float:
    """How much of a task that is not wholly done is done, by the things that it demands: each router, each VLAN."""
    things = {task.checks[index].thing(): True for index in earning}
    for index, check in enumerate(task.checks):
        # One that held with no work done earns nothing, but its thing is not right without it.
        counts = index in earning or not (check.cut or check.sends_packets)
        if counts and not passed[index] and check.thing() in things:
            things[check.thing()] = False
    done = sum(things.values())
    if done == len(things):
        # Each thing is there, and they do not work together. That counts as one more thing.
        return done / (done + 1)
    return done / len(things)


def most_with_a_broken_baseline(tasks: Sequence[Task]) -> float:
    """It costs as one more task would, but no more than the smallest does, so finishing a task never loses points."""
    worth = [task.points for task in tasks if task.points]
    if not worth:
        return 0
    return sum(worth) - min(*worth, sum(worth) / (len(worth) + 1))


def percentage(points: float, possible: float, *, is_all_right: bool) -> int:
    """Rounding never makes 100 of work with a mistake in it."""
    if not possible:
        return 0
    return 100 if is_all_right else min(int(100 * points / possible + 0.5), 99)
