"""Catalogues and their mappings. These pages only read: their forms post to the API."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from vector_app.formation.catalogs.mapping import FIELDS
from vector_app.pages.access import page
from vector_app.services.search import catalog_service

PREVIEW = 8


@page
@never_cache
@require_safe
def catalogs(request: HttpRequest) -> HttpResponse:
    context = {
        "catalogs": catalog_service.visible_to(request.user),
        "most_bytes": settings.VECTOR_MAX_CATALOG_BYTES,
        "most_megabytes": settings.VECTOR_MAX_CATALOG_BYTES / 1_000_000,
        "most_rows": settings.VECTOR_MAX_CATALOG_ROWS,
    }
    return render(request, "catalogs/list.html", context)


@page
@never_cache
@require_safe
def catalog(request: HttpRequest, id: str) -> HttpResponse:
    catalog = get_object_or_404(catalog_service.visible_to(request.user), key=id)
    context = {
        "catalog": catalog,
        "fields": FIELDS,
        "products": catalog.products.order_by("position")[:PREVIEW],
        "may_change": catalog_service.may_change(request.user, catalog),
    }
    return render(request, "catalogs/catalog.html", context)
