"""Who may see a page, and what the templates know of them."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from vector_app.api.permissions import may_enter
from vector_app.services.accounts import ownership, users
from vector_app.services.errors import Forbidden

View = Callable[..., HttpResponse]


def page(view: View) -> View:
    """Admits whoever the API would, and sends anyone else to log in."""

    @wraps(view)
    def admit(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not may_enter(request):
            return redirect_to_login(request.get_full_path())
        try:
            return view(request, *args, **kwargs)
        except Forbidden as refusal:
            raise PermissionDenied(str(refusal)) from refusal

    return admit


def with_logins(view: View) -> View:
    """A page for a user who is logged in. With logins off it says how to turn them on."""

    @page
    @never_cache
    @wraps(view)
    def admit(request: HttpRequest, **route: Any) -> HttpResponse:
        return logins_off_page(request) if ownership.logins_are_off() else view(request, **route)

    return admit


def logins_off_page(request: HttpRequest) -> HttpResponse:
    return render(request, "classes/logins_off.html")


def user_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def roles(request: HttpRequest) -> dict[str, bool]:
    return {
        "may_enter": may_enter(request),
        "is_learner": users.is_learner(request.user),
        "login_required": not ownership.logins_are_off(),
    }
