"""Whatever is read from a request can be stated on the form, and gives the same lab."""

import json

import pytest

from tests.lab_client import VAGUE
from vector_app.models import Lab
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.topics.device_basics.parts import is_named_whole
from vector_app.planning import built_in_planner, plan_with_defaults
from vector_app.services.labs import blueprints

EXAMPLES = list(dict.fromkeys(setting.words.example for setting in SETTINGS.values() if setting.words.example))
SAMPLE = 12


def cells_of(blueprint):
    """Naming one of these topics asks for its whole lesson. For one setting of it, the form states only that."""
    implied = [topic for topic in ("device-basics", "passwords") if not is_named_whole(blueprint, topic)]
    cells = []
    for each in blueprint.stated:
        if not (each.key == "lab.topic" and each.value == "taught" and each.scope.item in implied):
            cells.append(each.model_dump(mode="json", exclude={"quote"}, exclude_none=True))
    return cells


def differing(api, requests):
    """Those requests whose statements, sent to an empty lab, do not give the lab that their words do."""
    wrong, compared = [], 0
    for request in requests:
        known = plan_with_defaults(request).dialogue.understanding
        expected = built_in_planner().catalogue.preview(known).composition
        if expected is None:
            continue
        compared += 1
        cells = cells_of(known.blueprint)
        lab = api.create(VAGUE)
        reply = api.patch(f"/api/labs/{lab}/blueprint", {"set": cells}, format="json")
        made = blueprints.read(Lab.objects.get(pk=lab)).preview.composition
        if reply.status_code != 200 or made is None or made.lab != expected.lab:
            wrong.append((request, reply.json().get("detail")))
    assert compared > len(requests) / 2
    return wrong


@pytest.mark.parametrize("step", [SAMPLE, pytest.param(1, marks=pytest.mark.full)])
def test_the_example_of_a_setting_can_be_made_on_the_form(api, step):
    assert not differing(api, EXAMPLES[::step])


@pytest.mark.parametrize("step", [SAMPLE, pytest.param(1, marks=pytest.mark.full)])
def test_a_detailed_request_can_be_made_on_the_form(api, shared_data, step):
    lines = (shared_data / "detailed-requests.jsonl").read_text().splitlines()
    assert not differing(api, [json.loads(line)["prompt"] for line in lines[::step]])
