from contextlib import suppress
from random import Random

import pytest
from pycrdt import Doc, Map

from tests.editor.draft.sketches import copy_of, random_edit, scribble, sketch
from vector_app.editor import edits, lint, merging
from vector_app.editor.document import read
from vector_app.editor.encoding import BadFrame, read_update
from vector_app.editor.undoing import undo


def editing(random, start, rounds):
    """Three people who hear of each other now and then. Gives their documents, and each update that they made."""
    people, updates = [Doc(client_id=number) for number in (1, 2, 3)], []
    for doc in people:
        doc.apply_update(start)
    for _ in range(rounds):
        doc = random.choice(people)
        subscription = doc.observe(lambda event: updates.append(event.update))
        if random.random() < 0.2:
            scribble(random, doc)
        else:
            with suppress(edits.EditError):
                edits.apply(doc, [random_edit(random, doc)])
        doc.unobserve(subscription)
        if random.random() < 0.3:
            doc.apply_update(random.choice(people).get_update(doc.get_state()))
    return people, updates


@pytest.mark.parametrize("seed", range(4))
def test_concurrent_edits_converge_in_whatever_order_they_arrive(seed):
    random, state, waiting = Random(seed), sketch("R1-R2", "R2-PC1").get_update(), b""
    people, updates = editing(random, state, rounds=60)
    arrivals = updates + random.sample(updates, 5)
    random.shuffle(arrivals)
    for update in arrivals:
        state, waiting, graph, _ = merging.merge(state, waiting, read_update(update))
        for problem in lint.problems(graph):
            assert problem.node in graph.nodes or problem.connection in graph.connections
    assert waiting == b""
    for doc in people:
        for other in people:
            doc.apply_update(other.get_update())
        assert read(doc) == graph
        assert read(doc).content_hash() == graph.content_hash()


@pytest.mark.parametrize("seed", range(4))
def test_any_edits_can_be_undone(seed):
    random, doc = Random(seed), sketch("R1-R2", "R2-PC1")
    before, changes = read(doc), []
    for _ in range(60):
        with suppress(edits.EditError):
            changes += edits.apply(doc, [random_edit(random, doc)])[0].changes
    assert read(doc) != before
    assert undo(doc, changes) == []
    assert read(doc) == before


def test_a_damaged_update_is_refused_or_leaves_a_document_that_still_takes_edits():
    random, start = Random(1), sketch("R1-R2").get_update()
    people, _ = editing(random, start, rounds=12)
    outcomes = set()
    for _ in range(400):
        damaged = bytearray(random.choice(people).get_update(merging.load(start).get_state()))
        for _ in range(random.randint(1, 3)):
            damaged[random.randrange(len(damaged))] = random.choice([0, 1, 2, random.randrange(256)])
        try:
            merged = merging.merge(start, b"", read_update(bytes(damaged)))
        except BadFrame:
            outcomes.add("refused")
            continue
        outcomes.add("taken")
        lint.problems(merged.graph)
        edits.apply(doc := merging.load(merged.state), [edits.AddNode(template="router", id="new")])
        assert "new" in read(copy_of(doc)).nodes
    assert outcomes == {"refused", "taken"}


def test_maps_cannot_be_nested_without_end_by_many_small_updates():
    inner = (doc := Doc()).get("nodes", type=Map)
    state = doc.get_update()
    with pytest.raises(BadFrame, match="more than 1,500"):
        for _ in range(4):
            before = doc.get_state()
            with doc.transaction():
                for _ in range(500):
                    inner["deeper"] = inner = Map()
            state = merging.merge(state, b"", read_update(doc.get_update(before))).state
    shallow = merging.load(state)
    before = shallow.get_state()
    del shallow.get("nodes", type=Map)["deeper"]
    assert merging.merge(state, b"", read_update(shallow.get_update(before))).graph.nodes == {}


def test_updates_that_wait_in_vain_make_room_for_new_ones():
    doc, state, waiting = sketch("R1"), Doc().get_update(), b""
    for _ in range(30):
        before = doc.get_state()
        doc.get("meta", type=Map)["name"] = "x" * 10_000
        state, waiting, _, was_applied = merging.merge(state, waiting, read_update(last := doc.get_update(before)))
        assert not was_applied
    assert len(waiting) <= merging.MOST_WAITING_BYTES and waiting.endswith(last)
