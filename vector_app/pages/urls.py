from django.urls import path

from vector_app.pages import home, workbench

urlpatterns = [
    path("", home.home, name="home"),
    path("attempts/<str:id>", workbench.workbench, name="workbench"),
    path("attempts/<str:id>/guide", workbench.guide, name="workbench-guide"),
]
