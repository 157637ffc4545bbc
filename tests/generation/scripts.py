"""What the stand-in model answers."""

import json

from vector_app.generation.pipeline import Pipeline, Work
from vector_app.network.grading.proof import prove
from vector_app.network.lab.spec import Spec

_proofs = {}


def spec(**stated):
    return Spec.model_validate({"level": "beginner", "constraints": {"routers": 2}, **stated})


def design(**parts):
    empty = (
        "devices",
        "links",
        "taught_topics",
        "given_topics",
        "options",
        "setup",
        "setup_notes",
        "baseline",
        "tasks",
    )
    return {name: [] for name in empty} | parts


def drawn(*links):
    names = dict.fromkeys(name for link in links for name in link.split("-"))
    devices = [{"name": name, "kind": "host" if name.startswith("PC") else "router", "role": ""} for name in names]
    return {"devices": devices, "links": [dict(zip("ab", link.split("-"), strict=True)) for link in links]}


def on(device, *lines):
    return {"device": device, "configure": list(lines), "then_run": []}


def pairs(**fields):
    return [{"name": name, "value": value} for name, value in fields.items()]


def check(kind, device, **fields):
    return {"type": kind, "device": device, "fields": pairs(**fields)}


def task(goal, steps, checks, **more):
    usual = {"id": "own", "covers": [1], "title": "Finish the job", "verify": [], "fault": [], "cause": ""}
    return usual | {"goal": goal, "steps": steps, "checks": checks} | more


def ospf(router, other, host, area=0):
    link = f" network {{{{{router} to {other}: network}}}} {{{{{router} to {other}: wildcard}}}} area {area}"
    lan = f" network {{{{{host}: network}}}} {{{{{host}: wildcard}}}} area 0"
    return on(router, "router ospf 1", link, lan)


JOIN_SPEC = spec(own_goals=["Join a new branch to a running OSPF network"])


def join(area=0, **changes):
    """R1 runs OSPF already, with its link in `area`, and the learner brings R2 in."""
    checks = [check("ospf-neighbor", "R2", neighbor="R1"), check("ping", "PC1", to="PC2")]
    own = task("Run OSPF on R2 in area 0, so that PC1 reaches PC2.", [ospf("R2", "R1", "PC2")], checks)
    return design(setup=[ospf("R1", "R2", "PC1", area)], setup_notes=["R1 runs OSPF."], tasks=[own | changes])


SINK_SPEC = spec(own_goals=["Discard traffic to one host with a route to Null0"])
SINK = on("R1", "ip route {{PC2: address}} 255.255.255.255 Null0")


def sink(**changes):
    checks = [check("ping", "PC1", to="PC2", succeeds="false"), check("ping", "PC1", to="{{R2 to PC2: address}}")]
    own = task("Have R1 discard traffic to {{PC2: address}}, and to nothing else.", [SINK], checks)
    look = {"device": "R1", "commands": ["show ip route static"], "note": "The route leads nowhere."}
    return design(given_topics=["static-routing"], tasks=[own | {"verify": [look]} | changes])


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


def run(spec, **options):
    return list(Pipeline(validator=prove_once).stages(Work(spec=spec, **options)))


def said(stages):
    return [message for work in stages for message in work.said]
