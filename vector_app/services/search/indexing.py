"""The collections, and what is indexed of a product and of a lab."""

from collections.abc import Iterable, Iterator

from django.db import transaction
from django.db.models import QuerySet

from vector_app.models import Catalog, Document, DocumentPassage, LabCard, Product, Revision
from vector_app.network.topics import TOPICS
from vector_app.services.search.search_service import BATCH, Collection, Entry

PRODUCTS = Collection(Product, scope_model=Catalog)
LABS = Collection(LabCard, scope_model=Revision)
PASSAGES = Collection(DocumentPassage, scope_model=Document)


def index_catalog(catalog: Catalog) -> None:
    PRODUCTS.index(catalog, _product_entries(catalog))


@transaction.atomic
def index_revision(revision: Revision) -> None:
    """Only what heads the learner's guide. Tasks are left out, since a ticket is the symptom of a fault."""
    lab = revision.content
    card, is_new = LabCard.objects.get_or_create(
        revision=revision,
        defaults={
            "title": lab.title,
            "summary": " ".join(lab.objectives[:2]),
            "topics": "".join(f" {topic} " for topic in lab.topics),
            "level": lab.level,
            "kind": lab.kind,
            "minutes": lab.minutes,
            "devices": len(lab.topology.devices),
            "tasks": len(lab.tasks),
            "verdict": revision.verdict,
        },
    )
    if is_new:
        topics = (f"{topic} {TOPICS[topic].title}" for topic in lab.topics)
        body = "\n".join([*topics, lab.level, lab.kind, lab.scenario, *lab.objectives])
        LABS.index(revision, [Entry(card.pk, lab.title, body)])


def catch_up_revisions(revisions: QuerySet[Revision]) -> None:
    for key in revisions.filter(card=None).values_list("pk", flat=True):
        if revision := Revision.objects.filter(pk=key).first():
            index_revision(revision)


def catch_up_catalogs(catalogs: Iterable[Catalog]) -> None:
    for catalog in catalogs:
        if catalog.count and not PRODUCTS.has(catalog):
            with transaction.atomic():
                if Catalog.objects.select_for_update().filter(pk=catalog.pk).first() and not PRODUCTS.has(catalog):
                    index_catalog(catalog)


def _product_entries(catalog: Catalog) -> Iterator[Entry]:
    """A catalogue with no categories is taken to be one, so "network cards" finds the rows of `network-cards`."""
    subject = "" if "category" in catalog.mapping else catalog.name
    products = catalog.products.order_by("position")
    columns = products.values_list("position", "pk", "name", "extra", "brand", "category", "description")
    position = -1
    while batch := list(columns.filter(position__gt=position)[:BATCH]):
        for _, key, name, extra, *texts in batch:
            cells = (_cell_words(column, value) for column, value in extra.items())
            yield Entry(key, name, "\n".join([subject, *texts, *cells]))
        position = batch[-1][0]


def _cell_words(column: str, value: object) -> str:
    """A number or a tick means little without its column: people look for "24 ports" and "PoE"."""
    if isinstance(value, bool):
        return column if value else ""
    if isinstance(value, int | float):
        return f"{value:.15g} {column}"
    return "" if str(value).startswith(("http://", "https://", "data:")) else str(value)
