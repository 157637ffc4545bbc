"""An understanding as four plain lists, for people and for the model that decides whether it is enough."""

from vector_app.planning.planner import Planner
from vector_app.planning.understanding import Understanding

Facts = dict[str, list[str]]
SUMMARISED = ("lab.topic", "lab.goal", "lab.level", "lab.kind", "lab.story", "lab.minutes", "network.count")


def facts_of(known: Understanding, planner: Planner) -> Facts:
    goals = [*map(planner.catalogue.title, known.topics), *known.own_goals]
    summary = [part for part in planner.interviewer.summary(known) if part not in goals]
    details = [str(statement) for statement in known.blueprint.stated if statement.key not in SUMMARISED]
    return {
        "goals": [*goals, *(subject.name for subject in known.unsupported)],
        "explicit_requirements": [*summary, *details],
        "ui_mentions": known.wishes,
        "unknowns": [name for name, stated in (("topic", known.has_lesson), ("level", known.level)) if not stated],
    }
