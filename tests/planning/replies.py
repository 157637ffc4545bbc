"""What the stand-in says when it plays the Planner's model."""

import json

DECISION = "knows enough to build one"
ENOUGH = {"should_continue": False, "reasoning": "It has a goal and a level.", "critical_unknowns": []}


def more(*unknowns):
    return {"should_continue": True, "reasoning": "Something is open.", "critical_unknowns": list(unknowns)}


def pairs(details):
    return [{"name": name, "value": str(value)} for name, value in details.items()]


def reading(topics=("ospf",), level="beginner", details=None, **changes):
    lists = ("given_topics", "excluded_topics", "own_goals", "unsupported", "mentioned_in_passing", "suggested_topics")
    return {
        **{name: [] for name in (*lists, "ui_mentions")},
        "language": "en",
        "about_networking": True,
        "kind": None,
        "setting": "",
        "wants_defaults": False,
        "topics": list(topics),
        "level": level,
        "details": pairs(details or {}),
        **changes,
    }


def offer(label, level=None, **details):
    return {"label": label, "level": level, "kind": None, "details": pairs(details)}


def question(about, ask, *choices):
    captions = {"default_mark": "por defecto", "how_to_answer": "Responde con un número o con tus palabras."}
    return {"about": about, "ask": ask, "choices": list(choices), "default": choices[-1]["label"], **captions}


def worded(request):
    """The draft, marked so that a test can tell the model's words from the code's."""
    draft = json.loads(request.prompt.partition("The draft: ")[2].splitlines()[0])
    return {
        "problem": draft["problem"] and f"«{draft['problem']}»",
        "ask": f"¿{draft['ask']}",
        "labels": [f"«{label}»" for label in draft["labels"]],
        "default_mark": "por defecto",
        "how_to_answer": "Responde con un número.",
    }
