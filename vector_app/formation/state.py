"""A session's history. Each turn stores a delta, and replaying them gives the views that "go back" walks through."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter

from vector_app.formation.queries import Found, Search
from vector_app.formation.types import FormationTemplate, Hint

SEARCH: TypeAdapter[Search] = TypeAdapter(Search)


class Status(StrEnum):
    SEARCHING = "searching"
    TEMPLATING = "templating"
    APPLYING = "applying"
    COMPLETED = "completed"
    FAILED = "failed"


class Turn(StrEnum):
    SEARCH = "search"
    REFINE = "refine"
    LAYOUT = "layout"
    PAGE = "page"
    SELECT = "select"
    BACK = "back"


class View(BaseModel):
    """All that it takes to show a result again."""

    model_config = ConfigDict(frozen=True)

    search: Search
    hint: Hint | None = None

    def but(self, **changes: object) -> "View":
        return View(search=self.search.model_copy(update=changes), hint=self.hint)


def delta(step: int, trigger: str, turn: Turn, view: View, found: Found) -> dict[str, Any]:
    """`params` is the whole search rather than what changed, so a delta stands alone. Its template comes later."""
    params = view.search.model_dump(mode="json", exclude_defaults=True, exclude={"tool"})
    return {
        "step": step,
        "trigger": trigger,
        "action": {
            "type": turn.value,
            "tool": view.search.tool,
            "params": params | ({"layout_hint": view.hint.value} if view.hint else {}),
        },
        "result": {"count": found.count, "fields": [field.name for field in found.fields]},
        "template": None,
    }


def current(found: Found, template: FormationTemplate | None = None) -> dict[str, Any]:
    meta = {
        "count": found.count,
        "fields": [field.name for field in found.fields],
        "aliases": {field.name: list(field.aliases) for field in found.fields if field.aliases},
    }
    return {"data": found.rows, "meta": meta, "template": template.to_json() if template else None}


def view_of(delta: dict[str, Any]) -> View:
    params = dict(delta["action"]["params"], tool=delta["action"]["tool"])
    hint = params.pop("layout_hint", None)
    return View(search=SEARCH.validate_python(params), hint=hint)


def replay(deltas: Iterable[dict[str, Any]]) -> list[View]:
    """The views that led to the present one, which is last."""
    trail: list[View] = []
    for each in deltas:
        if each["action"]["type"] == Turn.BACK:
            del trail[-2:]
        view = view_of(each)
        if view not in trail[-1:]:
            trail.append(view)
    return trail
