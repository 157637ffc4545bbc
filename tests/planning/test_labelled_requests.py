"""Runs files of model-labelled requests through the rules, with every topic taken as supported."""

import json
from pathlib import Path


def misreadings(request, turn):
    spec = turn.spec
    topics = set(request["topics"]) - {"eigrp"}
    read = {
        "routers": spec.constraints.routers,
        "switches": spec.constraints.switches,
        "minutes": spec.constraints.time_minutes,
        "level": spec.level,
        "kind": spec.kind,
    }
    wrong = {field: value for field, value in read.items() if request[field] not in (None, value)}
    if not request["out_of_scope"] and set(spec.topics) != topics:
        wrong["topics"] = [str(topic) for topic in spec.topics]
    if not set(request["must_not"]) <= set(spec.excluded_topics):
        wrong["excluded"] = spec.excluded_topics
    if bool(turn.unsupported) != (request["out_of_scope"] or "eigrp" in request["topics"]):
        wrong["unsupported"] = turn.unsupported
    if request["vague"] and turn.done:
        wrong["vague"] = "not asked about"
    return wrong


def missed_in(path, chat):
    """The English requests that are misread, and how many there are in all."""
    requests = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    read = {item["prompt"]: misreadings(item, chat(item["prompt"])) for item in requests if item["lang"] == "en"}
    return {prompt: wrong for prompt, wrong in read.items() if wrong}, len(read)


def test_at_least_95_percent_of_our_own_requests_are_understood(chat):
    missed, total = missed_in(Path(__file__).with_name("requests.jsonl"), chat)

    assert len(missed) <= 0.05 * total, missed


def test_at_least_95_percent_of_the_sample_requests_are_understood(chat, shared_data):
    missed, total = missed_in(shared_data / "requests.jsonl", chat)

    assert len(missed) <= 0.05 * total, missed
