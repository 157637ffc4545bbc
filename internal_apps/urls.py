from django.contrib import admin
from django.urls import include, path

from vector_app.admin.passwords import password_change

urlpatterns = [
    path("", include("vector_app.pages.urls")),
    path("", include("vector_app.api.urls")),
    path("admin/password_change/", password_change),
    path("admin/", admin.site.urls),
]
handler404 = "vector_app.api.errors.no_such_route"
