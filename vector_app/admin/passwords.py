from django.contrib import admin
from django.contrib.auth import authenticate
from django.http import HttpRequest, HttpResponse


@admin.site.admin_view
def password_change(request: HttpRequest) -> HttpResponse:
    """The admin's own form, which alone would check the old password without counting wrong tries."""
    if request.method == "POST":
        authenticate(request, username=request.user.get_username(), password=request.POST.get("old_password", ""))
        if getattr(request, "axes_locked_out", False):
            return HttpResponse(status=429)
    return admin.site.password_change(request)
