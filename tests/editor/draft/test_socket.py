import shutil
import subprocess
from contextlib import ExitStack
from functools import cache

import pytest
from django.conf import settings
from pycrdt import Map, create_awareness_message, create_update_message, write_message
from redis import Redis
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.editor.draft.web import Client, Web
from tests.factories import UserFactory
from tests.server import wait_until
from vector_app.editor.document import read
from vector_app.editor.edits import AddNode, Connect, RemoveNode, RenameNode
from vector_app.models import Draft, Token
from vector_app.services.drafts import draft_service

pytestmark = pytest.mark.django_db(transaction=True)

LIMITS = {"VECTOR_MAX_DRAFT_FRAME_BYTES": "100000", "VECTOR_MAX_DRAFT_BYTES": "50000"}
IN_META = b"\x01\x01\x09\x00\x28\x01\x04meta\x01k\x01"
"""The start of an update in which client 9 sets `meta.k`. A value and a count of deletions follow."""
BAD_FRAMES = [
    ("hello", "binary"),
    (b"", "ends too soon"),
    (b"\x07\x00", "neither a sync nor"),
    (b"\x00\x00\x05\xff\xff\xff\xff\x0f", "ends too soon"),
    (b"\x00\x02" + b"\xff" * 20, "too large"),
    (create_update_message(IN_META + b"\x78\x00") + b"\0", "after its end"),
    (create_update_message(IN_META + b"\x77\x01\xff\x00"), "not UTF-8"),
    (create_update_message(IN_META + b"\x75\x01" * 45_000 + b"\x78\x00"), "nested more than 16 deep"),
    (create_update_message(IN_META + b"\x77" + write_message(b"x" * 60_000) + b"\0"), "VECTOR_MAX_DRAFT_BYTES"),
    (create_update_message(IN_META + b"\x77" + write_message(b"x" * 100_000) + b"\0"), "DRAFT_FRAME_BYTES"),
    (create_update_message(b"\x01\x01\x09\x00\x88\x09\x00\x01\x78\x00"), "depends on a later one"),
    # Two operations, each placed after the other.
    (create_update_message(b"\x02\x01\x09\x00\x88\x08\x00\x01\x78\x01\x08\x00\x88\x09\x00\x01\x78\x00"), "fit"),
    (create_awareness_message(b"\x01\x09\x01\x01{"), "not JSON"),
    (create_awareness_message(b"\x01\x09\x01\x017"), "not an object"),
]


@pytest.fixture(scope="module")
def web(django_db_setup, tmp_path_factory, require):
    command = [require(shutil.which("redis-server"), "Redis"), "--port", "0", "--save", "", "--unixsocket"]
    with subprocess.Popen([*command, settings.PRIVATE_REDIS_SOCKET], stdout=subprocess.DEVNULL) as redis:
        web = Web(tmp_path_factory.mktemp("web") / "log", VECTOR_AUTH="required", **LIMITS)
        try:
            wait_until(settings.PRIVATE_REDIS_SOCKET.exists, "Redis")
            yield web
        finally:
            web.kill()
            web.listener.close()
            redis.terminate()
    assert "Traceback" not in web.log.read_text(), web.log.read_text()


@pytest.fixture
def draft():
    draft = draft_service.create(UserFactory())
    draft_service.apply(draft, [AddNode(template="router", id="r1")])
    return draft


@pytest.fixture
def join(web, draft):
    token_of = cache(lambda user: Token.objects.create(user=user))
    with ExitStack() as sockets:

        def join(user=draft.owner, doc=None):
            token = user and token_of(user)
            return Client(sockets.enter_context(web.socket(draft, token)), doc)

        yield join


def stored_names(draft):
    return [node.name for node in draft_service.read(draft).nodes.values()]


def test_two_sockets_and_another_process_edit_at_once_and_lose_nothing(join, draft):
    ada, bob = join(), join()
    for number in range(8):
        ada.edit(AddNode(template="pc", name=f"A{number}"))
        bob.edit(AddNode(template="pc", name=f"B{number}"))
        draft_service.apply(draft, [AddNode(template="pc", name=f"C{number}")])
    bob.edit(RemoveNode(node="R1"))
    everyone = [f"{letter}{number}" for letter in "ABC" for number in range(8)]
    for client in (ada, bob):
        client.until(lambda client=client: client.names == everyone)
    draft.refresh_from_db()
    assert read(ada.doc) == read(bob.doc) == draft.graph
    assert (draft.node_count, len(draft.problems)) == (24, 24)
    join()
    assert Draft.objects.get().version == draft.version


def test_bad_frames_are_dropped_with_a_reason_and_the_socket_goes_on(join, draft):
    sender, watcher = join(), join()
    before = draft_service.stored_state(draft)
    for frame, _ in BAD_FRAMES:
        sender.socket.send(frame)
    sender.sync()
    for complaint, (_, reason) in zip(sender.complaints, BAD_FRAMES, strict=True):
        assert reason in complaint
    assert draft_service.stored_state(draft) == before
    sender.edit(RenameNode(node="R1", name="HQ"))
    watcher.until(lambda: watcher.names == ["HQ"])
    assert "k" not in watcher.doc.get("meta", type=Map) and not watcher.complaints and not watcher.present


def test_presence_reaches_a_latecomer_and_goes_with_its_own_socket(join):
    ada = join()
    ada.appear("Ada")
    bob, cy = join(), join()
    bob.appear("Bob")
    for client in (ada, bob, cy):
        client.until(lambda client=client: client.present == ["Ada", "Bob"])
    bob.socket.close()
    cy.until(lambda: "Bob" not in cy.present)
    cy.sync()
    assert cy.present == ["Ada"]


def test_only_the_owner_and_collaborators_get_in_and_stay_in(join, draft):
    colleague = UserFactory()
    for user, status in ((None, 401), (colleague, 404)):
        with pytest.raises(InvalidStatus) as refusal:
            join(user)
        assert refusal.value.response.status_code == status
    draft_service.share(draft.owner, draft, colleague.username)
    guest, host = join(colleague), join()
    assert guest.names == ["R1"]
    draft.collaborators.clear()
    with pytest.raises(ConnectionClosed, match="4404"):
        guest.edit(RemoveNode(node="R1"))
        guest.until(lambda: False)
    assert stored_names(draft) == ["R1"]
    draft_service.delete(draft.owner, draft)
    with pytest.raises(ConnectionClosed, match="4404"):
        host.until(lambda: False)


def test_a_relay_that_redis_lost_is_made_up_for(join, draft):
    client = join()
    with Redis.from_url(settings.REDIS_URL) as redis:
        redis.flushall()
    draft_service.apply(draft, [RemoveNode(node="R1")])
    client.until(lambda: client.names == [])


def test_a_restart_loses_neither_the_draft_nor_an_early_update_nor_offline_work(web, join, draft):
    ada, bob = join(), join()
    late = ada.prepare(AddNode(template="pc"))
    ada.edit(Connect(a="R1", b="PC1"))
    wait_until(lambda: Draft.objects.get().waiting, "the update to be stored")
    assert draft_service.read(draft).connections == {}
    web.kill()
    bob.prepare(AddNode(template="switch"))
    web.start()

    newcomer = join()
    assert newcomer.names == ["R1"]
    newcomer.socket.send(late)
    bob = join(doc=bob.doc)
    for client in (newcomer, bob):
        client.until(lambda client=client: client.names == ["PC1", "R1", "SW1"])
    assert len(read(bob.doc).connections) == 1
    assert not Draft.objects.get().waiting
