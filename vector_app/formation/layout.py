"""What a template must keep to, and the built-in Agent 2. Neither ever has a row."""

import hashlib
import json
import math
from bisect import bisect
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from vector_app.formation.queries import Field, FieldType
from vector_app.formation.types import (
    MOST_ATOMS,
    Action,
    AtomTemplate,
    AtomType,
    FormationTemplate,
    GridConfig,
    Hint,
    ImageSize,
    Mode,
    Size,
    WidgetTemplate,
)

BAND_STARTS = (2, 7)
NUMERIC = {FieldType.NUMBER, FieldType.PRICE, FieldType.RATING}
SHOWS = {
    AtomType.TEXT: set(FieldType) - {FieldType.IMAGE},
    AtomType.NUMBER: NUMERIC,
    AtomType.PRICE: {FieldType.PRICE, FieldType.NUMBER},
    AtomType.IMAGE: {FieldType.IMAGE},
    AtomType.RATING: {FieldType.RATING},
    AtomType.BADGE: set(FieldType) - {FieldType.IMAGE},
    AtomType.BUTTON: set(FieldType),
}
SIZE_ON_HINT = {
    Hint.TINY: Size.TINY,
    Hint.SMALL: Size.SMALL,
    Hint.COMPACT: Size.SMALL,
    Hint.GALLERY: Size.TINY,
    Hint.LARGE: Size.LARGE,
    Hint.DETAILS: Size.LARGE,
    Hint.COMPARISON: Size.LARGE,
}
IMAGE_SIZE = {Size.MEDIUM: ImageSize.MEDIUM, Size.LARGE: ImageSize.LARGE}
# What a card shows first. Fields that are not listed follow, in their source's order.
FIRST = ("images", "name", "price", "rating", "brand", "description", "stock")
LAST = "category"
FIRST_OF_A_LAB = ("name", "level", "minutes", "topics", "description", "kind", "devices", "status")
NEVER_SHOWN = {"id", "currency", "image_url"}
BADGES = {"stock", "level", "kind", "status"}
PERCENTAGES = ("%", "percent", "discount", "скидк", "процент")
TALLIES = ("reviews", "sold", "views", "votes", "отзыв")


@dataclass(frozen=True)
class Shape:
    """All that Agent 2 knows of a result. `count` is how many rows there are to draw."""

    count: int
    fields: tuple[Field, ...]
    hint: Hint | None = None
    of_labs: bool = False

    @property
    def band(self) -> int:
        return bisect(BAND_STARTS, self.count)

    @property
    def key(self) -> str:
        shape = [self.band, [asdict(field) for field in self.fields], self.hint, self.of_labs]
        return hashlib.sha256(json.dumps(shape).encode()).hexdigest()

    @property
    def actions(self) -> list[Action]:
        return list(Action) if self.of_labs else [Action.QUERY]

    @property
    def columns(self) -> int:
        return self.band + 1

    @property
    def modes(self) -> list[Mode]:
        """The built-in choice is first."""
        if self.hint in (Hint.LIST, Hint.COMPACT, Hint.TEXT):
            return [Mode.LIST]
        if self.count == 1:
            return [Mode.SINGLE]
        if self.hint is Hint.CAROUSEL:
            return [Mode.CAROUSEL]
        return [Mode.GRID, Mode.CAROUSEL] if self.band == len(BAND_STARTS) and not self.hint else [Mode.GRID]

    def check(self, template: FormationTemplate) -> None:
        """Raises a ValueError that lists every problem."""
        if problems := list(self._problems(template)):
            raise ValueError("\n".join(problems))

    def _problems(self, template: FormationTemplate) -> Iterator[str]:
        if template.mode not in self.modes:
            yield f"the mode must be {' or '.join(self.modes)}, not {template.mode}"
        elif template.mode is Mode.GRID and template.grid and template.grid.cols != self.columns:
            yield f"the grid must have {self.columns} columns, not {template.grid.cols}"
        types = {field.name: field.type for field in self.fields}
        for atom in template.widget_template.atoms:
            if atom.field not in types:
                yield f"{atom.field!r} is not a public field"
            elif types[atom.field] not in SHOWS[atom.type]:
                yield f"a {atom.type} atom cannot show {atom.field!r}, whose type is {types[atom.field]}"
            if atom.action and atom.action not in self.actions:
                yield f"the action must be {' or '.join(self.actions)}, not {atom.action}"


def built_in(shape: Shape) -> FormationTemplate:
    mode = shape.modes[0]
    size = Size.LARGE if shape.count == 1 or shape.of_labs else Size.MEDIUM
    size = SIZE_ON_HINT.get(shape.hint, size) if shape.hint else size
    buttons = _buttons(shape)[: MOST_ATOMS[size] // 3]
    atoms = [_atom(field, size) for field in _by_importance(shape, size)][: MOST_ATOMS[size] - len(buttons)]
    return FormationTemplate(
        mode=mode,
        grid=grid_for(shape.count, shape.columns) if mode is Mode.GRID else None,
        widgetTemplate=WidgetTemplate(size=size, atoms=(*atoms, *buttons)),
    )


def grid_for(count: int, columns: int) -> GridConfig:
    return GridConfig(rows=math.ceil(count / columns), cols=columns)


def _by_importance(shape: Shape, size: Size) -> list[Field]:
    first: tuple[str, ...] = FIRST_OF_A_LAB if shape.of_labs else FIRST
    if shape.of_labs and size is not Size.LARGE:
        first = ("name", "summary", "topics", "status")
    if shape.hint is Hint.TEXT:
        first = ("name", "description", *first)
    fields = [field for field in shape.fields if field.name not in NEVER_SHOWN]
    if shape.hint in (Hint.TEXT, Hint.COMPACT, Hint.TINY):
        fields = [field for field in fields if field.type is not FieldType.IMAGE]
    if shape.hint is Hint.COMPARISON or (size is not Size.LARGE and shape.hint is not Hint.TEXT):
        fields = [field for field in fields if field.name != "description"]
    order = [*first, *(field.name for field in fields if field.name != LAST), LAST]
    return sorted(fields, key=lambda field: order.index(field.name))


def _buttons(shape: Shape) -> list[AtomTemplate]:
    if shape.of_labs:
        return [_button("Open", Action.OPEN_LAB), _button("Start", Action.START_LAB)]
    return [_button("Details", Action.QUERY)] if shape.hint is Hint.LARGE and shape.count > 1 else []


def _button(label: str, action: Action) -> AtomTemplate:
    return AtomTemplate(type=AtomType.BUTTON, field="id", label=label, action=action)


def _atom(field: Field, size: Size) -> AtomTemplate:
    names = " ".join([field.name, *field.aliases]).casefold()
    look: dict[str, Any]
    match field.type:
        case FieldType.IMAGE:
            look = {"type": "image", "size": IMAGE_SIZE.get(size, ImageSize.SMALL)}
        case FieldType.PRICE:
            look = {"type": "price", "format": "currency"}
        case FieldType.RATING:
            look = {"type": "rating"}
        case _ if field.name in BADGES or field.type is FieldType.BOOLEAN:
            look = {"type": "badge"}
        case FieldType.NUMBER if any(word in names for word in PERCENTAGES):
            look = {"type": "number", "format": "percent"}
        case FieldType.NUMBER:
            look = {"type": "number", "format": "compact" if any(word in names for word in TALLIES) else None}
        case _:
            look = {"type": "text", "style": {"name": "heading", "description": "body"}.get(field.name, "caption")}
    return AtomTemplate(field=field.name, **look)
