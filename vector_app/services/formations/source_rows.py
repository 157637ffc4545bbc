"""The public fields of each source, and its rows. What is not named here never reaches a template."""

from collections import defaultdict
from collections.abc import Sequence

from django.templatetags.static import static

from vector_app.formation.queries import Field, FieldType, Row
from vector_app.models import Catalog, LabCard, Product
from vector_app.network.disclosure import for_learner
from vector_app.network.formats.diagram.drawing import icon_for
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Verdict
from vector_app.network.lab.spec import TopicId
from vector_app.network.topics import TOPICS

LAB_FIELDS = (
    Field("id", FieldType.TEXT),
    Field("name", FieldType.TEXT, ("title",)),
    Field("description", FieldType.TEXT, ("objectives",)),
    Field("summary", FieldType.TEXT, ("level, length and size in one line",)),
    Field("topics", FieldType.TEXT),
    Field("level", FieldType.TEXT),
    Field("kind", FieldType.TEXT),
    Field("minutes", FieldType.NUMBER, ("length",)),
    Field("devices", FieldType.NUMBER),
    Field("tasks", FieldType.NUMBER),
    Field("proven", FieldType.BOOLEAN),
    Field("status", FieldType.TEXT, ("whether it is proven",)),
)
DEVICE_FIELDS = (
    Field("id", FieldType.TEXT),
    Field("name", FieldType.TEXT),
    Field("kind", FieldType.TEXT),
    Field("images", FieldType.IMAGE, ("icon",)),
    Field("addresses", FieldType.TEXT),
    Field("ports", FieldType.TEXT, ("cables",)),
)
_PRODUCT_TYPES = {
    "name": FieldType.TEXT,
    "description": FieldType.TEXT,
    "price": FieldType.PRICE,
    "currency": FieldType.TEXT,
    "images": FieldType.IMAGE,
    "rating": FieldType.RATING,
    "brand": FieldType.TEXT,
    "category": FieldType.TEXT,
    "stock": FieldType.NUMBER,
}


def product_fields(catalogs: Sequence[Catalog]) -> tuple[Field, ...]:
    """Those that any of the catalogues has. A column whose type differs among them is text."""
    headers: defaultdict[str, list[str]] = defaultdict(list)
    extra: dict[str, FieldType] = {}
    for catalog in catalogs:
        for name, header in catalog.mapping.items():
            headers[name].append(header)
        for column in catalog.extra_columns:
            name, kind = column["key"], FieldType(column["type"])
            headers[name].append(column["header"])
            extra[name] = kind if extra.get(name, kind) is kind else FieldType.TEXT
    types = {"id": FieldType.TEXT, **{name: kind for name, kind in _PRODUCT_TYPES.items() if name in headers}}
    if "price" in types:
        types["currency"] = FieldType.TEXT
    if "images" in types:
        types["image_url"] = FieldType.IMAGE
    types |= {name: kind for name, kind in extra.items() if name not in types}
    return tuple(
        Field(name, kind, tuple(dict.fromkeys(header for header in headers[name] if header != name)))
        for name, kind in types.items()
    )


def product(row: Product) -> Row:
    own = {name: getattr(row, name) for name in _PRODUCT_TYPES} | {"image_url": next(iter(row.images), None)}
    return {
        **row.extra,
        **{name: value for name, value in own.items() if value not in (None, "", [])},
        "id": str(row.pk),
    }


def lab(card: LabCard, id: str, has_missed: bool = False) -> Row:
    is_proven = card.verdict == Verdict.PASSED
    proven = "Proven, with gaps" if has_missed else "Proven"
    size = f"{card.devices} device{'s' * (card.devices != 1)}"
    return {
        "id": id,
        "name": card.title,
        "description": card.summary,
        "summary": f"{card.level.capitalize()} · {card.minutes} min · {size}",
        "topics": ", ".join(TOPICS[TopicId(topic)].title for topic in card.topics.split()),
        "level": card.level,
        "kind": card.kind,
        "minutes": card.minutes,
        "devices": card.devices,
        "tasks": card.tasks,
        "proven": is_proven,
        "status": proven if is_proven else "Not proven",
    }


def devices(content: Lab) -> list[Row]:
    """The addresses are those of the guide's table."""
    addresses: defaultdict[str, list[str]] = defaultdict(list)
    for row in for_learner(content).design().addresses:
        addresses[row.device].append(f"{ports.short(row.interface)} {row.label}")
    rows: list[Row] = []
    for device in content.topology.devices:
        peers = content.topology.peers(device.name)
        rows.append(
            {
                "id": device.name,
                "name": device.name,
                "kind": device.kind.replace("-", " "),
                "images": [static(f"vector_app/devices/{icon_for(device)}.svg")],
                "addresses": ", ".join(addresses[device.name]),
                "ports": ", ".join(f"{ports.short(own)} to {peers[own]}" for own in sorted(peers, key=ports.sort_key)),
            }
        )
    return rows
