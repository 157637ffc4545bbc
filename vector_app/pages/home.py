from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from vector_app.api.permissions import may_enter


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not may_enter(request):
        return redirect_to_login(request.path)
    return render(request, "home.html", {"login_required": settings.VECTOR_AUTH == "required"})
