from django.contrib.auth.views import LogoutView
from django.urls import path

from vector_app.pages import (
    accounts,
    assignments,
    assistant,
    catalogs,
    classes,
    editor,
    home,
    imports,
    labs,
    library,
    passages,
    workbench,
)

urlpatterns = [
    path("", home.home, name="home"),
    path("labs/import", imports.upload, name="import"),
    path("labs/<slug:id>", labs.lab, name="lab"),
    path("labs/<slug:id>/topology", labs.edit_topology, name="edit-topology"),
    path("labs/<slug:id>/chat", labs.chat, name="chat"),
    path("attempts/<str:id>", workbench.workbench, name="workbench"),
    path("attempts/<str:id>/guide", workbench.guide, name="workbench-guide"),
    path("editor", editor.drafts, name="drafts"),
    path("editor/<slug:id>", editor.editor, name="editor"),
    path("documents/<slug:id>/passages/<int:number>", passages.passage, name="passage"),
    path("assistant", assistant.assistant, name="assistant"),
    path("library", library.library, name="library"),
    path("catalogs", catalogs.catalogs, name="catalogs"),
    path("catalogs/<slug:id>", catalogs.catalog, name="catalog"),
    path("login", accounts.login, name="login"),
    path("logout", LogoutView.as_view(), name="logout"),
    path("account", accounts.account, name="account"),
    path("join", classes.join, name="join"),
    path("classes", classes.classes, name="classes"),
    path("classes/<slug:id>", classes.classroom, name="class"),
    path("labs/<slug:id>/assign", assignments.assign, name="assign"),
    path("assignments/<slug:id>", assignments.assignment, name="assignment"),
    path("assignments/<slug:id>/students/<int:student_id>", assignments.student_work, name="student-work"),
]
