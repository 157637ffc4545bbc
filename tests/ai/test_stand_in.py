"""The stand-in is worth testing against only if it really refuses. These go to it through the bare SDK."""

import anthropic
import pytest

from tests.model_server import KEY, Say

SONNET = "claude-sonnet-5-6"
USER = {"role": "user", "content": "Hello."}
TEXT = {"type": "string"}
CALL = {"type": "tool_use", "id": "toolu_1", "name": "show", "input": {}}
RESULT = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_1", "content": "Done."}]}
FORGED = {"type": "thinking", "thinking": "Edited.", "signature": "abc"}


def record(required=True, **fields):
    names = list(fields) if required else []
    return {"type": "object", "properties": fields, "required": names, "additionalProperties": False}


def many(count, schema):
    return {f"field{number}": schema for number in range(count)}


def output(schema):
    return {"output_config": {"format": {"type": "json_schema", "schema": schema}}}


def tools(count, **options):
    return [{"name": f"tool{number}", "input_schema": record(), **options} for number in range(count)]


def assistant(content):
    return {"role": "assistant", "content": content}


NULLABLE = {"anyOf": [TEXT, {"type": "null"}]}
NODE = {"$ref": "#/$defs/Node"}


@pytest.fixture
def send(stand_in):
    stand_in.always("Hi.")

    def request(key=KEY, stream=False, **parameters):
        parameters = {"model": SONNET, "max_tokens": 100, "messages": [USER]} | parameters
        with anthropic.Anthropic(api_key=key, base_url=stand_in.url, max_retries=0) as sdk:
            if not stream:
                return sdk.messages.create(**parameters)
            with sdk.messages.stream(**parameters) as events:
                return events.get_final_message()

    return request


@pytest.mark.parametrize(
    ("parameters", "reason"),
    [
        ({"tools": tools(1), "tool_choice": {"type": "any"}}, "forced tool_choice"),
        ({"tools": tools(1), "tool_choice": {"type": "tool", "name": "tool0"}}, "forced tool_choice"),
        ({"messages": [USER, assistant("{")]}, "prefill"),
        ({"extra_body": {"temperature": 0.1}}, "temperature"),
        (output(record(a={"type": "integer", "minimum": 1})), "minimum"),
        (output(record(a=TEXT | {"maxLength": 5})), "maxLength"),
        (output(record(a={"oneOf": [TEXT]})), "oneOf"),
        (output(record(a=TEXT | {"format": "ipv4network"})), "ipv4network"),
        (output(record(a={"type": "array", "items": TEXT, "minItems": 2})), "minItems"),
        (output(record(a={"type": "object", "additionalProperties": TEXT})), "additionalProperties"),
        (output(record(a=NODE) | {"$defs": {"Node": record(next=NODE)}}), "recursive"),
        (output(record(required=False, **many(25, TEXT))), "too many optional"),
        (output(record(a=NODE, b=NODE) | {"$defs": {"Node": record(False, **many(13, TEXT))}}), "too many optional"),
        (output(record(**many(17, NULLABLE))), "union types"),
        ({"tools": tools(21, strict=True)}, "too many strict tools"),
        ({"messages": [USER, assistant([CALL]), USER], "model": "claude-haiku-4-5"}, "without `tool_result`"),
        ({"messages": [RESULT]}, "unexpected `tool_use_id`"),
        ({"messages": [USER, assistant([CALL]), RESULT]}, "must keep its `thinking`"),
        ({"messages": [USER, assistant([FORGED, CALL]), RESULT]}, "cannot be modified"),
        ({"messages": [USER, assistant([]), USER]}, "non-empty"),
    ],
)
def test_it_refuses_what_the_service_is_documented_to_refuse(send, parameters, reason):
    with pytest.raises(anthropic.BadRequestError, match=reason):
        send(**parameters)


@pytest.mark.parametrize(
    "parameters",
    [
        output(record(required=False, **many(24, TEXT))),
        output(record(**many(16, NULLABLE))),
        {"model": "claude-haiku-4-5", "messages": [USER, assistant("{")], "extra_body": {"temperature": 0.1}},
        {"model": "claude-haiku-4-5", "tools": tools(20, strict=True), "tool_choice": {"type": "any"}},
    ],
)
def test_it_takes_what_is_just_inside_the_rules(send, parameters):
    assert send(**parameters).content[-1].text == "Hi."


def test_it_refuses_a_wrong_key_and_an_unknown_model(send):
    with pytest.raises(anthropic.AuthenticationError):
        send(key="wrong")
    with pytest.raises(anthropic.NotFoundError):
        send(model="claude-sonet")


@pytest.mark.parametrize("stream", [False, True])
def test_it_thinks_speaks_and_calls_tools_streamed_or_not(stand_in, send, stream):
    stand_in.always(Say("Let me look at that.", tools=[("show", {"device": "R1"})]))

    message = send(stream=stream)

    thinking, text, call = message.content
    assert (thinking.type, text.text, call.input) == ("thinking", "Let me look at that.", {"device": "R1"})
    assert message.stop_reason == "tool_use"
