"""Planning for a topology that was drawn: the words choose the lesson, and the drawing is the network."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from vector_app.ai.client import get_llm_client
from vector_app.network.lab.outline import Outline
from vector_app.network.lab.spec import Constraints, TopicId
from vector_app.network.topics import fit
from vector_app.planning import Dialogue, Planner, Turn, built_in_planner
from vector_app.planning.consultation import Consultation
from vector_app.planning.questions import Interviewer
from vector_app.planning.understanding import Understanding, overlay
from vector_app.planning.wording import say


def planner_on(drawing: Outline) -> Planner:
    """Every spec that it finishes has the drawing, and whatever does not fit the drawing is an obstacle."""
    usual = built_in_planner()
    catalogue = replace(usual.catalogue, complete=partial(fit, drawing=drawing))
    return Planner(usual.reader, Interviewer(catalogue), catalogue)


def plan_on(drawing: Outline, prompt: str, earlier: Understanding, suited: Iterable[TopicId]) -> Turn:
    """A turn that asks nothing. With no topic in the prompt, it keeps the earlier lesson or takes one that fits."""
    planner = planner_on(drawing)
    consultation = Consultation(planner, get_llm_client())
    dialogue = consultation.hear(Dialogue(), prompt) if prompt else Dialogue()
    known = dialogue.understanding
    is_open = not (known.has_lesson or known.unsupported or known.theme)
    if is_open and (not prompt or known.about_networking or known.level or known.kind):
        known = _with_lesson(known, _without_network(planner.catalogue.without_missing(earlier)))
        if not known.has_lesson:
            topics = [topic for topic in suited if topic not in known.excluded_topics]
            fitting = (topic for topic in topics if not planner.catalogue.obstacle(known.but(topics=[topic])))
            if topic := next(fitting, None) or next(iter(topics), None):
                known = known.but(topics=[topic]).assuming(say("assumed_topic", topic=planner.catalogue.title(topic)))
    return consultation.take_defaults(dialogue.but(understanding=known))


def _with_lesson(known: Understanding, earlier: Understanding) -> Understanding:
    if not earlier.has_lesson:
        return known.but(about_networking=True)
    return earlier.but(
        level=known.level or earlier.level,
        kind=known.kind or earlier.kind,
        excluded_topics=list(dict.fromkeys([*earlier.excluded_topics, *known.excluded_topics])),
        setting=known.setting or earlier.setting,
        constraints=overlay(earlier.constraints, known.constraints),
        options=overlay(earlier.options, known.options),
    )


def _without_network(earlier: Understanding) -> Understanding:
    """What was once said about sizes and names is out of date, now that the topology has been edited."""
    unsaid: dict[str, object] = {"shape": None, "router_names": [], "switch_names": [], "host_names": []}
    return earlier.but(
        constraints=Constraints(time_minutes=earlier.constraints.time_minutes),
        implied=Constraints(),
        options=earlier.options.model_copy(update=unsaid),
    )
