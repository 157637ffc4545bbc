from ipaddress import ip_address

from django.http import HttpRequest
from rest_framework.permissions import BasePermission

from vector_app.services.accounts import ownership


def may_enter(request: HttpRequest) -> bool:
    """The peer's address is checked too, for a server that was bound to the network by something other than `up`."""
    return request.user.is_authenticated or (ownership.logins_are_off() and _comes_from_loopback(request))


class LocalOrLoggedIn(BasePermission):
    def has_permission(self, request: HttpRequest, view: object) -> bool:
        return may_enter(request)


def _comes_from_loopback(request: HttpRequest) -> bool:
    try:
        return ip_address(request.META.get("REMOTE_ADDR", "")).is_loopback
    except ValueError:
        return False
