"""Where a citation leads."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from vector_app.pages.access import page
from vector_app.services.assistant import retrieval


@page
@never_cache
@require_safe
def passage(request: HttpRequest, id: str, number: int) -> HttpResponse:
    found = get_object_or_404(retrieval.passages_for(request.user), document=id, number=number)
    return render(request, "documents/passage.html", {"passage": found, "document": found.document})
