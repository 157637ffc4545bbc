from rest_framework import authentication

from vector_app.models import Token


class TokenAuthentication(authentication.TokenAuthentication):
    model = Token
