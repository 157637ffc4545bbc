"""Claude's plan: one request, with the draft and the templates as data. Code checks it and places the devices."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field, TypeAdapter

from vector_app.ai.client import LLMClient
from vector_app.ai.settings import control_model
from vector_app.ai.types import Answer, LLMSettings
from vector_app.editor import edits
from vector_app.editor.agent.story import MOST_EDITS
from vector_app.editor.document import Graph
from vector_app.editor.templates import TEMPLATES
from vector_app.network import limits
from vector_app.prompts.rendering import render

SECONDS = 45
EDIT: TypeAdapter[edits.Edit] = TypeAdapter(edits.Edit)


class Add(BaseModel):
    tool: Literal["add_node"]
    name: str
    template: str


class Insert(BaseModel):
    """Adds a device in the middle of the link between a and b."""

    tool: Literal["insert_node"]
    name: str
    template: str
    a: str
    b: str
    a_port: str = ""


class Remove(BaseModel):
    """Its links go with it."""

    tool: Literal["remove_node"]
    node: str


class Rename(BaseModel):
    tool: Literal["rename_node"]
    node: str
    name: str


class Connect(BaseModel):
    tool: Literal["connect"]
    a: str
    b: str
    a_port: str = ""
    b_port: str = ""


class Disconnect(BaseModel):
    tool: Literal["disconnect"]
    a: str
    b: str
    a_port: str = ""


class SetProperty(BaseModel):
    tool: Literal["set_property"]
    node: str
    name: str
    value: str


class SetAddress(BaseModel):
    """The port or the peer picks the link, if the device has several."""

    tool: Literal["set_address"]
    node: str
    address: str = Field(description="Such as 10.0.0.1/30.")
    port: str = ""
    peer: str = ""


class EditPlan(BaseModel):
    steps: list[Add | Insert | Remove | Rename | Connect | Disconnect | SetProperty | SetAddress] = Field(
        max_length=MOST_EDITS
    )
    undo: bool = Field(False, description="The person wants only their last change taken back.")
    cannot: str = Field("", description="If any part cannot be done or is unclear: which, and why, in one sentence.")
    confidence: float = Field(ge=0, le=1, description="That the steps are what the person meant.")

    def as_edits(self) -> list[edits.Edit]:
        return [EDIT.validate_python(step.model_dump(exclude_defaults=True)) for step in self.steps]


def plan(client: LLMClient, message: str, graph: Graph, recent: Sequence[str]) -> Answer[EditPlan]:
    """Raises ModelError."""
    templates = [
        {
            "id": template.id,
            "description": template.description,
            "name_prefix": template.prefix,
            "ports": template.port_range,
            "properties": {known.name: f"{known.title}, such as {known.example}" for known in template.properties},
        }
        for template in TEMPLATES.values()
    ]
    devices = [{"name": node.name, "template": node.template, **node.properties} for node in graph.nodes.values()]
    links = [[f"{graph.label(end)} {end.address}".strip() for end in link.ends] for link in graph.connections.values()]
    names = [graph.nodes[id].name for id in recent if id in graph.nodes]
    return client.ask(
        EditPlan,
        system_prompt=render("editor/plan_system", templates=templates, most_devices=limits.DEVICES.value),
        user_prompt=render("editor/plan", devices=devices, links=links, recent=names, message=message),
        llm_settings=LLMSettings(control_model(), temperature=0, max_tokens=8192, timeout=SECONDS),
        purpose="editor plan",
    )
