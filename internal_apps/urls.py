from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("vector_app.pages.urls")),
    path("", include("vector_app.api.urls")),
    path("admin/", admin.site.urls),
]
handler404 = "vector_app.api.errors.no_such_route"
