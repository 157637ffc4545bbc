import pytest
from click.testing import CliRunner
from django.contrib.staticfiles import finders
from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from tests.factories import UserFactory
from vector_app.cli import main
from vector_app.formation.queries import ProductSearch
from vector_app.models import Catalog, CatalogFile, Product, SearchEntry
from vector_app.services.accounts import users
from vector_app.services.accounts.ownership import NOBODY
from vector_app.services.formations import sources
from vector_app.services.search import catalog_service, indexing

pytestmark = pytest.mark.django_db
SPARES = "Item;Net;Price\n<b>Hub</b>;4,50;5,40\nPlug;1;2"


@pytest.fixture(autouse=True)
def _logins(settings):
    settings.VECTOR_AUTH = "required"


def client_of(user):
    client = APIClient()
    client.user = user
    client.force_login(user)
    return client


@pytest.fixture
def owner():
    return client_of(UserFactory())


def upload(client, text=SPARES, **fields):
    body = {"file": SimpleUploadedFile("spares.csv", text.encode()), **fields}
    return client.post("/api/catalogs", body, format="multipart")


def found(user, query="", **more):
    rows = sources.products(user, ProductSearch(query=query, **more)).rows
    return [(row["name"], row.get("price")) for row in rows]


def stored():
    return [model.objects.count() for model in (Catalog, CatalogFile, Product, SearchEntry)]


def test_a_mapping_is_shown_and_corrected_with_no_second_upload(owner):
    catalog = upload(owner).json()
    assert (catalog["name"], catalog["mapping"]) == ("spares", {"name": "Item", "price": "Price"})
    corrected = owner.patch(catalog["links"]["self"], {"mapping": {"price": "net"}}).json()
    assert corrected["catalog_id"] == catalog["catalog_id"]
    assert owner.patch(catalog["links"]["self"], {"currency": "EUR"}).json()["mapping"]["price"] == "Net"
    assert (
        "no column 'Gross'" in owner.patch(catalog["links"]["self"], {"mapping": {"price": "Gross"}}).json()["detail"]
    )
    assert found(owner.user, "hubs") == [("<b>Hub</b>", 4.5)]
    page = owner.get(catalog["links"]["page"]).text
    assert "&lt;b&gt;Hub" in page and "<b>Hub" not in page


def test_a_name_is_replaced_whole_or_not_at_all(owner, monkeypatch):
    first = upload(owner, name="Запас").json()
    before = found(owner.user), stored()
    assert "Row 3" in upload(owner, "name,price\nA,1\nB,1-2", name="Запас").json()["detail"]

    def fail_once_written(catalog):
        assert (catalog.products.count(), found(owner.user)) == (1, before[0])
        raise OSError("No space left")

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(indexing, "index_catalog", fail_once_written)
        upload(owner, "name\nCable", name="Запас")
    assert (found(owner.user), stored()) == before

    assert upload(owner, "name\nCable", name="запас").json()["catalog_id"] == first["catalog_id"]
    assert (found(owner.user), stored()) == ([("Cable", None)], [1, 1, 1, 1])
    assert owner.delete(first["links"]["self"]).status_code == 204
    assert stored() == [0, 0, 0, 0]


def test_a_catalogue_of_several_batches_is_stored_and_removed_whole(owner):
    catalog = upload(owner, "name\n" + "Hub\n" * 2001).json()
    assert stored() == [1, 1, 2001, 2001]
    owner.delete(catalog["links"]["self"])
    assert stored() == [0, 0, 0, 0]


def test_an_upload_is_its_owners_and_the_sample_is_everyones(owner):
    catalog_service.ensure_sample()
    links, stranger = upload(owner).json()["links"], client_of(UserFactory())
    replies = [
        stranger.get(links["page"]),
        *(send(links["self"]) for send in (stranger.get, stranger.patch, stranger.delete)),
    ]
    assert [reply.status_code for reply in replies] == [404] * 4
    (sample,) = stranger.get("/api/catalogs").json()
    assert stranger.delete(sample["links"]["self"]).status_code == 403
    assert upload(stranger, name=sample["name"]).json()["catalog_id"] != sample["catalog_id"]
    assert upload(client_of(users.create_learner("ada", "Ada", "a long password"))).status_code == 403


def test_only_an_instructors_upload_may_pass_the_limit_on_a_body(owner, settings):
    settings.VECTOR_MAX_BODY_BYTES, settings.VECTOR_MAX_CATALOG_BYTES = 1000, 4000
    large = "name\n" + "Hub\n" * 500
    by_token = APIClient(headers={"Authorization": f"Token {users.create_token(owner.user)}"})
    assert [upload(client, large).status_code for client in (owner, by_token)] == [200, 200]
    learner = client_of(users.create_learner("ada", "Ada", "a long password"))
    for client in (learner, APIClient(), APIClient(headers={"Authorization": "Token wrong"})):
        assert upload(client, large).status_code == 413
    assert owner.post("/api/labs/create", {"prompt": large}, format="multipart").status_code == 413
    for times in (2, 3):
        assert "4,000 bytes (VECTOR_MAX_CATALOG_BYTES)" in upload(owner, large * times).json()["detail"]


def test_the_sample_is_loaded_once_with_its_pictures():
    catalog_service.ensure_sample()
    catalog_service.ensure_sample()
    sample = Catalog.objects.get()
    assert (sample.count, sample.notes) == (24, [])
    assert all(finders.find(product.images[0].removeprefix("/static/")) for product in sample.products.all())
    catalog_service.delete(sample)
    catalog_service.ensure_sample()
    assert not catalog_service.visible_to(NOBODY)


@pytest.mark.django_db(transaction=True)
def test_the_command_imports_corrects_lists_and_deletes(tmp_path, monkeypatch):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")

    def run(*arguments):
        return CliRunner().invoke(main, ["catalog", *arguments])

    (file := tmp_path / "spares.csv").write_text(SPARES)
    assert "other: net (number)" in run("import", str(file), "--name", "Spare parts").stdout
    assert run("map", "spare parts", "--map", "price=Net").exit_code == 0
    assert sorted(found(NOBODY, "spare parts")) == [("<b>Hub</b>", 4.5), ("Plug", 1)]
    refused = run("import", str(file), "--map", "colour=Net")
    assert refused.exit_code == 2 and "'colour' is not a product field" in refused.stderr
    assert run("delete", "Spare parts").exit_code == 0
    assert run("list").stdout == "Classroom equipment: 24 products from sample.csv\n"


def test_real_product_lists_import_and_are_found_by_their_names(shared_data):
    for name, count in (("wired-network-card.json", 157), ("wireless-network-card.csv", 376)):
        with (shared_data / "catalogs" / name).open("rb") as file:
            assert catalog_service.import_file(file, name, name.partition(".")[0], is_shared=True).count == count
    assert sources.products(NOBODY, ProductSearch(query="network cards")).count == 157 + 376
    assert found(NOBODY, "X540-T2", catalog="wired-network-card")[0] == ("Intel X540-T2", 87)
    assert found(NOBODY, "wireless TBE550E")[0] == ("TP-Link Archer TBE550E", 79.98)
