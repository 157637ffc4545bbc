import json
from contextlib import suppress
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from vector_app.admin.reading import ReadOnlyAdmin, wide
from vector_app.ai.types import Block, Turn
from vector_app.models import Conversation, ModelCall, QuestioningSession


def render_model_calls(caller: QuestioningSession | Conversation) -> str:
    calls = caller.model_calls.defer("system_prompt", "messages", "reply")
    return render_to_string("admin/model_calls.html", {"calls": calls, "tokens": sum(call.tokens for call in calls)})


@admin.register(ModelCall)
class ModelCallAdmin(ReadOnlyAdmin):
    list_display = ["purpose", "model", "session", "conversation", "tokens", "time", "error", "created_at"]
    list_filter = ["purpose", "model"]
    search_fields = ["session__initial_request", "conversation__title", "user__username", "error"]
    ordering = ["-id"]
    fieldsets = [
        (
            None,
            {
                "fields": [
                    "session",
                    "conversation",
                    "user",
                    "purpose",
                    "model",
                    "created_at",
                    "time",
                    "usage",
                    "stop_reason",
                    "error",
                ]
            },
        ),
        wide("Prompt", "prompt"),
        wide("Reply", "its_reply"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[ModelCall]:
        return ModelCall.objects.select_related("session", "conversation").defer("system_prompt", "messages", "reply")

    @admin.display(ordering="seconds")
    def time(self, call: ModelCall) -> str:
        return f"{call.seconds:.2f} s"

    @admin.display(description="Tokens")
    def usage(self, call: ModelCall) -> str:
        return (
            f"{call.tokens:,}: {call.input_tokens:,} in, {call.output_tokens:,} out, "
            f"{call.cache_read_tokens:,} read from the cache, {call.cache_write_tokens:,} written to it"
        )

    def prompt(self, call: ModelCall) -> str:
        return _render(call.messages, call.system_prompt)

    def its_reply(self, call: ModelCall) -> str:
        return _render([{"role": "assistant", "content": call.reply}]) if call.reply else "Nothing came back."


def _render(turns: list[Turn], system_prompt: str = "") -> str:
    parts = [
        (turn["role"], block["type"], _readable(block))
        for turn in turns
        for block in (turn["content"] if isinstance(turn["content"], list) else [_text_block(turn["content"])])
    ]
    return render_to_string("admin/turns.html", {"system_prompt": system_prompt, "parts": parts})


def _text_block(text: str) -> Block:
    return {"type": "text", "text": text}


def _readable(block: Block) -> str:
    content: Any = block.get("text", block.get("thinking", block))
    with suppress(ValueError, TypeError, RecursionError):
        content = json.loads(content)
    return content if isinstance(content, str) else json.dumps(content, indent=2, ensure_ascii=False)
