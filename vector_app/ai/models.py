"""The models that are known by name. A setting may name any other."""

from enum import StrEnum


class AIModel(StrEnum):
    CLAUDE_HAIKU_4_5 = "claude-haiku-4-5"
    CLAUDE_HAIKU_5_5 = "claude-haiku-5-5"
    CLAUDE_SONNET_4_6 = "claude-sonnet-4-6"
    CLAUDE_SONNET_5_6 = "claude-sonnet-5-6"
    CLAUDE_OPUS_5_6 = "claude-opus-5-6"


def takes_temperature(model: str) -> bool:
    """Later models refuse it. A dated id, such as claude-haiku-4-5-20251001, counts as its model."""
    return model.startswith((AIModel.CLAUDE_HAIKU_4_5, AIModel.CLAUDE_SONNET_4_6))
