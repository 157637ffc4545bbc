"""What "understood" means: the Planner's first turn agrees with every label."""

from collections.abc import Collection

from vector_app.evaluation.requests import Labels
from vector_app.planning.planner import Turn
from vector_app.planning.rules.vocabulary import vocabulary


def misreadings(labels: Labels, turn: Turn, supported: Collection[str]) -> dict[str, object]:
    """What the Planner read instead, for each label that it got wrong."""
    spec = turn.spec
    read = {
        "routers": spec.constraints.routers,
        "switches": spec.constraints.switches,
        "minutes": spec.constraints.time_minutes,
        "level": spec.level,
        "kind": spec.kind,
    }
    wrong: dict[str, object] = {
        label: value for label, value in read.items() if getattr(labels, label) not in (None, value)
    }
    topics = set(labels.topics or [])
    if labels.topics is not None and not labels.out_of_scope and set(spec.topics) != topics & set(vocabulary().topics):
        wrong["topics"] = spec.topics
    if not set(labels.must_not or []) <= set(spec.excluded_topics):
        wrong["must_not"] = spec.excluded_topics
    must_be_named = bool(labels.out_of_scope or topics - set(supported))
    if (labels.topics is not None or labels.out_of_scope is not None) and bool(turn.unsupported) != must_be_named:
        wrong["unsupported"] = turn.unsupported
    if labels.vague and turn.done:
        wrong["vague"] = "not asked about"
    return wrong
