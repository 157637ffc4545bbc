import io

import pytest
from rest_framework.test import APIClient

from vector_app.models import Formation
from vector_app.services.formations import queries
from vector_app.services.search import catalog_service


class Searcher(APIClient):
    """One person's run of queries, with this process as the worker."""

    session_id = None

    def send(self, query, **body):
        return self.post("/api/v1/chat/pipeline", {"query": query, "session_id": self.session_id, **body})

    def ask(self, query, **body):
        sent = self.send(query, **body)
        assert sent.status_code in (200, 202), sent.content
        self.session_id = sent.json()["session_id"]
        return self.work(sent.json()["formation_id"])

    def work(self, formation_id):
        if run := Formation.objects.get(pk=formation_id).run_id:
            queries.execute(run)
        return self.get(f"/api/formations/{formation_id}").json()

    def values(self, reply, field="name"):
        widgets = reply["formation"]["widgets"]
        cards = [card for widget in widgets for card in widget["children"] or [widget]]
        return [atom["value"] for card in cards for atom in card["atoms"] if atom["meta"]["field"] == field]


@pytest.fixture
def searcher(db, settings):
    settings.VECTOR_FORMATION_WAIT_SECONDS = 0
    catalog_service.ensure_sample()
    return Searcher()


@pytest.fixture
def load(db):
    return lambda name, text: catalog_service.import_file(io.BytesIO(text.encode()), f"{name}.csv", name)
