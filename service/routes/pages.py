"""The web app's files."""

from apiflask import APIBlueprint

routes = APIBlueprint("pages", __name__, enable_openapi=False)
