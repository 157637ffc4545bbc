from django.contrib import admin

from vector_app.admin.reading import ReadOnlyAdmin
from vector_app.models import Assignment, Classroom, Variant


@admin.register(Classroom)
class ClassroomAdmin(ReadOnlyAdmin):
    list_display = ["name", "instructor", "created_at"]
    list_select_related = ["instructor"]
    search_fields = ["id", "name", "instructor__username"]
    fields = ["id", "name", "instructor", "code", "students", "created_at"]


@admin.register(Assignment)
class AssignmentAdmin(ReadOnlyAdmin):
    list_display = ["title", "classroom", "due_at", "varied", "created_at"]
    list_select_related = ["classroom"]
    search_fields = ["id", "title", "classroom__name"]
    ordering = ["-created_at"]
    fields = ["id", "title", "classroom", "revision", "due_at", "varied", "created_at"]


@admin.register(Variant)
class VariantAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "assignment", "student", "tries", "is_proven", "error"]
    list_select_related = ["assignment", "student"]
    search_fields = ["assignment__title", "student__username"]
    fields = ["assignment", "student", "revision", "run", "tries", "error"]

    @admin.display(boolean=True, description="Proven")
    def is_proven(self, variant: Variant) -> bool:
        return variant.revision_id is not None
