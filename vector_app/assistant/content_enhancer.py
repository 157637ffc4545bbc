"""Folds who is asking, their custom prompts, their files and what was retrieved into the model's context."""

from collections.abc import Sequence
from dataclasses import asdict

from vector_app.assistant.context import AgentContext, ChatContext
from vector_app.assistant.knowledge import AttachedFile, Passage
from vector_app.prompts.rendering import render


class ContentEnhancer:
    """Files and passages go in the user's turn, quoted, and never in the system prompt."""

    def add_prompts(self, context: ChatContext) -> None:
        attempt = context.asker.attempt
        context.system_prompt = render(
            "assistant/system",
            asker=context.asker,
            attempt=attempt and asdict(attempt),
            has_tools=bool(context.tools),
            max_steps=context.max_steps if isinstance(context, AgentContext) else 0,
        )

    def add_files(self, context: ChatContext, files: Sequence[AttachedFile]) -> None:
        context.material.append({"type": "text", "text": render("assistant/files", files=files)})

    def add_passages(self, context: ChatContext, passages: Sequence[Passage]) -> None:
        numbered = context.exchange.transcript.number(passages)
        context.material.append({"type": "text", "text": render("assistant/passages", passages=numbered)})
