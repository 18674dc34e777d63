"""Sheets to print, with their answers on a page of their own. Nothing is stored."""

import secrets
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from puzzlesite.dictionaries.editions import choose, visible_editions
from puzzlesite.dictionaries.indexes import compiled
from puzzlesite.puzzles.answers import url
from puzzlesite.puzzles.solving import SEED, Solver
from puzzlesite.web.admission import budget
from puzzlesite.web.headers import fits
from puzzlesite.web.limits import limited
from solvers.alphabet import is_letter
from solvers.catalog import KINDS
from solvers.fields import Choice, InputError, Number, Params, Text
from solvers.kind import offered
from solvers.kind.game import Exercise
from solvers.lexicon import Lexicon
from solvers.messages import gettext, later, quote

MOST_WORDS, LONGEST_WORD, ANSWERS_EACH = 60, 30, 12
PATIENCE = 5  # Budgets. A sheet is many puzzles.
DEALT = {slug: kind for slug, kind in KINDS.items() if kind.deals_games}
SPELLERS = {slug: kind.game.speller for slug, kind in KINDS.items() if kind.game and kind.game.speller}

KIND = Choice("kind", later("Puzzle"), choices={slug: kind.title for slug, kind in DEALT.items()})
PUZZLES = Number("puzzles", later("How many"), low=1, high=30, default=10)
WORDS = Text("words", later("Words"), later("Up to {most}, on lines or between commas.", most=MOST_WORDS))
STYLE = Choice("style", later("Make them"), choices={slug: speller.title for slug, speller in SPELLERS.items()})


@limited("requests")
@require_safe
def worksheet(request: HttpRequest) -> HttpResponse:
    params = request.GET.dict()
    kind = DEALT.get(params.get(KIND.name, ""), DEALT[KIND.usual])
    context: dict[str, Any] = {"sheet_kind": kind, "count": PUZZLES, "title": kind.title}
    context["params"] = params if PUZZLES.name in params else {**offered(kind.game).deal_params, **params}
    return _sheet(request, context, PUZZLES.name in params, _dealt)


@limited("requests")
@require_safe
def spelling(request: HttpRequest) -> HttpResponse:
    params = request.GET.dict()
    context = {"words": WORDS, "style": STYLE, "title": gettext("Spelling"), "params": params}
    return _sheet(request, context, WORDS.name in params, _spelt)


def _sheet(
    request: HttpRequest, context: dict[str, Any], asked: bool, make: Callable[[Params], Iterator[Exercise]]
) -> HttpResponse:
    params = request.GET.dict()
    if asked and not params.get(SEED.name):  # With a seed in its address, a sheet can be printed again.
        params[SEED.name] = secrets.token_hex(4)
        if fits(address := url(request.path, params)):
            return redirect(address)
        context["true_address"] = address
    made: list[Exercise] = []
    time = budget(PATIENCE)
    try:
        for exercise in make(params) if asked else ():
            made.append(exercise)
            if time.spent:
                context["cut_short"] = True
                break
    except InputError as error:
        context["error"], made = error, []
    return render(
        request,
        "worksheets/sheet.html",
        context | {"exercises": made, "kinds": DEALT.values(), "editions": visible_editions()},
    )


def _dealt(params: Params) -> Iterator[Exercise]:
    solver = Solver.named_in(params, DEALT[KIND.value(params)])
    for number in range(PUZZLES.value(params)):
        dealt = solver.deal({**params, SEED.name: f"{SEED.text(params)[:100]}/{number}"})
        puzzle = solver.as_game(solver.parse(dealt.params))
        yield Exercise(solver.lay_out(puzzle), solver.review(puzzle).notable[:ANSWERS_EACH])


def _spelt(params: Params) -> Iterator[Exercise]:
    speller, lexicon = SPELLERS[STYLE.value(params)], compiled(choose(params)).lexicon
    written = _read_words(params, lexicon)
    rng = Random(SEED.text(params).encode(errors="replace"))
    batches: list[list[str]] = []
    for word in rng.sample([*written], len(written)):
        if batches and len("".join([*batches[-1], word])) <= speller.letters_each:
            batches[-1].append(word)
        else:
            batches.append([word])
    for batch in batches:
        try:
            exercise = speller.make(batch, lexicon, rng)
        except InputError as error:
            raise WORDS.error(error.message) from None
        yield Exercise(exercise.layout, tuple(written[word] for word in exercise.answers))


def _read_words(params: Params, lexicon: Lexicon) -> dict[str, str]:
    """Each word's tiles, with the word as it was written. Numbering and bullets are dropped."""
    entries = [entry.strip(".()-*•") for entry in WORDS.words(params)]
    written = {}
    for entry in (entry for entry in entries if entry and not entry.isdigit()):
        tiles = "".join(c for c in lexicon.alphabet.fold(entry) if is_letter(c) or c.isdigit())
        WORDS.check_letters(tiles, lexicon.alphabet)
        if not 2 <= len(tiles) <= LONGEST_WORD:
            message = gettext("{entry} cannot be used. A word has from 2 to {longest} letters.")
            raise WORDS.error(message.format(entry=quote(entry), longest=LONGEST_WORD))
        written[tiles] = entry
    if not 1 <= len(written) <= MOST_WORDS:
        message = gettext("That is {count} words. A sheet takes from 1 to {most}.")
        raise WORDS.error(message.format(count=len(written), most=MOST_WORDS))
    return written
