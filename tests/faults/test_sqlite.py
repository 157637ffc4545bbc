"""One story on the default set-up, where `up` starts again whatever dies."""

import sqlite3
from contextlib import closing
from functools import partial

from tests.faults.batch import QUICK, Batch, kill_in_a_proof, kill_with_family, paused
from tests.server import Server, wait_until


def select(folder, query):
    with closing(sqlite3.connect(folder / "data/vector-labs.sqlite3", timeout=60)) as database:
        return database.execute(query).fetchall()


def test_twenty_labs_are_proven_through_every_fault(folder, tmp_path, holdings):
    up = partial(Server, tmp_path, VECTOR_DATA_DIR=str(folder / "data"), TMPDIR=str(folder / "tmp"), **QUICK)
    with up() as server:
        process_count, files = len(holdings.processes()), holdings.files()
        with paused(server.child("generation")):
            batch = Batch(server, partial(select, folder))

        kill_in_a_proof(server.child("generation"))
        batch.wait_for_a_new_proof()

        kill_with_family(server.child("redis-server"))
        batch.wait_for_a_new_proof()

        with paused(server.child("generation")):
            kill_with_family(server.child("cli web"))
            wait_until(server.health, "`up` to start the web server again", every=0.25)
        batch.wait_for_a_new_proof()

        # SQLite has no server to restart. The nearest fault is the death of all its writers at once.
        kill_with_family(server.process.pid)
        assert batch.runs("queued")

    with up() as server:
        batch.assert_all_proven_once(server)
        assert batch.restarts()
        assert (len(holdings.processes()), holdings.namespaces(), holdings.files()) == (process_count, set(), files)
