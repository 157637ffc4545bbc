import pytest

from vector_app.models import Catalog, Product
from vector_app.services.search import indexing


@pytest.fixture
def stock(db):
    """`stock(rows)` makes a catalogue of products, each given as its name or its fields."""

    def make(rows, name="Stock", indexed=True, **fields):
        rows = [{"name": row} if isinstance(row, str) else row for row in rows]
        mapping = {field: field for row in rows for field in row if field != "extra"}
        catalog = Catalog.objects.create(name=name, state="ready", count=len(rows), mapping=mapping, **fields)
        Product.objects.bulk_create(Product(catalog=catalog, position=place, **row) for place, row in enumerate(rows))
        if indexed:
            indexing.index_catalog(catalog)
        return catalog

    return make
