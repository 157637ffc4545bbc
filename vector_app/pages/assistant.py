from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from vector_app.pages.access import page


@require_safe
@page
def assistant(request: HttpRequest) -> HttpResponse:
    return render(request, "assistant/page.html")
