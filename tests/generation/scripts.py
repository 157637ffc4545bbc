"""What the stand-in model answers."""

import json

from tests.bench import blueprint
from tests.planning.replies import topic
from vector_app.generation.pipeline import Pipeline, Work
from vector_app.network.blueprint.statements import state
from vector_app.network.grading.proof import prove

_proofs = {}


def asked(topics="", *statements, goal=None, **details):
    """Two routers, each with a PC: 10.0.12.0/30 between them, and 192.168.N.0/24 behind RN."""
    goals = [state("lab.goal", goal, goal), state("network.count", 2, group="pcs")] if goal else []
    return blueprint(topics, *statements, *goals, **{"level": "beginner", "routers": 2} | details)


def design(given=(), **parts):
    empty = {name: [] for name in ("setup", "setup_notes", "baseline", "ends", "tasks")}
    return empty | {"statements": [topic(name, use="given") for name in given]} | parts


def on(device, *lines):
    return {"device": device, "configure": list(lines), "then_run": []}


def pairs(**fields):
    return [{"name": name, "value": value} for name, value in fields.items()]


def check(kind, device, **fields):
    return {"type": kind, "device": device, "fields": pairs(**fields)}


def task(goal, steps, checks, **more):
    usual = {
        "id": "own",
        "covers": [1],
        "replaces": [],
        "title": "Finish the job",
        "verify": [],
        "fault": [],
        "cause": "",
    }
    return usual | {"goal": goal, "steps": steps, "checks": checks} | more


def ospf(number, area=0):
    link, lan = f" network 10.0.12.0 0.0.0.3 area {area}", f" network 192.168.{number}.0 0.0.0.255 area 0"
    return on(f"R{number}", "router ospf 1", link, lan)


JOIN_GOAL = "Join a new branch to a running OSPF network"
JOIN = asked(goal=JOIN_GOAL)


def join(area=0, **changes):
    """R1 runs OSPF already, with its link in `area`, and the learner brings R2 in."""
    checks = [check("ospf-neighbor", "R2", neighbor="R1"), check("ping", "PC1", to="PC2")]
    own = task("Run OSPF on R2 in area 0, so that PC1 reaches PC2.", [ospf(2)], checks)
    return design(setup=[ospf(1, area)], setup_notes=["R1 runs OSPF."], tasks=[own | changes])


SINK_GOAL = "Discard traffic to one host with a route to Null0"
SINKING = asked(goal=SINK_GOAL)
SINK = on("R1", "ip route 192.168.2.10 255.255.255.255 Null0")


def sink(**changes):
    checks = [check("ping", "PC1", to="PC2", succeeds="false"), check("ping", "PC1", to="192.168.2.1")]
    own = task("Have R1 discard traffic to 192.168.2.10, and to nothing else.", [SINK], checks)
    look = {"device": "R1", "commands": ["show ip route static"], "note": "The route leads nowhere."}
    return design(given=["static-routing"], tasks=[own | {"verify": [look]} | changes])


def words(task=None, **changes):
    """An Author who keeps the draft but for the title, `changes`, and `task`'s changes to the last task."""

    def reply(request):
        draft = json.JSONDecoder().raw_decode(request.prompt, request.prompt.index("{"))[0]["draft"]
        tasks = [
            {part: each[part] for part in ("id", "title", "goal", "why", "hint")}
            | {"notes": [step["note"] for step in each["verify"]]}
            for each in draft["tasks"]
        ]
        tasks[-1] |= task or {}
        return draft | {"title": "The harbour office", "tasks": tasks} | changes

    return reply


def cause(at_fault):
    return {"reason": "The two ends disagree.", "at_fault": at_fault, "fix": "Put both ends in area 0."}


def prove_once(lab):
    """The real proof, which the many tests that start from the very same lab share."""
    key = lab.content_hash(), lab.made_by
    if key not in _proofs:
        _proofs[key] = prove(lab)
    return _proofs[key]


def run(blueprint, **options):
    return list(Pipeline(validator=prove_once).stages(Work(blueprint=blueprint, **options)))


def said(stages):
    return [message for work in stages for message in work.said]
