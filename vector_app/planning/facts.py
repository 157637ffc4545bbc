"""An understanding as four plain lists, for people and for the model that decides whether it is enough."""

from vector_app.planning.planner import Planner
from vector_app.planning.understanding import Understanding

Facts = dict[str, list[str]]


def facts_of(known: Understanding, planner: Planner) -> Facts:
    options = known.options.model_dump(mode="json", exclude_defaults=True)
    return {
        "goals": [
            *map(planner.catalogue.title, known.topics),
            *known.own_goals,
            *(subject.name for subject in known.unsupported),
        ],
        "explicit_requirements": [
            *planner.interviewer.summary(known.but(topics=[], own_goals=[])),
            *(f"{name.replace('_', ' ')}: {_plain(value)}" for name, value in options.items()),
        ],
        "ui_mentions": known.wishes,
        "unknowns": [name for name, stated in (("topic", known.has_lesson), ("level", known.level)) if not stated],
    }


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(name if item is True else str(item) for name, item in value.items())
    return ", ".join(map(_plain, value)) if isinstance(value, list) else str(value)
