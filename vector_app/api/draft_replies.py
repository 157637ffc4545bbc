"""A draft on the wire, where it is a workflow of nodes and connections."""

from typing import Any

from django.contrib.auth.models import User
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.reverse import reverse

from vector_app.models import Draft
from vector_app.services.accounts import users
from vector_app.services.drafts import draft_service


class TemplatePropertySerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    title = serializers.CharField()
    type = serializers.CharField(help_text="number, numbers or word.")
    required = serializers.BooleanField()  # type: ignore[assignment]
    default = serializers.CharField(allow_null=True)
    example = serializers.CharField()
    question = serializers.CharField(help_text="`{node}` stands for the device's name.")


class DeviceTemplateSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    title = serializers.CharField()
    kind = serializers.CharField()
    prefix = serializers.CharField(help_text="Of automatic names.")
    description = serializers.CharField()
    ports = serializers.ListField(child=serializers.CharField())
    properties = TemplatePropertySerializer(many=True)


class NodeSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    template = serializers.CharField()
    kind = serializers.CharField(allow_null=True)
    x = serializers.FloatField()
    y = serializers.FloatField()
    properties = serializers.DictField(source="values", child=serializers.CharField(), help_text="With defaults.")


class ConnectionSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    a = serializers.CharField(source="a.node", help_text="A node's id.")
    a_port = serializers.CharField(source="a.port")
    a_address = serializers.CharField(source="a.address", help_text="Empty when it is left to publishing.")
    b = serializers.CharField(source="b.node")
    b_port = serializers.CharField(source="b.port")
    b_address = serializers.CharField(source="b.address")


class DraftProblemSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    severity = serializers.CharField(help_text="error or warning.")
    message = serializers.CharField()
    nodeId = serializers.CharField(source="node", allow_null=True)
    connectionId = serializers.CharField(source="connection", allow_null=True)


class CollaboratorSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    username = serializers.CharField()
    name = serializers.SerializerMethodField()

    def get_name(self, user: User) -> str:
        return users.name_of(user)


class WorkflowSummarySerializer(serializers.Serializer[Any]):
    workflowId = serializers.CharField(source="pk")
    name = serializers.CharField()
    nodeCount = serializers.IntegerField(source="node_count")
    connectionCount = serializers.IntegerField(source="connection_count")
    contentHash = serializers.CharField(source="content_hash", help_text="Of what a lab is made from: not positions.")
    lab_id = serializers.CharField(allow_null=True)
    owner = CollaboratorSerializer(allow_null=True)
    isOwner = serializers.SerializerMethodField()
    updatedAt = serializers.DateTimeField(source="updated_at")
    links = serializers.SerializerMethodField()

    def get_isOwner(self, draft: Draft) -> bool:
        return draft_service.is_owner(self.context["request"].user, draft)

    def get_links(self, draft: Draft) -> dict[str, str]:
        routes = {"self": "workflow-detail", "collaborators": "workflow-collaborators"}
        return {name: reverse(route, [draft.pk], request=self.context["request"]) for name, route in routes.items()}


class WorkflowSerializer(WorkflowSummarySerializer):
    nodes = serializers.SerializerMethodField()
    connections = serializers.SerializerMethodField()
    problems = DraftProblemSerializer(source="findings", many=True)
    collaborators = CollaboratorSerializer(many=True)

    @extend_schema_field(NodeSerializer(many=True))
    def get_nodes(self, draft: Draft) -> Any:
        return NodeSerializer(draft.graph.nodes.values(), many=True).data

    @extend_schema_field(ConnectionSerializer(many=True))
    def get_connections(self, draft: Draft) -> Any:
        return ConnectionSerializer(draft.graph.connections.values(), many=True).data
