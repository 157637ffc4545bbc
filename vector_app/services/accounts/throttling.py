"""Slows the guessing of passwords and join codes. django-axes counts failures for each pair of name and address.

A class often shares one address, so an address alone never stops a login. A wrong join code has no username, and is
counted under two names that no account can have: one for the browser, and one with a far higher limit for its address.
"""

import hashlib
from collections.abc import Callable, Mapping

from axes.handlers.proxy import AxesProxyHandler
from django.conf import settings
from django.http import HttpRequest

from vector_app.models import Classroom
from vector_app.services.classes import classroom_service
from vector_app.services.errors import Refused

ANY_BROWSER = "join codes from any browser"
BROWSERS_AT_AN_ADDRESS = 30


def failure_limit(request: HttpRequest, credentials: Mapping[str, str] | None) -> int:
    is_shared = credentials is not None and credentials.get("username") == ANY_BROWSER
    return int(settings.VECTOR_MAX_LOGIN_FAILURES) * (BROWSERS_AT_AN_ADDRESS if is_shared else 1)


def guess(name: str, address: str, is_right: Callable[[], bool]) -> bool:
    """Counts a wrong password that came by no HTTP request. During a lockout it is not even tried."""
    request, guesser = HttpRequest(), {"username": name}
    request.META["REMOTE_ADDR"] = address
    if not AxesProxyHandler.is_allowed(request, guesser):
        raise Refused(f"Too many wrong passwords. Try again in {settings.VECTOR_LOCKOUT_MINUTES} minutes.")
    if is_right():
        return True
    AxesProxyHandler.user_login_failed(__name__, guesser, request)
    return False


def class_with_code(request: HttpRequest, code: str) -> Classroom:
    browser = request.user.pk or hashlib.sha256(request.COOKIES.get(settings.CSRF_COOKIE_NAME, "").encode()).hexdigest()
    guessers = [{"username": ANY_BROWSER}, {"username": f"join codes from {browser}"}]
    if not all(AxesProxyHandler.is_allowed(request, guesser) for guesser in guessers):
        # The middleware of axes sees this, and answers with a 429.
        request.axes_locked_out = True  # type: ignore[attr-defined]
    elif classroom := classroom_service.with_code(code):
        return classroom
    else:
        for guesser in guessers:
            AxesProxyHandler.user_login_failed(__name__, guesser, request)
    raise Refused("No open class has that code. Check it with your instructor.")
