"""The JSON API. Each kind's routes and their documentation are made from its entry in the catalog."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, make_dataclass
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from ninja import NinjaAPI, Schema, Swagger
from ninja.errors import HttpError, ValidationError
from pydantic import ConfigDict
from pydantic_core import to_json

from puzzlesite.dictionaries.models import Edition
from puzzlesite.dictionaries.shelf import DICTIONARY, visible_editions
from puzzlesite.puzzles.models import SavedPuzzle
from puzzlesite.puzzles.solving import SEED, Deal, Table
from puzzlesite.refusals import Refused, refuse_as_json
from solvers.catalog import KINDS
from solvers.fields import Field, InputError, Params, Text, listed, quote
from solvers.kind import AnyKind
from solvers.referee import Verdict

api = NinjaAPI(
    title="Tilewright API",
    version="1",
    description="Every route takes the same parameters as its page. None needs an account.",
    docs=Swagger(settings={"validatorUrl": None, "tryItOutEnabled": True, "defaultModelsExpandDepth": -1}),
)
REFUSALS = {frozenset({400, 404, 429, 503}): Refused}


@dataclass(frozen=True)
class EditionName:
    slug: str
    edition: str

    @classmethod
    def of(cls, edition: Edition | None) -> "EditionName | None":
        return cls(edition.dictionary.slug, edition.digest) if edition else None


def reply(result: Any, edition: Edition | None = None, status: int = 200) -> HttpResponse:
    body = vars(result) | {"dictionary": EditionName.of(edition)} if edition else result
    return HttpResponse(to_json(body), content_type="application/json", status=status)


def documented(fields: Iterable[Field], example: Params) -> dict[str, Any]:
    """The solvers read and check parameters themselves, so these only describe them."""
    return {
        "parameters": [
            {"name": field.name, "in": "query", "description": f"{field.label}. {field.help}", "schema": field.schema}
            | ({"example": example[field.name]} if field.name in example else {})
            for field in fields
        ]
    }


def add_route(
    kind: AnyKind, action: str, summary: str, fields: tuple[Field, ...], result: type, run: Callable[..., Any]
) -> None:
    def view(request: HttpRequest) -> HttpResponse:
        params = request.GET.dict()
        table = Table.named_in(params, kind)
        return reply(run(table, params=params), table.edition)

    if kind.uses_words:
        fields += (DICTIONARY,)
        result = make_dataclass(
            result.__name__, [("dictionary", EditionName)], bases=(result,), frozen=True, kw_only=True
        )
    api.get(
        f"/{kind.slug}/{action}".rstrip("/"),
        operation_id=f"{kind.slug}_{action or 'solve'}",
        summary=summary,
        tags=[kind.title],
        response={200: result} | REFUSALS,
        openapi_extra=documented(fields, kind.example),
    )(view)


def add_routes(kind: AnyKind) -> None:
    add_route(kind, "", kind.blurb, kind.fields, kind.reply, Table.solve)
    add_route(kind, "check", "Judge an answer", (*kind.inputs, *kind.options, kind.answer), kind.verdict, Table.check)
    add_route(kind, "deal", "Deal a puzzle", (SEED, *kind.deal_options), Deal, Table.deal)
    for tool in kind.tools:
        add_route(kind, tool.slug, tool.title, tool.fields, tool.reply, partial(Table.use, tool=tool))


for each_kind in KINDS.values():
    add_routes(each_kind)


@dataclass(frozen=True)
class DictionarySummary:
    slug: str
    name: str
    language: str
    edition: str
    words: int


@dataclass(frozen=True)
class Dictionaries:
    dictionaries: list[DictionarySummary]


@api.get("/dictionaries", response={200: Dictionaries} | REFUSALS, tags=["Dictionaries"])
def list_dictionaries(request: HttpRequest) -> HttpResponse:
    """The default comes first."""
    summaries = [
        DictionarySummary(each.dictionary.slug, each.dictionary.name, each.language, each.digest, each.word_count)
        for each in visible_editions()
    ]
    return reply(Dictionaries(summaries))


class NewLink(Schema):
    model_config = ConfigDict(coerce_numbers_to_str=True)
    kind: str
    params: dict[str, str | bool]


@dataclass(frozen=True)
class Link:
    code: str
    url: str
    solution_url: str


@dataclass(frozen=True)
class LinkedPuzzle:
    kind: str
    params: dict[str, str]
    dictionary: EditionName | None


@api.post("/puzzles", response={frozenset({200, 201}): Link} | REFUSALS, tags=["Links"])
def save_puzzle(request: HttpRequest, puzzle: NewLink) -> HttpResponse:
    """201 for a new link, and 200 if the puzzle was saved before with the same edition."""
    if puzzle.kind not in KINDS:
        raise InputError("kind", f"{quote(puzzle.kind)} is not a kind of puzzle. Choose {listed([*KINDS], 'or')}.")
    params = {name: str(text) for name, text in puzzle.params.items()}
    saved, is_new = SavedPuzzle.keep(Table.named_in(params, KINDS[puzzle.kind]), params)
    urls = (request.build_absolute_uri(reverse(page, args=[saved.code])) for page in ("play", "solution"))
    return reply(Link(saved.code, *urls), status=201 if is_new else 200)


@api.get("/puzzles/{code}", response={200: LinkedPuzzle} | REFUSALS, tags=["Links"])
def get_puzzle(request: HttpRequest, code: str) -> HttpResponse:
    """The puzzle, with no answers."""
    saved = _saved(code)
    return reply(LinkedPuzzle(saved.kind, saved.params, EditionName.of(saved.edition)))


@api.get("/puzzles/{code}/solution", response={200: dict[str, Any]} | REFUSALS, tags=["Links"])
def get_solution(request: HttpRequest, code: str) -> HttpResponse:
    """What the kind's own route replies, from the edition that the puzzle was saved with. Takes its paging too."""
    saved = _saved(code)
    return reply(saved.table.solve(saved.seen_through(request.GET.dict())), saved.edition)


@api.get(
    "/puzzles/{code}/check",
    response={200: Verdict} | REFUSALS,
    tags=["Links"],
    openapi_extra=documented([Text("answer", "The answer")], {}),
)
def check_answer(request: HttpRequest, code: str) -> HttpResponse:
    """The kind's own `check`, for this puzzle and its edition only."""
    saved = _saved(code)
    return reply(saved.table.check(saved.params | {"answer": request.GET.get("answer", "")}), saved.edition)


class NoSuchLink(InputError):
    pass


def _saved(code: str) -> SavedPuzzle:
    if saved := SavedPuzzle.find(code):
        return saved
    raise NoSuchLink("code", f"No puzzle has the code {quote(code)}. Check that the whole link was copied.")


@api.exception_handler(InputError)
def _refuse_input(request: HttpRequest, error: Any) -> HttpResponse:
    return refuse_as_json(404 if isinstance(error, NoSuchLink) else 400, error.field, error.message)


@api.exception_handler(ValidationError)
def _refuse_shape(request: HttpRequest, error: Any) -> HttpResponse:
    field = next((name for name in ("kind", "params") if name in error.errors[0]["loc"]), "body")
    return refuse_as_json(400, field, 'Send {"kind": "letters", "params": {"letters": "…"}}, each value a string.')


@api.exception_handler(HttpError)
def _refuse_request(request: HttpRequest, error: Any) -> HttpResponse:
    return refuse_as_json(error.status_code, "body", "The body cannot be read. Send a JSON object in UTF-8.")
