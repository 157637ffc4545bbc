"""Requests made from the OpenAPI schema: none gets a 5xx or opens a connection, and each answer fits the schema.

`SCHEMA_EXAMPLES=40 pytest tests/api/test_schema.py -s` is the long run. No runner is up, so the routes that reach
into a live lab are followed as far as their refusal.
"""

import io
import os
import re
import socket
import traceback
from collections import Counter
from urllib.parse import quote, urlencode

import pytest
import requests
import schemathesis
from django.core.management import call_command
from django.db import connection
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.core import NotSet
from schemathesis.core.failures import Failure, FailureGroup
from urllib3 import encode_multipart_formdata

from tests.api.site import FILES, Site, as_json

EXAMPLES = int(os.environ.get("SCHEMA_EXAMPLES", 2))
JSON, FORM = "application/json", "multipart/form-data"
PARAMETER = re.compile(r"(\w+)/\{(\w+)\}")
AWKWARD_TEXT = ["a\0b", "a\ud800b", "9" * 5000, "\ufdfa" * 100, "²", "1\r\nX: %s{0}'\"\\", "http://lab.invalid/"]
AWKWARD_TIMES = ["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "9999-12-31T23:59:59Z"]
AWKWARD_JSON = [2**31, 2**63, -(2**70), 1e308, float("nan"), None, [], [[]], {"a": {}}]
AWKWARD_NESTED = [
    shape
    for text in AWKWARD_TEXT[:3]
    for shape in ([text], {text: "name"}, {"name": text}, [{"id": text, "value": text}])
]


class Prober:
    """Sends requests, and keeps what is wrong with the answers, so that one run reports all of it."""

    def __init__(self, schema, site):
        self.operations = [each.ok() for each in schema.get_all_operations()]
        self.site, self.wrong, self.statuses, self.worked = site, {}, Counter(), set()

    def send(self, visitor, operation, path, query, body, media_type, accept=JSON):
        url = PARAMETER.sub(lambda match: f"{match[1]}/{quote(_bytes(path[match[2]]), safe='')}", operation.path)
        url += f"?{urlencode({name: _bytes(value) for name, value in query.items()})}"
        asked = f"{operation.method.upper()} {url[:200]} {body!a:.300}"
        try:
            reply = visitor.send(operation.method.upper(), url, *_encoded(body, media_type), accept)
        except Exception as error:
            where = traceback.format_exception(error, limit=-3, chain=False)
            self.wrong.setdefault((operation.label, type(error)), f"{asked}\n{''.join(where)!s:.1500}")
            return
        self.statuses[reply.status_code] += 1
        if reply.status_code < 300:
            self.worked.add(operation.label)
        if reply.status_code >= 500 and operation.path != "/healthz":
            self.wrong.setdefault((operation.label, 500), f"{asked} gave {reply.status_code}: {reply.content}")
        elif reply.get("Content-Type") == JSON and (mismatch := _mismatch(operation, reply)):
            self.wrong.setdefault((operation.label, mismatch[:80]), f"{asked} does not fit the schema: {mismatch:.600}")

    def report(self):
        print(f"{self.statuses.total()} requests to {len(self.operations)} operations: {dict(self.statuses)}")
        if self.wrong:
            pytest.fail("\n\n".join(self.wrong.values()), pytrace=False)


def _bytes(value):
    return value if isinstance(value, bytes) else str(value).encode(errors="surrogatepass")


def _encoded(body, media_type):
    if isinstance(body, NotSet):
        return b"", JSON
    if media_type == FORM and isinstance(body, dict):
        parts = {name: value if isinstance(value, tuple) else _bytes(value) for name, value in body.items()}
        return encode_multipart_formdata({ascii(name)[1:-1]: part for name, part in parts.items()}, "boundary")
    return as_json(body), media_type


def _mismatch(operation, reply):
    request = requests.Request(operation.method, "http://testserver/").prepare()
    response = schemathesis.Response(reply.status_code, {"content-type": [JSON]}, reply.content, request, 0, False)
    try:
        operation.validate_response(response)
    except (Failure, FailureGroup) as failure:
        return " ".join(map(str, getattr(failure, "exceptions", [failure])))
    return None


@pytest.fixture(scope="module")
def document():
    """Making it fails on any warning."""
    call_command("spectacular", "--validate", "--fail-on-warn", "--format=openapi-json", stdout=(text := io.StringIO()))
    return schemathesis.openapi.from_file(text.getvalue())


@pytest.fixture
def prober(document, db, settings, monkeypatch):
    settings.VECTOR_AUTH, settings.VECTOR_SSH_PORT = "required", 2222
    settings.VECTOR_FORMATION_WAIT_SECONDS, settings.VECTOR_RUNNER_SILENCE_SECONDS = 0, 10**6
    document.config.generation.update(with_security_parameters=False)
    tried, connect = [], socket.socket.connect

    def refuse(*arguments, **_):
        tried.append(arguments)
        raise OSError("No request may open a connection")

    def connect_to_redis_only(self, address):
        return (connect if address == str(settings.PRIVATE_REDIS_SOCKET) else refuse)(self, address)

    monkeypatch.setattr(socket.socket, "connect", connect_to_redis_only)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    yield Prober(document, Site())
    assert tried == []


def file_for(operation):
    return FILES[operation.path.split("/")[2]]


def try_generated(prober, operation, mode):
    @seed(f"{operation.label} {mode.value}")
    @settings(
        max_examples=EXAMPLES, database=None, deadline=None, phases=[Phase.generate], suppress_health_check=HealthCheck
    )
    @given(operation.as_strategy(mode), st.randoms(use_true_random=True))
    def probe(case, random):
        for visitor in (prober.site.instructor, prober.site.learner):
            path, query, body = dict(case.path_parameters or {}), dict(case.query or {}), case.body
            for word, name in PARAMETER.findall(operation.path):
                if name not in path or (name != "name" and random.random() < 0.9):
                    path[name] = random.choice(visitor.names[word])
            body = dict(body) if isinstance(body, dict) else body
            for fields in filter(lambda each: isinstance(each, dict), (query, body)):
                fields |= {
                    name: visitor.fields[name] for name in fields if name in visitor.fields and random.random() < 0.5
                }
            if isinstance(body, dict) and case.media_type == FORM and "file" in body:
                name, content = file_for(operation)
                body["file"] = (name, random.choice([content, content, _bytes(body["file"])]))
            accept = "text/html" if random.random() < 0.03 else JSON
            prober.send(visitor, operation, path, query, body, case.media_type, accept)

    probe()


@pytest.mark.skipif(
    connection.vendor == "postgresql" and "SCHEMA_EXAMPLES" not in os.environ,
    reason="The quick run is too short to find what only PostgreSQL refuses; the next test looks for that",
)
def test_generated_requests(prober):
    for operation in prober.operations:
        try_generated(prober, operation, GenerationMode.POSITIVE)
        if operation.body or operation.query:
            try_generated(prober, operation, GenerationMode.NEGATIVE)
    prober.report()


def body_of(operation):
    """The media type, the schema of each field, and the required ones."""
    if not operation.body:
        return JSON, {}, []
    body = operation.body[0]
    document = operation.schema.raw_schema
    content = document["paths"][operation.path][operation.method]["requestBody"]["content"]
    schema = document["components"]["schemas"][content[body.media_type]["schema"]["$ref"].split("/")[-1]]
    fields = {name: field for name, field in schema["properties"].items() if not field.get("readOnly")}
    return body.media_type, fields, [name for name in schema.get("required", []) if name in fields]


def awkward_for(field):
    if field.get("format") == "date-time":
        return AWKWARD_TIMES + AWKWARD_TEXT
    if "string" in field.get("type", []) or "enum" in field:
        return AWKWARD_TEXT
    return AWKWARD_JSON + (AWKWARD_NESTED if field.get("type", "array") == "array" else AWKWARD_TEXT[2:5])


def test_one_awkward_value_in_a_request_that_otherwise_works(prober):
    """Generated text is valid Unicode and seldom long, and a generated body seldom has only one thing wrong."""
    visitor = prober.site.instructor
    for operation in prober.operations:
        media_type, fields, required = body_of(operation)
        path = {name: visitor.names[word][0] for word, name in PARAMETER.findall(operation.path)}
        wanted = required or [name for name in fields if name in visitor.fields]
        body = {name: file_for(operation) if name == "file" else visitor.fields[name] for name in wanted}
        requests = [
            (path, {}, body),
            *((path | {name: value}, {}, body) for name in path for value in [2**70, *AWKWARD_TEXT[:2]]),
            *((path, {each.name: value}, body) for each in operation.query for value in [2**70, *AWKWARD_TEXT]),
            *((path, {}, body | {name: value}) for name in fields for value in awkward_for(fields[name])),
        ]
        if "file" in body:
            name, content = body["file"]
            texts = [text for text in AWKWARD_TEXT if "\ud800" not in text]
            requests += [(path, {}, {"file": (text + name, content)}) for text in texts]
            requests += [(path, {}, {"file": (name, content + _bytes(text))}) for text in AWKWARD_TEXT[:2]]
        for request in requests:
            prober.send(visitor, operation, *request, media_type)
        if operation.method == "get":
            prober.send(visitor, operation, path, {}, body, media_type, accept="text/html")
    prober.report()
    assert len(prober.worked) > 0.8 * len(prober.operations), "too few requests get past the first checks"
