from django.urls import path

from vector_app.pages import home

urlpatterns = [
    path("", home.home, name="home"),
]
