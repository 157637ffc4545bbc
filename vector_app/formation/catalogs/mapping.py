"""Which column is which product field."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from vector_app.formation.catalogs import currencies
from vector_app.formation.catalogs.table import BadCatalog, quoted

_NAMES = {
    "name": "name, title, название, наименование, model name, product, item, товар, продукт, model, модель, "
    "номенклатура, имя, equipment, device, оборудование, устройство",
    "description": "description, desc, описание, short description, краткое описание, summary, details, about",
    "price": "price, цена, price amount, price value, sale price, retail price, розничная цена, list price, cost, "
    "стоимость, msrp",
    "currency": "currency, валюта, currency code, price currency, код валюты",
    "images": "images, image, изображения, изображение, фото, фотография, photos, photo, pictures, picture, картинка, "
    "картинки, img, thumbnail",
    "rating": "rating, рейтинг, оценка, stars, average rating, rating average, rating value, rating rate",
    "brand": "brand, бренд, brand name, manufacturer, manufacturer name, производитель, марка, торговая марка, make, "
    "maker, vendor",
    "category": "category, категория, category name, categories, раздел, группа, group, type, тип, вид",
    "stock": "stock, остаток, остатки, quantity, qty, количество, кол во, stock quantity, stock count, inventory, "
    "складе, наличие, наличии",
}
NAMES = {field: names.split(", ") for field, names in _NAMES.items()}
"""Each field's headers, the likeliest first."""
FIELDS = tuple(NAMES)
RESERVED = {*FIELDS, "id", "image_url"}
FILLER = {"product", "item", "unit", "url", "urls", "link", "src", "in", "pcs", "товара", "ссылка", "на", "в", "шт"}
INNER, LOOSE = 100, 200
"""Added to the rank of a nested key that matches by its last part, and of a header that merely holds the word."""


def words_of(header: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header).casefold())


@lru_cache(maxsize=1024)
def meaning_of(header: str) -> tuple[int, str] | None:
    """The field that a header names, after a rank that is lower for a surer match."""
    if match := _match(header):
        return match
    if "." in header and (match := _match(header.rpartition(".")[2])):
        return match[0] + INNER, match[1]
    if {"price", "цена"} & set(words_of(header)):
        return LOOSE, "price"
    return None


def _match(header: str) -> tuple[int, str] | None:
    words = words_of(re.sub(r"\([^()]*\)", "", header))
    bare = [word for word in words if word not in FILLER and not currencies.code_of(word)]
    for extra, phrase in enumerate((" ".join(words), " ".join(bare))):
        for field, names in NAMES.items():
            if phrase in names:
                return 2 * names.index(phrase) + extra, field
    return None


def fields_named(headers: Iterable[object]) -> set[str]:
    """The fields that these surely name. It tells a header from a title or a product."""
    meanings = (meaning_of(header) for header in headers if isinstance(header, str) and len(header) < 100)
    return {meaning[1] for meaning in meanings if meaning and meaning[0] < LOOSE}


def map_columns(headers: Sequence[str], chosen: dict[str, str]) -> dict[str, str]:
    """Each field's header: the user's choice, or else the likeliest that is left."""
    mapping: dict[str, str] = {}
    for field, wanted in chosen.items():
        if field not in FIELDS:
            raise BadCatalog(f"{quoted(field)} is not a product field. They are: {', '.join(FIELDS)}.")
        if wanted:
            if (header := _find(wanted, headers)) in mapping.values():
                raise BadCatalog(f"The column {quoted(header)} is mapped to two fields. Choose one.")
            mapping[field] = header
    if chosen.get("name") == "":
        raise BadCatalog("A product needs a name. Map a column to it.")
    free = [header for header in headers if header not in mapping.values()]
    guesses = sorted((meaning, place) for place, header in enumerate(free) if (meaning := meaning_of(header)))
    for (_, field), place in guesses:
        if field not in chosen:
            mapping.setdefault(field, free[place])
    return mapping


def _find(wanted: str, headers: Sequence[str]) -> str:
    alike = [header for header in headers if header.casefold() == wanted.strip().casefold()]
    if not alike:
        raise BadCatalog(f"There is no column {quoted(wanted)}. The file has: {', '.join(map(quoted, headers))}.")
    return wanted if wanted in alike else alike[0]


def key_for(header: str, taken: set[str]) -> str:
    """The name by which a template refers to one of the other columns."""
    key = stem = "_".join(re.findall(r"[^\W_]+", header.casefold()))[:60] or "column"
    if key in RESERVED:
        key = stem = f"file_{key}"
    count = 1
    while key in taken:
        key = f"{stem}_{(count := count + 1)}"
    return key
