"""Detailed requests come out exactly as they were asked for, by the model's path and through `generate`."""

import json
import runpy
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from tests.conftest import ROOT
from tests.generation.scripts import check, design, on, task
from tests.planning.replies import DECISION, ENOUGH, reading, stated
from vector_app.cli import main
from vector_app.network.lab.file import load_lab

READINGS = yaml.safe_load(Path(__file__).with_name("readings.yaml").read_text())
REQUESTS = ROOT.parent / "shared" / "data" / "detailed-requests.jsonl"
JUDGE = ROOT.parent / "shared" / "tools" / "check_requests.py"
OWN = """Lab 7 - Branch routing, for Oakmere Vets. Two routers, Mill and Quay: Mill G0/2 (10.7.0.1/30) to Quay G0/3.
Desk is 10.7.1.20/24 behind Mill, and Till is 10.7.2.20/24 behind Quay. Gateways take the last usable address.
1. OSPF process 44. Desk must ping Till.
2. Mill must discard traffic to 10.7.2.99, and save. Thanks!"""


def generate(model, name, prompt, folder, *options, tasks=()):
    """The rows, of a run in which the model was never corrected and nothing fell back."""
    statements = []
    for quote, each in READINGS[name].items():
        statements += [stated(key, value, quote) | {"scope": scope} for key, scope, value in each]
    model.on("Reading", reading([], level=None, statements=statements))
    model.on(DECISION, ENOUGH)
    model.on("Design", design(tasks=list(tasks)))

    result = CliRunner().invoke(main, ["generate", prompt, "--out", str(folder), "--strict", *options])

    assert result.exit_code == 0, result.output
    assert [len(model.asked(schema)) for schema in ("Reading", "Design", "Words")] == [1, 1, 1], model.requests[
        -1
    ].prompt[-600:]
    assert "built-in" not in load_lab(folder / "lab.yaml").made_by
    return json.loads((folder / "request.json").read_text())["requirements"]


def test_a_request_with_names_ports_addresses_and_a_task_that_no_topic_has(model, emulator, tmp_path):
    route = "ip route 10.7.2.99 255.255.255.255 Null0"
    steps = [on("Mill", route) | {"then_run": ["copy running-config startup-config"]}]
    own = task(
        "Discard traffic to 10.7.2.99 on Mill with Null0, and save.",
        steps,
        [check("config", "Mill", line=route, saved="true")],
    )

    rows = generate(model, "own", OWN, tmp_path, tasks=[own])

    lab, mill = load_lab(tmp_path / "lab.yaml"), (tmp_path / "configs/solved/Mill.cfg").read_text()
    assert {row["quote"]: row["state"] for row in rows} == dict.fromkeys(READINGS["own"], "kept") | {
        "Thanks": "context"
    }
    assert json.loads((tmp_path / "proof.json").read_text())["verdict"] == "passed"
    assert "Mill Gi0/2 -- Quay Gi0/3" in map(str, lab.topology.links)
    for line in ("ip address 10.7.0.1 255.255.255.252", "ip address 10.7.1.254 255.255.255.0", "router ospf 44", route):
        assert line in mill
    assert "Desk reaches Till" in map(str, lab.tasks[-1].checks)
    assert (lab.title, "Oakmere Vets" in lab.scenario) == ("Lab 7 - Branch routing", True)


@pytest.mark.parametrize("is_run", [False, pytest.param(True, marks=pytest.mark.full)], ids=["written", "proven"])
@pytest.mark.parametrize("name", ["d14", "d22", "d36", "d42", "d56"])
def test_every_fact_of_a_labelled_request_holds(model, request, tmp_path, name, is_run):
    if not (REQUESTS.is_file() and JUDGE.is_file()):
        pytest.skip("the labelled requests are not part of this repository, and are not beside it")
    if is_run:
        request.getfixturevalue("emulator")
    labelled = next(row for row in map(json.loads, REQUESTS.read_text().splitlines()) if row["id"] == name)

    generate(model, name, labelled["prompt"], tmp_path, *([] if is_run else ["--dry-run"]))

    lab = runpy.run_path(str(JUDGE))["Lab"](tmp_path)
    assert [fact for fact in labelled["facts"] if (is_run or "reach" not in fact) and not lab.holds(fact)] == []
