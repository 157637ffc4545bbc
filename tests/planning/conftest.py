import json

import pytest

from tests.planning import replies
from vector_app.ai.client import LLMClient
from vector_app.ai.settings import Service
from vector_app.network.lab.spec import ImpossibleSpec, Level, TopicId
from vector_app.planning import Dialogue, Planner
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.consultation import Consultation
from vector_app.planning.questions import Interviewer
from vector_app.planning.rules.reader import RuleReader


def complete(spec):
    """A catalogue's side of the bargain, small enough that these tests do not change as real topics are added."""
    if TopicId.OSPF in spec.topics and not 2 <= (spec.constraints.routers or 2) <= 20:
        raise ImpossibleSpec(f"OSPF needs 2 to 20 routers, not {spec.constraints.routers}.")
    return spec.model_copy(update={"level": spec.level or Level.INTERMEDIATE})


@pytest.fixture
def planner_for():
    def build(supported=tuple(TopicId)):
        catalogue = Catalogue(supported, complete)
        faults = {TopicId.OSPF: {"area-mismatch": ["wrong area"], "timers": ["hello timers"]}}
        return Planner(RuleReader(faults), Interviewer(catalogue), catalogue)

    return build


@pytest.fixture
def chat(planner_for):
    """Says each message in turn, and gives the Planner's last turn."""

    def talk(*messages, supported=tuple(TopicId)):
        planner, dialogue = planner_for(supported), Dialogue()
        for message in messages:
            turn = Consultation(planner, LLMClient(Service(api_key=""))).reply(dialogue, message)
            dialogue = Dialogue.model_validate(json.loads(turn.dialogue.model_dump_json()))
        return turn

    return talk


@pytest.fixture
def claude(model):
    """A model that finds a complete OSPF request in anything, until the test says otherwise."""
    model.on("Reading", replies.reading())
    model.on(replies.DECISION, replies.ENOUGH)
    model.on("Wording", replies.worded)
    return model
