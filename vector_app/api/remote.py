"""The routes that let outside tools at an attempt: its SSH login and inventory, and packet capture."""

from dataclasses import asdict
from typing import Any

from django.http import HttpResponse
from django.http.request import split_domain_port
from django.utils.cache import add_never_cache_headers
from django.utils.text import slugify
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vector_app.api.attempts import AttemptAction, AttemptView
from vector_app.api.requests import validated
from vector_app.api.views import REFUSED, RefuseInJSON, attachment
from vector_app.models import Attempt
from vector_app.network.emulator.capture import Ending
from vector_app.runner.ssh.inventory import Login, render_inventory
from vector_app.services.live_labs import captures, ssh_logins

YAML, PCAP = "application/yaml", "application/vnd.tcpdump.pcap"


class SshLoginSerializer(serializers.Serializer[Any]):
    host = serializers.CharField()
    port = serializers.IntegerField()
    password = serializers.CharField()
    users = serializers.ListField(child=serializers.CharField(), help_text="The devices that have a console.")


class StartCaptureSerializer(serializers.Serializer[Any]):
    link = serializers.CharField(max_length=200, help_text="Such as `R1 Gi0/0 -- R2 Gi0/0`.")
    seconds = serializers.IntegerField(min_value=1, required=False)
    packets = serializers.IntegerField(min_value=1, required=False)


class CaptureSerializer(serializers.Serializer[Any]):
    link = serializers.CharField(allow_null=True, help_text="Null until something is captured.")
    running = serializers.BooleanField()
    ended_by = serializers.ChoiceField([ending.value for ending in Ending], allow_null=True)
    packets = serializers.IntegerField()
    bytes = serializers.IntegerField()
    dropped = serializers.IntegerField(help_text="Frames that came faster than they could be recorded.")


CAPTURED = {"200": CaptureSerializer, **REFUSED}


class Uncached(AttemptView):
    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        add_never_cache_headers(response)
        return super().finalize_response(request, response, *args, **kwargs)


class Download(Uncached):
    content_negotiation_class = RefuseInJSON


class Ssh(Uncached):
    """How to reach the attempt's consoles by SSH."""

    @extend_schema(operation_id="attempts_ssh", responses={"200": SshLoginSerializer, **REFUSED})
    def get(self, request: Request, id: str) -> Response:
        attempt = self.get_object()
        users = [device.name for device in attempt.revision.content.topology.devices if device.has_console]
        return Response({**asdict(_login(request, attempt)), "users": users})


class Inventory(Download):
    """The attempt's SSH logins, as an Ansible inventory."""

    @extend_schema(operation_id="attempts_inventory", responses={("200", YAML): str, **REFUSED})
    def get(self, request: Request, id: str) -> HttpResponse:
        attempt = self.get_object()
        inventory = render_inventory(attempt.revision.content.topology, _login(request, attempt))
        return attachment(inventory, YAML, "inventory.yaml")


class Capture(AttemptView):
    """The attempt's last packet capture. A POST starts another, in its place."""

    serializer_class = StartCaptureSerializer

    @extend_schema(operation_id="attempts_capture", responses=CAPTURED)
    def get(self, request: Request, id: str) -> Response:
        return Response(captures.state(self.get_object()).model_dump(mode="json"))

    @extend_schema(operation_id="attempts_capture_start", responses=CAPTURED)
    def post(self, request: Request, id: str) -> Response:
        attempt = self.get_object()
        started = captures.start(attempt, **validated(StartCaptureSerializer, request.data))
        return Response(started.model_dump(mode="json"))


class StopCapture(AttemptAction):
    """End the capture early, and keep its packets."""

    @extend_schema(operation_id="attempts_capture_stop", request=None, responses=CAPTURED)
    def post(self, request: Request, id: str) -> Response:
        return Response(captures.stop(self.get_object()).model_dump(mode="json"))


class CaptureFile(Download):
    """The packets captured so far, for Wireshark or tcpdump."""

    @extend_schema(operation_id="attempts_capture_file", responses={("200", PCAP): bytes, **REFUSED})
    def get(self, request: Request, id: str) -> HttpResponse:
        link, pcap = captures.pcap(self.get_object())
        return attachment(pcap, PCAP, f"{slugify(str(link).replace('/', '-'))}.pcap")


def _login(request: Request, attempt: Attempt) -> Login:
    return ssh_logins.login_for(attempt, split_domain_port(request.get_host())[0])
