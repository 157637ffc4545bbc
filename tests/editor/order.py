"""Reads the editor agent's server-sent events, and checks that one run's come in the documented order."""

import json
import re
from itertools import groupby

LETTERS = {
    "status": "s",
    "message": "m",
    "action": "a",
    "question": "?",
    "error": "!",
    "crdt_sync_required": "y",
    "workflow_ready": "r",
    "complete": ".",
}
WIRING = r"(sa+my)?r?\."
ORDERS = {
    "creating": rf"ss(!|smsss(msam)+(\?|{WIRING}))",
    "changing": r"ss(!|(sam)+(\?|y?\.))",
    "filling": r"ss(!|(sam)+(\?|y?r\.))",
    "answering": rf"s(!|m(\?|{WIRING}|y?r?\.))",
}
WIRES = {"connect", "disconnect", "insert_node"}
QUESTION = {"id", "nodeId", "nodeTitle", "propertyName", "propertyType", "question", "required"}


def parse(lines):
    """Each event as it arrives, with its number under `id`. `lines` is text or bytes, a line at a time."""
    fields = {}
    for line in lines:
        line = (line.decode() if isinstance(line, bytes) else line).rstrip("\r\n")
        if line and not line.startswith(":"):
            name, _, value = line.partition(": ")
            assert name not in fields, f"an event has two {name} lines"
            fields[name] = value
        elif not line and fields:
            yield {**json.loads(fields["data"]), "id": int(fields["id"])}
            fields = {}


def check(events, kind=None):
    """One whole run. `kind` is one of ORDERS, where filling is changing a blank draft. Without it, any will do."""
    events = list(events)
    letters = "".join(LETTERS[event["type"]] for event in events)
    assert any(re.fullmatch(ORDERS[each], letters) for each in ([kind] if kind else ORDERS)), (kind, letters, events)
    numbers = [event["id"] for event in events]
    assert numbers == sorted(set(numbers))
    drafts = [draft for draft, _ in groupby(event.get("workflowId") for event in events)]
    assert drafts[-1] or (drafts == [None] and letters.endswith("!")), drafts
    assert drafts[:-1] in ([], [None]), drafts
    for event in events:
        _check_fields(event)
    tools = {event["action"]["tool"] for event in events if event["type"] == "action"}
    if letters.endswith(".") and tools & WIRES:
        assert "y" in letters, "connections changed with no crdt_sync_required"
    totals = {event["metadata"]["connectionCount"] for event in events if LETTERS[event["type"]] in "yr."}
    assert len(totals) <= 1, totals
    return events


def check_all(events):
    """Several runs of one draft: each is whole, and none is mixed into another."""
    events = list(events)
    numbers = [event["id"] for event in events]
    assert numbers == sorted(set(numbers))
    runs = [check(run) for _, run in groupby(events, key=lambda event: event["runId"])]
    assert len({run[0]["runId"] for run in runs}) == len(runs)
    return runs


def _check_fields(event):
    match event["type"]:
        case "action":
            assert event["action"]["tool"] and isinstance(event["action"]["arguments"], dict)
        case "question":
            assert event["content"] and event["requiresInput"] is True and 1 <= len(event["questions"]) <= 3
            assert all(question.keys() >= QUESTION for question in event["questions"])
        case "complete":
            assert event["metadata"].keys() >= {"nodeCount", "connectionCount"}
        case "workflow_ready":
            assert event["content"] and event["metadata"].keys() >= {"nodeCount", "connectionCount"}
        case _:
            assert event["content"]
