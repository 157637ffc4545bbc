"""Importing, replacing and deleting catalogues.

Rows are written and removed in short transactions while their catalogue is out of sight, because SQLite has one write
lock for the whole app. Only the swap that shows a catalogue has to be atomic.
"""

import json
import time
import zlib
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import timedelta
from importlib.resources import files
from itertools import islice
from typing import IO, Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import IntegrityError, connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from vector_app.formation.catalogs.reading import Reading, read_catalog
from vector_app.formation.catalogs.table import BadCatalog, Limits, Options, TooLarge
from vector_app.models import Catalog, CatalogFile, Product
from vector_app.services.accounts import ownership, quotas, users
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Busy, Forbidden, Refused
from vector_app.services.search import indexing
from vector_app.services.search.search_service import BATCH, PAUSE_SECONDS

State = Catalog.State

SAMPLE_NAME = "Classroom equipment"
LONGEST_NAME = 100
INSERT_BATCH = 10_000
"""Each commit rewrites most pages of the indexes, so small batches would make a large import quadratic."""
ABANDONED_AFTER = timedelta(hours=1)
_DEFAULTS = {
    "name": "",
    "description": "",
    "price": None,
    "currency": "",
    "rating": None,
    "brand": "",
    "category": "",
    "stock": None,
}


def visible_to(user: Person) -> QuerySet[Catalog]:
    """The user's own, and the shared ones. Those that were uploaded with logins off are the admin's."""
    visible = Q(owner=None) if ownership.sees_all(user) else Q(is_shared=True)
    if isinstance(user, User):
        visible |= Q(owner=user)
    return Catalog.objects.filter(visible, state=State.READY)


def may_change(user: Person, catalog: Catalog) -> bool:
    return ownership.sees_all(user) or (user.is_authenticated and catalog.owner_id == user.pk)


def require_control(user: Person, catalog: Catalog) -> None:
    if not may_change(user, catalog):
        raise Forbidden("Everyone shares this catalogue, so only an admin can change it.")


def owner_for(user: Person) -> User | None:
    """Who would own this user's upload. With logins off, nobody."""
    if ownership.logins_are_off() or not isinstance(user, User):
        return None
    users.require_instructor(user, "import catalogues")
    return user


def named(name: str, owner: User | None) -> Catalog | None:
    """In any case. SQLite could compare only ASCII that way."""
    ready = Catalog.objects.filter(owner=owner, state=State.READY)
    return next((catalog for catalog in ready if catalog.name.casefold() == name.casefold()), None)


def import_file(
    file: IO[bytes],
    file_name: str,
    name: str,
    owner: User | None = None,
    options: Options | None = None,
    *,
    is_shared: bool = False,
) -> Catalog:
    """Replaces the owner's catalogue of that name, if there is one. A refusal changes nothing."""
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise Refused(f"A catalogue's name must be 1 to {LONGEST_NAME} printable characters.")
    if len(data := file.read(settings.VECTOR_MAX_CATALOG_BYTES + 1)) > settings.VECTOR_MAX_CATALOG_BYTES:
        raise Refused(str(TooLarge(settings.VECTOR_MAX_CATALOG_BYTES)))
    if owner and owner.is_superuser and (unowned := named(name, None)) and not unowned.is_shared:
        owner = None
    with transaction.atomic():
        _require_room(name, owner)
    return _load(
        Catalog(name=name, owner=owner, is_shared=is_shared, file_name=file_name[-255:]), data, options or Options()
    )


def correct(catalog: Catalog, mapping: dict[str, str] | None = None, **choices: str) -> Catalog:
    """Reads the stored file again. Earlier choices stand unless these overrule them."""
    before, mapping = Options(**catalog.options), mapping or {}
    moved = {header.casefold() for header in mapping.values() if header}
    kept = {field: header for field, header in before.mapping.items() if header.casefold() not in moved}
    successor = Catalog(
        name=catalog.name,
        owner=catalog.owner,
        file_name=catalog.file_name,
        is_sample=catalog.is_sample,
        is_shared=catalog.is_shared,
    )
    data = zlib.decompress(catalog.file.compressed)
    return _load(successor, data, replace(before, mapping=kept | mapping, **choices), corrects=catalog)


def delete(catalog: Catalog) -> None:
    Catalog.objects.filter(key=catalog.key, state=State.READY).update(state=State.RETIRED)
    _sweep()


def ensure_sample() -> None:
    """Loads the sample catalogue on first use. Once it is deleted or replaced, it stays so."""
    if Catalog.objects.filter(is_sample=True).exclude(state=State.LOADING).exists() or named(SAMPLE_NAME, None):
        return
    data = files("vector_app.formation.catalogs").joinpath("sample.csv").read_bytes()
    with suppress(Busy):
        _load(
            Catalog(name=SAMPLE_NAME, file_name="sample.csv", is_sample=True, is_shared=True), data, Options(), Limits()
        )


def _load(
    catalog: Catalog, data: bytes, options: Options, limits: Limits | None = None, corrects: Catalog | None = None
) -> Catalog:
    limits = limits or Limits(settings.VECTOR_MAX_CATALOG_BYTES, settings.VECTOR_MAX_CATALOG_ROWS)
    try:
        reading = read_catalog(data, catalog.file_name, options, limits)
    except BadCatalog as error:
        raise Refused(str(error)) from error
    catalog.count, catalog.mapping, catalog.notes = len(reading.rows), reading.mapping, reading.notes
    catalog.columns, catalog.options = [asdict(column) for column in reading.columns], asdict(options)
    catalog.save()
    try:
        CatalogFile.objects.create(catalog=catalog, compressed=zlib.compress(data, 1))
        _insert(catalog, reading)
        indexing.index_catalog(catalog)
        _show(catalog, corrects)
    except BaseException:
        # Unless an interruption came just after the swap.
        if Catalog.objects.filter(pk=catalog.pk, state=State.LOADING).exists():
            _empty(catalog)
            catalog.delete()
        raise
    _sweep()
    return catalog


def _require_room(name: str, owner: User | None) -> None:
    """Asked before the file is read, to refuse quickly, and again at the swap. A replacement takes no more room."""
    if named(name, owner) is None:
        quotas.CATALOGS.require_room(owner, Catalog.objects.filter(owner=owner, state=State.READY))


def _insert(catalog: Catalog, reading: Reading) -> None:
    """`bulk_create` is several times slower, and holds the write lock while it prepares each value."""
    columns = ["catalog_id", "position", "images", "extra", *_DEFAULTS]
    statement = (
        f"INSERT INTO {Product._meta.db_table} ({', '.join(map(connection.ops.quote_name, columns))}) "
        f"VALUES ({', '.join(['%s'] * len(columns))})"
    )
    rows = ((catalog.pk, position, *_values(product)) for position, product in enumerate(reading.products()))
    while batch := list(islice(rows, INSERT_BATCH)):
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.executemany(statement, batch)


def _values(product: dict[str, Any]) -> list[Any]:
    images = json.dumps(product["images"]) if "images" in product else "[]"
    return [images, json.dumps(product["extra"]), *map(product.get, _DEFAULTS, _DEFAULTS.values())]


def _show(catalog: Catalog, corrects: Catalog | None) -> None:
    overtaken = Busy(f"{catalog.name!r} was changed by someone else meanwhile. Try again.")
    try:
        with transaction.atomic():
            _require_room(catalog.name, catalog.owner)
            old = named(catalog.name, catalog.owner)
            if corrects and old != corrects:
                raise overtaken
            if old:
                if not Catalog.objects.filter(pk=old.pk, state=State.READY).update(state=State.RETIRED):
                    raise overtaken
                catalog.key = old.key
            catalog.state = State.READY
            catalog.save(update_fields=["key", "state"])
    except IntegrityError:
        raise overtaken from None


def _sweep() -> None:
    """Removes what is retired, and what a killed import left. The sample's row stays, to say that it was loaded."""
    abandoned = Q(state=State.LOADING, created_at__lt=timezone.now() - ABANDONED_AFTER)
    for catalog in Catalog.objects.filter(Q(state=State.RETIRED) | abandoned):
        _empty(catalog)
        if not catalog.is_sample:
            catalog.delete()


def _empty(catalog: Catalog) -> None:
    indexing.PRODUCTS.index(catalog, [])
    CatalogFile.objects.filter(catalog=catalog).delete()
    for end in range(BATCH, catalog.count + BATCH, BATCH):
        catalog.products.filter(position__lt=end).delete()
        time.sleep(PAUSE_SECONDS)
