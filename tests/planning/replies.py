"""What the stand-in says when it plays the Planner's model."""

import json

DECISION = "knows enough to build one"
ENOUGH = {"should_continue": False, "reasoning": "It has a goal and a level.", "critical_unknowns": []}


def more(*unknowns):
    return {"should_continue": True, "reasoning": "Something is open.", "critical_unknowns": list(unknowns)}


def stated(key, value, quote=None, **scope):
    """A statement as a model writes it."""
    text = value if isinstance(value, str) else json.dumps(value)
    written = {"key": key, "scope": "; ".join(f"{part}={each}" for part, each in scope.items()), "value": text}
    return written if quote is None else written | {"quote": quote}


def topic(name, quote=None, use="taught"):
    return stated("lab.topic", use, quote, item=name)


def counts(details):
    return [stated("network.count", count, group=group) for group, count in details.items()]


def message_in(request):
    return json.JSONDecoder().raw_decode(request.prompt.partition("The user's new message: ")[2])[0]


def reading(topics=("ospf",), level="beginner", details=None, statements=(), own_goals=(), **changes):
    """`details` has counts by group. Whatever is given no quote is quoted by the whole message."""
    everything = [*map(topic, topics), *counts(details or {}), *statements]
    everything += [stated("lab.goal", goal) for goal in own_goals]
    if level:
        everything.append(stated("lab.level", level))
    lists = ("removals", "renames", "unsupported", "given_up", "impossible", "context", "mentioned_in_passing")
    usual = {name: [] for name in (*lists, "suggested_topics", "ui_mentions")}
    usual |= {"language": "en", "about_networking": True, "answer": "", "wants_defaults": False}

    def reply(request):
        parts = usual | {"statements": everything} | changes
        for name in ("statements", "removals", "renames", "unsupported", "impossible"):
            parts[name] = [{"quote": message_in(request)} | each for each in parts[name]]
        return parts

    return reply


def offer(label, level=None, **details):
    return {"label": label, "statements": [stated("lab.level", level)] if level else counts(details)}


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
