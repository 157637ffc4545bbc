"""The form's routes: a lab's Blueprint, and what can be stated in one."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from vector_app.api.lab_replies import RequirementSerializer
from vector_app.api.labs import LabView
from vector_app.api.requests import flag, validated
from vector_app.api.views import REFUSED
from vector_app.generation.status import Status
from vector_app.models import Lab
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Conflict, Group, Statement
from vector_app.network.formats.diagram import render_svg
from vector_app.planning import built_in_planner
from vector_app.planning.form import BadCells, Form, describe_settings
from vector_app.services.labs import blueprints, lab_service

MOST_CELLS = 2000


class CellSerializer(serializers.Serializer[Any]):
    key = serializers.CharField(max_length=100, help_text="Such as ospf.process_id.")
    value = serializers.JSONField(required=False, allow_null=True)
    scope = serializers.DictField(required=False, help_text="Any of group, device, port, peer, vlan, lan and item.")


class StatementSerializer(CellSerializer):
    quote = serializers.CharField(allow_blank=True)
    text = serializers.CharField(help_text="The statement in words.")


class RenamingSerializer(serializers.Serializer[Any]):
    device = serializers.CharField(required=False, max_length=100)
    vlan = serializers.IntegerField(required=False, min_value=1, max_value=4094)
    to = serializers.CharField(max_length=100)


def _list_of(child: serializers.Field[Any, Any, Any, Any]) -> serializers.ListField:
    return serializers.ListField(child=child, required=False, max_length=MOST_CELLS)


class FormSerializer(serializers.Serializer[Any]):
    remove = _list_of(CellSerializer())
    rename = _list_of(RenamingSerializer())
    set = _list_of(CellSerializer())
    dismiss = _list_of(serializers.CharField(trim_whitespace=False))
    generate = flag(False, "Take defaults for the rest, and start.")
    version = serializers.CharField(required=False, allow_blank=True, help_text="Refuse if it is no longer this one.")


class ObstacleSerializer(serializers.Serializer[Any]):
    message = serializers.CharField()
    statements = StatementSerializer(many=True)


class BlueprintSerializer(serializers.Serializer[Any]):
    version = serializers.CharField()
    editable = serializers.BooleanField()
    stated = StatementSerializer(many=True)
    chosen = StatementSerializer(many=True)
    topics = serializers.ListField(child=serializers.CharField())
    requirements = RequirementSerializer(many=True)
    problem = ObstacleSerializer(allow_null=True)
    diagram = serializers.CharField(allow_null=True, help_text="SVG.")
    network = serializers.DictField(allow_null=True, help_text="Rows of devices, cables, addresses and VLANs.")


class ChangedBlueprintSerializer(BlueprintSerializer):
    done = serializers.BooleanField()
    response = serializers.CharField()
    changes = serializers.ListField(child=serializers.CharField())
    generation_started = serializers.BooleanField()


class SettingsSerializer(serializers.Serializer[Any]):
    sections = serializers.ListField(child=serializers.DictField())
    topics = serializers.ListField(child=serializers.DictField())
    groups = serializers.ListField(child=serializers.CharField())


class LabBlueprint(LabView):
    """What was stated of the lab, and how the gaps were filled. A PATCH changes it cell by cell."""

    serializer_class = FormSerializer

    @extend_schema(operation_id="labs_blueprint", responses={"200": BlueprintSerializer, **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        return Response(_sheet(self.get_object()))

    @extend_schema(operation_id="labs_blueprint_change", responses={"200": ChangedBlueprintSerializer, **REFUSED})
    def patch(self, request: Request, id: str) -> Response:
        lab, body = self.get_object(), validated(self.serializer_class, request.data)
        generate, version = body.pop("generate"), body.pop("version", "")
        try:
            planned = blueprints.change(lab, Form.model_validate(body), generate=generate, version=version)
        except BadCells as refusal:
            errors = [error.model_dump() for error in refusal.errors]
            return Response({"detail": str(refusal), "errors": errors}, status.HTTP_400_BAD_REQUEST)
        started = generate and planned.done and not planned.leaves_lab
        said = {"done": planned.done, "response": planned.response, "changes": planned.changes}
        return Response(_sheet(self.get_object()) | said | {"generation_started": started})


class BlueprintSettings(APIView):
    """All that can be stated in a Blueprint: each setting, what it can be stated for, and the type of its value."""

    @extend_schema(operation_id="blueprint_settings", responses={"200": SettingsSerializer, **REFUSED})
    def get(self, request: Request) -> Response:
        return Response(_settings())


@cache
def _settings() -> dict[str, Any]:
    catalogue = built_in_planner().catalogue
    topics = [{"id": topic, "title": catalogue.title(topic)} for topic in catalogue.supported]
    return {"sections": describe_settings(catalogue), "topics": topics, "groups": list(Group)}


def _sheet(lab: Lab) -> dict[str, Any]:
    sheet = blueprints.read(lab)
    composition, obstacle = sheet.preview.composition, sheet.preview.obstacle
    sides = obstacle.statements if isinstance(obstacle, Conflict) else []
    return {
        "version": sheet.version,
        "editable": not Status(lab.status).is_generating,
        "stated": _statements(sheet.known.blueprint.stated),
        "chosen": _statements((composition or sheet.known).blueprint.chosen),
        "topics": list(composition.network.needs.topics if composition else sheet.known.topics),
        "requirements": lab_service.requirements_of(lab),
        "problem": {"message": str(obstacle), "statements": _statements(sides)} if obstacle else None,
        "diagram": render_svg(composition.lab) if composition else None,
        "network": _tables(composition.network) if composition else None,
    }


def _statements(statements: Iterable[Statement]) -> list[dict[str, Any]]:
    rows = []
    for each in statements:
        scope = each.scope.model_dump(mode="json", exclude_none=True)
        rows.append({"key": each.key, "value": each.value, "scope": scope, "quote": each.quote, "text": str(each)})
    return rows


def _tables(network: Network) -> dict[str, list[dict[str, Any]]]:
    tables: dict[str, list[dict[str, Any]]] = {"devices": [], "cables": [], "addresses": [], "vlans": []}
    for device in network.devices:
        row = {"name": device.name, "kind": device.kind, "role": device.role, "multilayer": device.is_multilayer}
        tables["devices"].append(row)
        for interface in network.interfaces(device):
            has_ipv4 = 4 in network.versions and not interface.is_leased
            tables["addresses"].append(
                {
                    "device": device.name,
                    "port": interface.name,
                    "address": str(interface.address) if has_ipv4 else None,
                    "ipv6_address": str(interface.ipv6_address) if 6 in network.versions else None,
                    "dhcp": interface.is_leased,
                    "gateway": str(interface.subnet.gateway) if has_ipv4 and not device.routes else None,
                    "vlan": interface.subnet.vlan,
                }
            )
    for cable in network.cables:
        a, b = cable.a, cable.b
        tables["cables"].append({"a": a.device.name, "a_port": a.name, "b": b.device.name, "b_port": b.name})
    for site in network.sites:
        subnets = {subnet.vlan: str(subnet.network) for subnet in site.subnets}
        for vlan, name in site.vlans.items():
            tables["vlans"].append({"vlan": vlan, "name": name, "subnet": subnets.get(vlan)})
    return tables
