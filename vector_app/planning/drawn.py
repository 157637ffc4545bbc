"""Planning for a topology that was drawn: the words choose the lesson, and the drawing is the network."""

from collections.abc import Iterable
from dataclasses import replace

from vector_app.ai.client import get_llm_client
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab import ports
from vector_app.planning import Dialogue, Turn, built_in_planner
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.consultation import Consultation
from vector_app.planning.understanding import Understanding
from vector_app.planning.wording import load_data, say

DRAWN_KEYS = (
    *("network.design", "network.count", "network.sites", "network.lan_count", "network.vlan_count"),
    *("network.complete", "network.cable", "device.kind", "device.position", "device.services"),
    *("interface.vlan", "bgp.as_number"),
)
"""What a drawing settles, so that anything said of it before is out of date."""


def plan_on(drawing: Blueprint, prompt: str, earlier: Understanding, suited: Iterable[str]) -> Turn:
    """A turn that asks nothing. With no topic in the prompt, it keeps the earlier lesson or takes one that fits."""
    planner = built_in_planner()
    catalogue, consultation = planner.catalogue, Consultation(planner, get_llm_client())
    network = [statement for statement in drawing.stated if not statement.setting.topics]
    dialogue = Dialogue(understanding=Understanding(blueprint=Blueprint(stated=network, remarks=drawing.remarks)))
    if prompt:
        dialogue = consultation.hear(dialogue, prompt)
    known = dialogue.understanding.but(answer="")
    is_open = not (known.has_lesson or known.unsupported or known.theme)
    if is_open and (not prompt or known.about_networking or known.level or known.kind):
        known = _with_lesson(known, catalogue.without_missing(earlier), drawing)
        if not known.has_lesson:
            known = _with_suited_topic(known, drawing, suited, catalogue)
    turn = consultation.take_defaults(dialogue.but(understanding=_with_settings(known, drawing)))
    counts = {statement.quote for statement in known.blueprint.all("network.count")}
    for row in turn.requirements:
        if turn.done and row.state is State.NOT_KEPT and row.quote in counts:
            return replace(turn, done=False, response=row.detail)
    return turn


def _with_lesson(known: Understanding, earlier: Understanding, drawing: Blueprint) -> Understanding:
    """All that was said before and is still about something in the drawing."""
    if not earlier.has_lesson:
        return known.but(about_networking=True)
    names = {statement.scope.device for statement in drawing.stated}

    def is_out_of_date(old: Statement) -> bool:
        scope = old.scope
        if old.key in DRAWN_KEYS or not {scope.device, scope.peer} <= {*names, None}:
            return True
        # The canvas shows the address of each port and each host, so it has the last word on those.
        return old.key == "interface.address" and not scope.vlan and (not scope.port or ports.is_physical(scope.port))

    kept = earlier.blueprint.unresolved().without(is_out_of_date)
    blueprint = Blueprint(stated=kept.stated).stating(known.blueprint.stated, known.blueprint.remarks)
    return known.but(blueprint=blueprint, about_networking=True, seed=earlier.seed)


def _with_suited_topic(
    known: Understanding, drawing: Blueprint, suited: Iterable[str], catalogue: Catalogue
) -> Understanding:
    topics = [topic for topic in catalogue.among(suited) if topic not in known.excluded_topics]
    fitting = (topic for topic in topics if not catalogue.obstacle(_with_settings(known.teaching(topic), drawing)))
    if chosen := next(fitting, None) or next(iter(topics), None):
        return known.teaching(chosen).assuming(say("assumed_topic", topic=catalogue.title(chosen)))
    return known


def _with_settings(known: Understanding, drawing: Blueprint) -> Understanding:
    """A topic's setting in a drawing, such as an AS number, is for a lab on that topic. It does not ask for one."""
    topics = {*known.topics, *known.given_topics}
    settings = [statement for statement in drawing.stated if statement.setting.topics]
    used = [statement for statement in settings if not topics.isdisjoint(statement.setting.topics)]
    rows = []
    for statement in settings:
        if statement not in used:
            rows.append(Requirement(quote=str(statement), state=State.NOT_KEPT, detail=load_data("drawn")["unused"]))
    said = known.blueprint.stated
    return known.but(blueprint=known.blueprint.stating(used, rows).stating(said))
