"""The editor agent's events from a real server, as they arrive."""

import http.client
import json
from contextlib import closing, contextmanager

from tests.editor import order


@contextmanager
def events_from(server, path, body=None, last_event_id=None):
    """Leaving the block cuts the stream."""
    headers = {"Content-Type": "application/json", "Accept": "text/event-stream"}
    headers |= {"Last-Event-ID": str(last_event_id)} if last_event_id else {}
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        with connection.getresponse() as reply:
            assert reply.status == 200, reply.read()
            yield order.parse(reply)
