"""Reading a conversation and asking about it. What is supported is taken from the code's tables on each call."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from vector_app.network.lab.spec import Constraints, Options, TopicId
from vector_app.prompts.rendering import render

ChatHistory = Sequence[Mapping[str, Any]]
LATEST_MESSAGES = 30
LONGEST_EARLIER_MESSAGE = 2000


def transcript(history: ChatHistory) -> str:
    """A message a line, quoted, so that none can pass for another speaker's."""
    return "\n".join(
        f"{message['role']}: {json.dumps(message['content'][:LONGEST_EARLIER_MESSAGE], ensure_ascii=False)}"
        for message in history[-LATEST_MESSAGES:]
    )


def system_prompt(template: str, titles: Mapping[TopicId, str], supported: Collection[TopicId]) -> str:
    # Imported here because the database models import the Planner, and need not load the console to do so.
    from vector_app.network.ios.grammar import Support
    from vector_app.network.ios.modes import MODES, load_commands
    from vector_app.network.lab.checks import CHECK_TYPES
    from vector_app.network.topics import TOPICS

    load_commands()
    options = Options.model_json_schema()
    return render(
        template,
        titles=titles,
        topics=[topic for topic in TOPICS.values() if topic.id in supported],
        not_yet=[topic for topic in TopicId if topic not in supported],
        counts=list(Constraints.model_fields),
        options=_untitled(options["properties"]),
        types=_untitled(options["$defs"]),
        commands={
            mode.name: [
                command.pattern
                for command, _ in mode.commands
                if command.support is Support.EMULATED and not command.pattern.startswith("no ")
            ]
            for mode in MODES
        },
        checks=[" ".join((check.__doc__ or check.__name__).partition("\n\n")[0].split()) for check in CHECK_TYPES],
    )


def _untitled(schema: Any) -> Any:
    """A JSON Schema without the parts that cost tokens and say nothing."""
    if isinstance(schema, dict):
        return {key: _untitled(value) for key, value in schema.items() if key not in ("title", "default")}
    return schema
