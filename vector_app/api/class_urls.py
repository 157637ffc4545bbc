from django.urls import path

from vector_app.api import accounts, answers, assignments, classes

urlpatterns = [
    path("account", accounts.Account.as_view(), name="account-detail"),
    path("account/password", accounts.Password.as_view(), name="account-password"),
    path("account/token", accounts.ApiToken.as_view(), name="account-token"),
    path("instructors", accounts.Instructors.as_view(), name="instructor-create"),
    path("signup", classes.SignUp.as_view(), name="class-sign-up"),
    path("join", classes.Join.as_view(), name="class-join"),
    path("classes", classes.ClassList.as_view(), name="class-list"),
    path("classes/<slug:id>", classes.ClassDetail.as_view(), name="class-detail"),
    path("classes/<slug:id>/code", classes.JoinCode.as_view(), name="class-code"),
    path("classes/<slug:id>/students", classes.StudentList.as_view(), name="class-students"),
    path("classes/<slug:id>/students/<int:student_id>", classes.RemoveStudent.as_view(), name="class-student"),
    path(
        "classes/<slug:id>/students/<int:student_id>/password",
        classes.ResetPassword.as_view(),
        name="class-student-password",
    ),
    path("classes/<slug:id>/gradebook.csv", classes.ClassGradebook.as_view(), name="class-gradebook"),
    path("classes/<slug:id>/assignments", assignments.ClassAssignments.as_view(), name="class-assignments"),
    path("assignments/<slug:id>", assignments.AssignmentDetail.as_view(), name="assignment-detail"),
    path("assignments/<slug:id>/open", assignments.OpenAssignment.as_view(), name="assignment-open"),
    path("assignments/<slug:id>/retry", assignments.Retry.as_view(), name="assignment-retry"),
    path("assignments/<slug:id>/progress", assignments.Progress.as_view(), name="assignment-progress"),
    path(
        "assignments/<slug:id>/students/<int:student_id>", assignments.StudentWork.as_view(), name="assignment-student"
    ),
    path("assignments/<slug:id>/marks", answers.Marks.as_view(), name="assignment-marks"),
    path("assignments/<slug:id>/gradebook.csv", assignments.AssignmentGradebook.as_view(), name="assignment-gradebook"),
]
