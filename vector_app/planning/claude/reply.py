"""What a model makes of one message. Nothing in it is optional, so the schema does not grow with the settings."""

from typing import Literal

from pydantic import Field

from vector_app.network.lab.record import Record
from vector_app.prompts.statements import WrittenStatement

Quote = Field(description="The user's words for it, copied letter for letter.")


class QuotedStatement(WrittenStatement):
    quote: str = Quote


class Rename(Record):
    what: Literal["device", "vlan"]
    old: str = Field(description="The device's name, or the VLAN's number.")
    new: str
    quote: str = Quote


class Subject(Record):
    name: str = Field(min_length=1, max_length=80)
    nearest: list[str]
    quote: str = Quote


class Impossible(Record):
    reason: str = Field(max_length=400)
    quote: str = Quote


class Reading(Record):
    language: str = Field(pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$")
    about_networking: bool
    removals: list[QuotedStatement]
    renames: list[Rename]
    statements: list[QuotedStatement]
    unsupported: list[Subject]
    given_up: list[str]
    impossible: list[Impossible]
    context: list[str]
    mentioned_in_passing: list[str]
    suggested_topics: list[str]
    ui_mentions: list[str]
    answer: str = Field(max_length=1500)
    wants_defaults: bool
