"""A file of requests: one JSON object a line."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationError, field_validator

from vector_app.network import limits
from vector_app.network.lab.spec import Kind, Level
from vector_app.planning.planner import check_request

Name = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


class UnreadableFile(ValueError):
    pass


class Labels(BaseModel):
    """What a request states. A label that is absent or null is not scored."""

    topics: list[Name] | None = None
    routers: int | None = None
    switches: int | None = None
    minutes: int | None = None
    level: Annotated[Level | None, AnyCase] = None
    kind: Annotated[Kind | None, AnyCase] = None
    must_not: list[Name] | None = None
    vague: bool | None = None
    out_of_scope: bool | None = None

    @property
    def is_labelled(self) -> bool:
        return any(getattr(self, label) is not None for label in Labels.model_fields)


class Request(Labels):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    prompt: str
    id: str | None = None
    lang: Name | None = None

    @field_validator("prompt")
    @classmethod
    def _can_be_planned(cls, prompt: str) -> str:
        check_request(prompt)
        return prompt

    @field_validator("lang")
    @classmethod
    def _is_a_language_code(cls, lang: str | None) -> str | None:
        if lang and not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]+)*", lang):
            raise ValueError(f"{lang!r} is not a language code, such as en or pt-BR")
        return lang

    @property
    def in_english(self) -> bool:
        return (self.lang or "en").partition("-")[0] == "en"


def read_requests(path: Path) -> list[Request]:
    """All of the file is checked before any of it is run, since a run costs time and money."""
    try:
        if path.stat().st_size > limits.FILE_BYTES.value:
            raise UnreadableFile(f"{path} is over {limits.FILE_BYTES}.")
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise UnreadableFile(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UnreadableFile(f"{path} is not UTF-8 text (at byte {error.start}). Save it as UTF-8.") from error
    requests = [_parse(line, path, number) for number, line in enumerate(lines, 1) if line.strip()]
    if not requests:
        raise UnreadableFile(f"{path} holds no requests.")
    return requests


def _parse(line: str, path: Path, number: int) -> Request:
    try:
        request = Request.model_validate_json(line.strip())
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ").replace("at line 1 column", "at column").rstrip(".")
        if first["loc"]:
            raise UnreadableFile(f'{path}, line {number}, "{first["loc"][0]}": {problem}.') from error
        shape = 'Each line must be one JSON object in UTF-8, such as {"prompt": "OSPF on 4 routers"}'
        raise UnreadableFile(f"{path}, line {number}: {problem}. {shape}.") from error
    return request.model_copy(update={"id": request.id or f"line {number}"})
