from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from vector_app.pages.access import page
from vector_app.services.search import catalog_service


@require_safe
@page
def library(request: HttpRequest) -> HttpResponse:
    catalogs = catalog_service.visible_to(request.user).values("key", "name")
    return render(request, "library/page.html", {"catalogs": catalogs})
