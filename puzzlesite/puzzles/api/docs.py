"""The API's docs page, drawn from its OpenAPI description. Swagger UI needs inline styles, and fails WCAG."""

import json
from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase

from puzzlesite.puzzles.api.links import EXAMPLE


class Docs(DocsBase):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        description = api.get_openapi_schema()
        models, sections = description["components"]["schemas"], defaultdict(list)

        def outline(schema: dict[str, Any]) -> str:
            """A reply's shape, as in `{total: integer, words: [{word: string}]}`."""
            if "$ref" in schema:
                return outline(models[schema["$ref"].rpartition("/")[2]])
            if "properties" in schema:
                return "{" + ", ".join(f"{name}: {outline(each)}" for name, each in schema["properties"].items()) + "}"
            if schema.get("type") == "array":
                return f"[{', '.join(map(outline, schema.get('prefixItems') or [schema['items']]))}]"
            return " | ".join(map(outline, schema.get("anyOf", []))) or str(schema.get("type", "any"))

        for path, methods in description["paths"].items():
            for method, route in methods.items():
                reply = outline(route["responses"][200]["content"]["application/json"]["schema"])
                sections[route["tags"][0]].append(route | {"path": path, "method": method.upper(), "reply": reply})
        body = json.dumps({"kind": EXAMPLE.slug, "params": EXAMPLE.example})
        return render(request, "api.html", {"about": api.description, "sections": dict(sections), "example_body": body})
