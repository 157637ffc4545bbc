"""The network and settings that were asked for, with gaps."""

from collections.abc import Callable, Iterable
from typing import Any, Self, TypeVar, cast

from pydantic import Field

from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.blueprint.sections import LabSettings, Use
from vector_app.network.blueprint.settings import Settings
from vector_app.network.blueprint.statements import Scope, Statement
from vector_app.network.lab.record import Record

S = TypeVar("S", bound=Settings)


class Blueprint(Record):
    stated: list[Statement] = Field([], description="What people asked for. Resolving never changes it.")
    chosen: list[Statement] = Field([], description="How the gaps were filled last time. It is kept while it fits.")
    first_stated: list[Statement] = Field([], description="`stated`, as it was when the first lab was made of it.")
    remarks: list[Requirement] = Field([], description="The words that gave no statement, and why.")

    def all(self, key: str) -> list[Statement]:
        """What was stated of one setting, in any scope."""
        return [statement for statement in self.stated if statement.key == key]

    def value(self, key: str, **where: Any) -> Any:
        """What was stated for exactly that scope, or None."""
        scope = Scope(**where)
        for statement in reversed(self.all(key)):
            if statement.scope == scope:
                return statement.typed
        return None

    def anywhere(self, model: type[S]) -> S:
        """The model with what was stated in any scope. Before there is a network, that says what a lesson needs."""
        return merged(model, self.stated)

    @property
    def lab(self) -> LabSettings:
        return self.anywhere(LabSettings)

    @property
    def as_first_asked(self) -> "Blueprint":
        """Whether a lesson has its usual extras is decided from this, so that a later change takes none away."""
        return Blueprint(stated=self.first_stated) if self.first_stated else self

    def topics(self, *uses: Use) -> list[str]:
        """The ids of the topics that were named for these uses."""
        return [str(statement.scope.item) for statement in self.all("lab.topic") if statement.typed in uses]

    def stating(self, statements: Iterable[Statement], remarks: Iterable[Requirement] = ()) -> Self:
        """The new statements replace earlier ones about the same thing. Among themselves they may conflict."""
        new = list(statements)
        places = {(statement.key, statement.scope) for statement in new}

        def is_replaced(old: Statement) -> bool:
            return (old.key, old.scope) in places and any(map(old.is_about_same, new))

        kept = self.without(is_replaced)
        return kept.model_copy(update={"stated": [*kept.stated, *new], "remarks": [*self.remarks, *remarks]})

    def without(self, is_dropped: Callable[[Statement], bool]) -> Self:
        stated = [statement for statement in self.stated if not is_dropped(statement)]
        chosen = [statement for statement in self.chosen if not is_dropped(statement)]
        return self.model_copy(update={"stated": stated, "chosen": chosen})

    def unresolved(self) -> Self:
        """With every gap open again, as a variant needs."""
        return self.model_copy(update={"chosen": []})


def merged(model: type[S], statements: Iterable[Statement]) -> S:
    """A later statement wins over an earlier one, and the model's defaults stand for the rest."""
    values: dict[str, Any] = {}
    for statement in statements:
        section, _, name = statement.key.partition(".")
        if section != model.section:
            continue
        if statement.setting.words.many:
            values.setdefault(name, []).append(statement.typed)
        else:
            values[name] = statement.typed
    return cast(S, model.model_construct(**values))
