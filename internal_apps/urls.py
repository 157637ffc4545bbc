from django.contrib import admin
from django.urls import include, path

from vector_app.pages.home import home

urlpatterns = [
    path("", home, name="home"),
    path("", include("vector_app.api.urls")),
    path("admin/", admin.site.urls),
]
handler404 = "vector_app.api.errors.no_such_route"
