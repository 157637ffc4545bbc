from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView

from vector_app.api import attempts, catalogs, formations, labs, publishing, service

urlpatterns = [
    path("healthz", service.Health.as_view(), name="health"),
    path("api/", service.VectorLabs.as_view(), name="api"),
    path("api/auth/", include("rest_framework.urls")),
    path("api/schema", SpectacularAPIView.as_view(), name="schema"),
    path("api/labs", labs.LabList.as_view(), name="lab-list"),
    path("api/labs/create", labs.CreateLab.as_view(), name="lab-create"),
    path("api/labs/<slug:id>", labs.LabDetail.as_view(), name="lab-detail"),
    path("api/labs/<slug:id>/chat", labs.Chat.as_view(), name="lab-chat"),
    path("api/labs/<slug:id>/generate", labs.Generate.as_view(), name="lab-generate"),
    path("api/labs/<slug:id>/cancel", labs.Cancel.as_view(), name="lab-cancel"),
    path("api/labs/<slug:id>/status", labs.LabStatus.as_view(), name="lab-status"),
    path("api/labs/<slug:id>/files/<str:name>", labs.LabFile.as_view(), name="lab-file"),
    path("api/labs/<slug:id>/attempts", attempts.CreateAttempt.as_view(), name="lab-attempts"),
    path("api/attempts", attempts.AttemptList.as_view(), name="attempt-list"),
    path("api/attempts/<slug:id>", attempts.AttemptDetail.as_view(), name="attempt-detail"),
    path("api/attempts/<slug:id>/console", attempts.Console.as_view(), name="attempt-console"),
    path("api/attempts/<slug:id>/grade", attempts.Grade.as_view(), name="attempt-grade"),
    path("api/attempts/<slug:id>/hint", attempts.Hint.as_view(), name="attempt-hint"),
    path("api/attempts/<slug:id>/stop", attempts.Stop.as_view(), name="attempt-stop"),
    path("api/attempts/<slug:id>/start", attempts.Start.as_view(), name="attempt-start"),
    path("api/attempts/<slug:id>/reset", attempts.Reset.as_view(), name="attempt-reset"),
    path("api/catalogs", catalogs.CatalogList.as_view(), name="catalog-list"),
    path("api/catalogs/<slug:id>", catalogs.CatalogDetail.as_view(), name="catalog-detail"),
    path("api/v1/chat/pipeline", formations.Pipeline.as_view(), name="pipeline"),
    path("api/formations/<slug:id>", formations.FormationDetail.as_view(), name="formation-detail"),
    path("api/labs/<slug:id>/formation", formations.LabFormation.as_view(), name="lab-formation"),
    path("api/workflows/<slug:id>/publish", publishing.Publish.as_view(), name="workflow-publish"),
    path("api/runs/<slug:id>/events", labs.RunEvents.as_view(), name="run-events"),
    path("api/", include("vector_app.api.class_urls")),
]
