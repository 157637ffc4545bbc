"""Reading a conversation and asking about it. What is supported is taken from the code's tables on each call."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from vector_app.prompts.rendering import render
from vector_app.prompts.statements import statable

ChatHistory = Sequence[Mapping[str, Any]]
LATEST_MESSAGES = 30
LONGEST_EARLIER_MESSAGE = 2000


def transcript(history: ChatHistory) -> str:
    """A message a line, quoted, so that none can pass for another speaker's."""
    return "\n".join(
        f"{message['role']}: {json.dumps(message['content'][:LONGEST_EARLIER_MESSAGE], ensure_ascii=False)}"
        for message in history[-LATEST_MESSAGES:]
    )


def system_prompt(template: str, supported: Collection[str]) -> str:
    # Imported here because the database models import the Planner, and need not load the console to do so.
    from vector_app.network.ios.grammar import Support
    from vector_app.network.ios.modes import MODES, load_commands
    from vector_app.network.lab.checks import CHECK_TYPES
    from vector_app.network.topics import TOPICS

    load_commands()
    return render(
        template,
        topics=sorted((TOPICS[topic] for topic in supported if topic in TOPICS), key=lambda topic: topic.order),
        commands={
            mode.name: [
                command.pattern
                for command, _ in mode.commands
                if command.support is Support.EMULATED and not command.pattern.startswith("no ")
            ]
            for mode in MODES
        },
        checks=[" ".join((check.__doc__ or check.__name__).partition("\n\n")[0].split()) for check in CHECK_TYPES],
        **statable(),
    )
