"""Files are sent from disk, as a server hands them over, so that a cap counts only the app's work."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.knowledge.files import syllabus_docx
from tests.limits.caps import assert_refused, capped, quickly
from vector_app.models import Catalog, Document

full_size = pytest.mark.full_size


@pytest.fixture
def form(api, tmp_path):
    """`form(path, name, content)` gives a function that sends it."""

    def prepare(path, name, content):
        body = tmp_path / f"{len(content)}.form"
        size = body.write_bytes(encode_multipart(BOUNDARY, {"file": SimpleUploadedFile(name, content)}))

        def send():
            with body.open("rb") as stream:
                sent = {"CONTENT_LENGTH": str(size), "wsgi.input": stream}
                return api.generic("POST", path, content_type=MULTIPART_CONTENT, **sent)

        return send

    return prepare


def catalogue(rows, description=""):
    lines = (f"Switch {number},{number % 900}.50,Brand {number % 50},{description}\n" for number in range(rows))
    return f"name,price,brand,description\n{''.join(lines)}".encode()


def assert_searchable(api, settings, rows):
    settings.VECTOR_FORMATION_WAIT_SECONDS = 0
    assert Catalog.objects.get(name="stock").products.count() == rows
    found = api.post("/api/v1/chat/pipeline", {"query": f"switch {rows - 1}", "catalog": "stock"}).json()
    assert "Found 1 " in " ".join(found["messages"]), found["messages"]


@pytest.mark.parametrize(
    ("rows", "megabytes", "seconds"), [(2000, 100, 3), pytest.param(500_000, 1000, 120, marks=full_size)]
)
def test_the_rows_of_a_catalogue(api, form, settings, rows, megabytes, seconds):
    if rows < 500_000:
        settings.VECTOR_MAX_CATALOG_ROWS = rows
    under, over = (form("/api/catalogs", "stock.csv", catalogue(count)) for count in (rows, rows + 1))

    with capped(megabytes / 2, seconds / 10 + 1):
        assert_refused(over(), f"{rows:,} rows", "VECTOR_MAX_CATALOG_ROWS")
    with capped(megabytes, seconds):
        assert under().json()["count"] == rows

    assert_searchable(api, settings, rows)


@pytest.mark.parametrize(
    ("size", "megabytes", "seconds"), [(1_000_000, 100, 3), pytest.param(100_000_000, 1500, 180, marks=full_size)]
)
def test_the_bytes_of_a_catalogue(api, form, settings, size, megabytes, seconds):
    if size < 100_000_000:
        settings.VECTOR_MAX_CATALOG_BYTES = size
    rows = size // 1000
    largest = catalogue(rows, "managed and quiet " * 53).ljust(size, b"\n")
    assert len(largest) == size
    under, over = (form("/api/catalogs", "stock.csv", content) for content in (largest, largest + b"\n"))

    with quickly():
        assert_refused(over(), f"{size:,} bytes", "VECTOR_MAX_CATALOG_BYTES")
    with capped(megabytes, seconds):
        assert under().json()["count"] == rows

    assert_searchable(api, settings, rows)


def test_the_catalogue_limits_that_are_lowered_above(settings):
    assert (settings.VECTOR_MAX_CATALOG_ROWS, settings.VECTOR_MAX_CATALOG_BYTES) == (500_000, 100_000_000)


def word_file(size):
    """Most of a large document is its pictures."""
    text = syllabus_docx()

    def with_picture(picture):
        with ZipFile(file := BytesIO(text), "a") as archive:
            archive.writestr("word/media/image1.png", picture)
        return file.getvalue()

    return with_picture(bytes(size - len(with_picture(b""))))


def test_the_bytes_of_a_document(form):
    under, over = (form("/api/documents", "syllabus.docx", word_file(size)) for size in (25_000_000, 25_000_001))

    with quickly():
        assert_refused(over(), "25,000,000 bytes", "VECTOR_MAX_DOCUMENT_BYTES")
    with capped(megabytes=150, cpu_seconds=4):
        assert under().json()["size"] == 25_000_000

    assert "Subnetting" in Document.objects.get(name="syllabus.docx").passages.first().text
