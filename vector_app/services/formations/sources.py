"""The sources of a Formation: products, labs and a lab's devices. Each gives only what the user may see."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, TypeVar

from django.contrib.auth.models import User
from django.db.models import Count, F, Model, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Lower

from vector_app.formation.queries import Facets, Found, LabSearch, ProductSearch, Sort
from vector_app.generation.status import Status
from vector_app.models import Assignment, Catalog, Lab, LabCard, Product, Revision
from vector_app.services.accounts.ownership import Person
from vector_app.services.classes import assignment_service
from vector_app.services.errors import Refused
from vector_app.services.formations import source_rows
from vector_app.services.labs import lab_service
from vector_app.services.search import catalog_service, indexing
from vector_app.services.search.search_service import Collection

Row = TypeVar("Row", bound=Model)

MOST_FACETS = 2000
"""Of each kind, for one catalogue. A rarer brand or category is still found as a word."""

_PRODUCT_ORDERS = {
    Sort.PRICE_ASC: F("price").asc(nulls_last=True),
    Sort.PRICE_DESC: F("price").desc(nulls_last=True),
    Sort.RATING: F("rating").desc(nulls_last=True),
    Sort.NAME: Lower("name").asc(),
}
_LAB_ORDERS = {
    Sort.NAME: Lower("title").asc(),
    Sort.NEWEST: F("pk").desc(),
    Sort.SHORTEST: F("minutes").asc(),
    Sort.LONGEST: F("minutes").desc(),
}


def products(user: Person, search: ProductSearch) -> Found:
    catalogs = _catalogs(user, search.catalog)
    indexing.catch_up_catalogs(catalogs.values())
    rows = Product.objects.filter(
        _one_of("category", search.categories, catalogs),
        _one_of("brand", search.brands, catalogs),
        ~_one_of("category", search.not_categories, catalogs),
        ~_one_of("brand", search.not_brands, catalogs),
        *(~indexing.PRODUCTS.containing(word) for word in search.not_words),
        _stated(price__gte=search.min_price, price__lte=search.max_price, rating__gte=search.min_rating),
        _stated(stock__gt=0 if search.in_stock else None),
        catalog__in=list(catalogs),
    )
    if search.ids:
        rows = rows.filter(pk__in=[int(key) for key in search.ids if key.isdecimal() and len(key) < 19])
    count, page = _page(indexing.PRODUCTS, rows.order_by("catalog_id", "position"), search, _PRODUCT_ORDERS)
    shown = [catalogs[key] for key in sorted({product.catalog_id for product in page})]
    return Found(count, source_rows.product_fields(shown), [source_rows.product(each) for each in page])


def labs(user: Person, search: LabSearch) -> Found:
    ids = _lab_ids(user)
    keys = [key for key, id in ids.items() if not search.ids or id in search.ids]
    indexing.catch_up_revisions(Revision.objects.filter(pk__in=keys))
    cards = LabCard.objects.filter(
        *map(_teaches, search.topics),
        ~_teaches(search.not_topics),
        _stated(level=search.level or None, kind=search.kind or None),
        _stated(minutes__gte=search.min_minutes, minutes__lte=search.max_minutes),
        pk__in=keys,
    )
    count, page = _page(indexing.LABS, cards.order_by("-pk"), search, _LAB_ORDERS)
    own = Revision.objects.filter(pk__in=[card.pk for card in page], lab__in=lab_service.visible_to(user))
    incomplete = {revision.pk for revision in own.only("requirements") if revision.missed}
    rows = [source_rows.lab(card, ids[card.pk], has_missed=card.pk in incomplete) for card in page]
    return Found(count, source_rows.LAB_FIELDS, rows)


def devices(lab: Lab) -> Found:
    """There are none while the lab is being made."""
    revision = None if Status(lab.status).is_generating else lab.revisions.last()
    rows = source_rows.devices(revision.content) if revision else []
    return Found(len(rows), source_rows.DEVICE_FIELDS, rows)


def facets(user: Person, catalog: str = "") -> Facets:
    catalogs = _catalogs(user, catalog).values()

    def values(field: str) -> tuple[str, ...]:
        return tuple(sorted({value for each in catalogs for value in _commonest(field, each.pk, each.created_at)}))

    return Facets(brands=values("brand"), categories=values("category"))


def _catalogs(user: Person, name: str) -> dict[int, Catalog]:
    visible = {catalog.pk: catalog for catalog in catalog_service.visible_to(user)}
    named = {key: each for key, each in visible.items() if name.casefold() in (each.name.casefold(), each.key)}
    if name and not named:
        raise Refused(f"There is no catalogue named {name!r}.")
    return named or visible


@lru_cache(maxsize=256)
def _commonest(field: str, catalog: int, created_at: datetime) -> tuple[str, ...]:
    """A catalogue's rows never change. The time tells it from one that had its key in a database since restored."""
    values = Product.objects.filter(catalog=catalog).exclude(**{field: ""}).values(field)
    return tuple(values.annotate(rows=Count("*")).order_by("-rows", field).values_list(field, flat=True)[:MOST_FACETS])


def _one_of(field: str, values: Sequence[str], catalogs: dict[int, Catalog]) -> Q:
    """A catalogue that lacks the column is searched for the value as words."""
    if not values:
        return Q()
    condition = Q(**{f"{field}__in": values})
    if lacking := [key for key, catalog in catalogs.items() if field not in catalog.mapping]:
        for value in values:
            condition |= Q(catalog__in=lacking) & indexing.PRODUCTS.containing(value)
    return condition


def _stated(**lookups: object) -> Q:
    return Q(**{lookup: value for lookup, value in lookups.items() if value is not None})


def _teaches(any_of: Sequence[str]) -> Q:
    return Q(*(("topics__contains", f" {topic} ") for topic in any_of), _connector=Q.OR)


def _lab_ids(user: Person) -> dict[int, str]:
    """By revision, the user's way to it: the id of the lab that it is current for, or else of its assignment."""
    assigned = assignment_service.visible_to(user) if isinstance(user, User) else Assignment.objects.none()
    newest = Revision.objects.filter(lab=OuterRef("pk")).order_by("-number").values("pk")[:1]
    own = lab_service.visible_to(user).annotate(current=Subquery(newest)).exclude(current=None)
    return {
        **dict(assigned.filter(classroom__students=user.pk).values_list("revision", "pk")),
        **dict(own.values_list("current", "pk")),
    }


def _page(
    collection: Collection[Row], rows: QuerySet[Row], search: ProductSearch | LabSearch, orders: dict[Sort, Any]
) -> tuple[int, list[Row]]:
    """How many match, and the page that was asked for. Only keys are sorted, which an index alone can supply."""
    has_words = bool(search.query.strip())
    if has_words and search.sort not in orders:
        count, keys = collection.page(rows, search.query, search.offset, search.limit)
    else:
        rows = collection.search(rows, search.query) if has_words else rows
        rows = rows.order_by(orders[search.sort], "pk") if search.sort in orders else rows
        count = rows.count()
        start = min(search.offset, count)
        keys = list(rows.values_list("pk", flat=True)[start : min(start + search.limit, count)])
    found = collection.model._default_manager.in_bulk(keys)
    return count, [found[key] for key in keys if key in found]
