"""Opening a room: what a host can choose, and whether it can be played."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from puzzlesite.dictionaries.editions import DICTIONARY, choose
from puzzlesite.play.models import Room
from puzzlesite.play.players import read_name
from puzzlesite.play.rooms import store
from puzzlesite.play.rooms.visit import setting_for
from puzzlesite.puzzles.solving import GAMES
from solvers.catalog import KINDS, SHORT_GAME, SHOW
from solvers.fields import Choice, InputError, Number, Params
from solvers.kind import offered
from solvers.kind.dealer import LEVEL
from solvers.kind.skill import SKILLS
from solvers.messages import gettext, gettext_lazy, one_of, quote
from solvers.play.match import MOST_RIVALS, MOST_ROUNDS, Match, Rules
from solvers.play.match_round import MatchRound

PRESETS = {"show": SHOW, "short": SHORT_GAME}

SECONDS = Number("seconds", gettext_lazy("Seconds"), low=0, high=600)
COMPUTER = Choice(
    "computer",
    gettext_lazy("A computer player"),
    choices={"": gettext_lazy("None"), **{level: skill.name for level, skill in SKILLS.items()}},
)
SCORING = Choice(
    "scoring",
    gettext_lazy("Who scores"),
    gettext_lazy(
        "Usually only the best answer does, but with more than {most} players every valid one.", most=MOST_RIVALS
    ),
    choices={
        "": gettext_lazy("As usual"),
        "best": gettext_lazy("Only the best answer"),
        "all": gettext_lazy("Every valid answer"),
    },
)


def rules_of(rounds: Sequence[str], picking: bool, params: Params) -> Rules:
    if not 1 <= len(rounds) <= MOST_ROUNDS:
        message = gettext("A match has from 1 to {most} rounds, and that is {count}.")
        raise InputError("rounds", message.format(most=MOST_ROUNDS, count=len(rounds)))
    if strays := [slug for slug in rounds if slug not in GAMES]:
        message = gettext("{kind} is no game. A round can be {choices}.")
        raise InputError("rounds", message.format(kind=quote(strays[0]), choices=one_of([*GAMES])))
    return Rules(
        rounds=tuple(rounds),
        tie_break=SHOW[-1] if tuple(rounds) == SHOW else "",
        seconds=SECONDS.read(params),
        picking=picking,
        level=LEVEL.value(params),
        computer=COMPUTER.value(params),
        all_score={"best": False, "all": True}.get(SCORING.value(params)),
    )


def in_order(counts: Mapping[str, int]) -> tuple[str, ...]:
    """The rounds for these counts of each kind: in a preset's order if they match one, or mixed with races last."""
    rounds = [(slug, (turn + 0.5) / count) for slug, count in counts.items() for turn in range(count)]
    rounds.sort(key=lambda each: (offered(KINDS[each[0]].game).is_race, each[1]))
    mixed = tuple(slug for slug, _ in rounds)
    return next((preset for preset in PRESETS.values() if sorted(preset) == sorted(mixed)), mixed)


def open_room(rules: Rules, params: Params, name: str, token: str) -> Room:
    """Create a room, once each of its kinds is known to deal. The host plays too, if they give a name."""
    uses_words = any(KINDS[slug].uses_words for slug in rules.rounds)
    edition = choose(params) if uses_words or DICTIONARY.text(params) else None
    match = Match.of(rules).joined(read_name(name, edition)) if name.strip() else Match.of(rules)
    for slug in dict.fromkeys(rules.rounds):  # Better to be refused now than in the last round.
        MatchRound(slug, all_score=False).dealt(rules.level, setting_for(edition))
    return store.create(match, edition, token)


def open_duel(preset: str, params: Params, token: str) -> Room:
    """A match against the computer alone, which starts at once."""
    rules = replace(rules_of(PRESETS.get(preset, SHOW), True, params), tie_break=SHOW[-1], is_duel=True)
    room = open_room(replace(rules, computer=rules.computer or "medium"), params, gettext("You"), token)
    return store.change(store.visit_to(room, token), lambda visit: visit.match.closed().next(visit.setting)).room
