from django.contrib.auth.views import LogoutView
from django.urls import path

from vector_app.pages import accounts, assignments, classes

urlpatterns = [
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
