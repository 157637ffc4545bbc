"""A next step to try. It is chosen from what the learner was shown already, so it cannot point at a cause."""

from vector_app.network.disclosure.wording import load_data, say
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Grade, GradedCheck, Observation

MOST_SYMPTOMS = 12


def next_step(lab: Lab, shown: Grade) -> str:
    failed = [check for check in shown.checks if not check.passed]
    if not failed:
        return say("all_passes")
    tasks = {task.id: task for task in lab.tasks}
    first = tasks.get(failed[0].task)
    if first is None:
        step = say("next_for_rest")
    else:
        step = say("next_for_ticket" if first.fault else "next_for_task", title=first.title)
    return "\n".join([say("symptoms"), *_symptoms(lab, failed), "", step, "", say("ways_to_look"), *_ways_to_look(lab)])


def after_ping(seen: Observation) -> str:
    if seen.passed:
        return f"{seen.check}: {seen.observed}."
    return "\n".join([say("symptom", check=seen.check, observed=seen.observed), "", say("next_for_ping")])


def _symptoms(lab: Lab, failed: list[GradedCheck]) -> list[str]:
    tickets = {task.id: task for task in lab.tasks if task.fault}
    lines = []
    for each in failed:
        if each.task in tickets:
            lines.append(say("open_ticket", title=tickets[each.task].title, observed=each.observed))
        else:
            lines.append(say("symptom", check=each.check, observed=each.observed.rstrip(".")))
    # A task and the baseline may hold the same check.
    lines = list(dict.fromkeys(lines))
    if len(lines) > MOST_SYMPTOMS:
        return [*lines[:MOST_SYMPTOMS], say("more_symptoms", count=len(lines) - MOST_SYMPTOMS)]
    return lines


def _ways_to_look(lab: Lab) -> list[str]:
    """By the lab's topics, and never by its faults."""
    ways = load_data("ways_to_look")
    found = [ways[topic] for topic in ["any", *lab.topics] if topic in ways]
    return [f"- {way}" for way in dict.fromkeys(found)]
