"""The kinds of check, one module a subject. `grading.checks` observes each in a module of the same name."""

from typing import TYPE_CHECKING, Annotated, Union

from pydantic import Field

from vector_app.network.discovery import import_modules
from vector_app.network.lab.checks.base import Check

import_modules(__name__)

CHECK_TYPES = tuple(sorted(Check.__subclasses__(), key=lambda kind: kind.__name__))

if TYPE_CHECKING:
    AnyCheck = Check
else:
    AnyCheck = Annotated[Union[CHECK_TYPES], Field(discriminator="type")]  # noqa: UP007

__all__ = ["CHECK_TYPES", "AnyCheck", "Check"]
