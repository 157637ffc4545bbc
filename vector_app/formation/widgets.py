"""Applies one template to every row."""

import hashlib
from typing import Any

from vector_app.formation.layout import Shape, grid_for
from vector_app.formation.queries import Field, FieldType, Row
from vector_app.formation.types import (
    Action,
    Atom,
    AtomTemplate,
    AtomType,
    FormationTemplate,
    FormationWithData,
    Hint,
    Mode,
    NumberFormat,
    Size,
    Variant,
    Widget,
    WidgetTemplate,
    WidgetType,
)

HIGHEST_RATING = 5
LOW_STOCK = 5
HOLDERS = {
    Hint.COMPARISON: WidgetType.COMPARISON_TABLE,
    Hint.GALLERY: WidgetType.IMAGE_CAROUSEL,
    Hint.COMPACT: WidgetType.PRODUCT_LIST,
}
VARIANTS = {
    "intermediate": Variant.WARNING,
    "advanced": Variant.DANGER,
    "troubleshoot": Variant.WARNING,
    "Not proven": Variant.WARNING,
    "Proven, with gaps": Variant.WARNING,
}
EMPTY = FormationWithData(mode=Mode.GRID)


def apply(template: FormationTemplate, shape: Shape, rows: list[Row]) -> FormationWithData:
    """Raises a ValueError for a template that does not suit the shape, wherever it came from."""
    shape.check(template)
    fields = {field.name: field for field in shape.fields}
    kind = WidgetType.TEXT_BLOCK if shape.hint is Hint.TEXT else WidgetType.PRODUCT_CARD
    cards = [_card(kind, template.widget_template, fields, row, index) for index, row in enumerate(rows)]
    if shape.hint and shape.hint in HOLDERS:
        mode = Mode.LIST if template.mode is Mode.LIST else Mode.SINGLE
        return FormationWithData(mode=mode, widgets=[_holder(HOLDERS[shape.hint], template, cards)])
    grid = grid_for(len(rows), shape.columns) if template.mode is Mode.GRID else None
    return FormationWithData(mode=template.mode, grid=grid, widgets=cards)


def _card(kind: WidgetType, template: WidgetTemplate, fields: dict[str, Field], row: Row, index: int) -> Widget:
    atoms = [atom for each in template.atoms if (atom := _atom(each, fields[each.field], row, index))]
    identity = _identity(kind, str(row["id"]))
    return Widget(id=identity, type=kind, size=template.size, priority=index, atoms=atoms, meta={"id": row["id"]})


def _holder(kind: WidgetType, template: FormationTemplate, cards: list[Widget]) -> Widget:
    shown = {atom.meta["field"] for card in cards for atom in card.atoms if atom.type is not AtomType.BUTTON}
    fields = list(dict.fromkeys(atom.field for atom in template.widget_template.atoms if atom.field in shown))
    identity = _identity(kind, *(card.id for card in cards))
    return Widget(id=identity, type=kind, size=Size.LARGE, priority=0, children=cards, meta={"fields": fields})


def _identity(*parts: str) -> str:
    return "w_" + hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def _atom(template: AtomTemplate, field: Field, row: Row, index: int) -> Atom | None:
    value = _value(field, row)
    if value is None or value == "":
        return None
    meta: dict[str, Any] = {"field": field.name, "label": _label(field), **template.options}
    match template.type:
        case AtomType.BUTTON if template.action is Action.QUERY:
            value, meta["query"] = template.label, f"details of number {index + 1}"
        case AtomType.BUTTON:
            value, meta["lab_id"] = template.label, row["id"]
        case AtomType.RATING:
            value = min(max(value, 0), HIGHEST_RATING)
        case AtomType.BADGE:
            meta["variant"] = _variant(field, value, template.variant or Variant.SUCCESS).value
    if field.type is FieldType.PRICE or template.type is AtomType.PRICE or template.format is NumberFormat.CURRENCY:
        meta["currency"] = row.get("currency") or None
    return Atom(type=template.type, value=value, meta=meta)


def _value(field: Field, row: Row) -> Any:
    value = row.get(field.name)
    if not isinstance(value, list):
        return value
    return next(iter(value), None) if field.type is FieldType.IMAGE else ", ".join(map(str, value))


def _label(field: Field) -> str:
    words = field.name.replace("_", " ")
    return words[:1].upper() + words[1:]


def _variant(field: Field, value: Any, otherwise: Variant) -> Variant:
    """A template is made without values, so it cannot know that this one is bad news."""
    if not value:
        return Variant.DANGER
    if field.name == "stock" and isinstance(value, int | float) and value < LOW_STOCK:
        return Variant.WARNING
    return VARIANTS.get(str(value), otherwise)
