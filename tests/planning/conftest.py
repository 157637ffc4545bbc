import json

import pytest

from tests.planning import replies
from vector_app.ai.client import LLMClient
from vector_app.ai.settings import Service
from vector_app.network.topics import TOPICS, compose
from vector_app.planning import Dialogue, Planner
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.consultation import Consultation
from vector_app.planning.rule_reader import RuleReader


@pytest.fixture
def planner_for():
    def build(supported=TOPICS):
        catalogue = Catalogue(supported, compose)
        return Planner(RuleReader(catalogue), catalogue)

    return build


@pytest.fixture
def chat(planner_for):
    """Says each message in turn, and gives the Planner's last turn."""

    def talk(*messages, supported=TOPICS, dialogue=None):
        planner, dialogue = planner_for(supported), dialogue or Dialogue()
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
