"""Slurs and obscenities. Solvers find every word in a list, but no deal, picture or name has one of these.

The list is model-labelled: WordNet's usage labels, less the words that are mostly innocent (queen, guinea, spade), with
what those labels miss added.
"""

import re
from itertools import pairwise

from solvers.alphabet import ENGLISH
from solvers.lexicon import Lexicon

_STEMS = """
    abo arse arsehole asshole bastard bitch blackamoor blowjob boche bollock boong bugger bulldyke bullshit caffre
    chinaman chinamen chink chinky clit cock cocksucker coolie cooly coon crap cum cunt dago darkey darkie darky
    dick dickhead dildo dyke fag faggot fagot fuck fuckwit ginzo golliwog gollywog gook goy goyim greaseball gyp gyppo
    handjob hebe homo honkey honkie honky horseshit injun jap jew jigaboo jism jizz kaffir kafir kike kraut lesbo lez
    lezzie minge mongoloid motherfucker mulatto nazi negress negro negroid nig nigga nigger nigra nookie nooky paki
    paleface papist picaninny piccaninny pickaninny pikey piss poof poofter pussy quim raghead rape rapist redskin
    retard sambo shag sheeny shegetz shiksa shikse shit shite shithead skank slut spastic spaz spic spick spik squaw
    titty tits towelhead tranny turd twat wank wetback whitey whore whoreson wog wop yid
"""
# What the endings below would otherwise catch.
_INNOCENT = """
    cocked cocker cockers cocking cocky dicker dickers dicky japed japer japers japes japing niger rapier
    retarder retarders shaggy spiced spicer spicers spices spicing spicy spiked spiker spikers spikes spiking
    spiky
"""
# These are no accident, even within a longer word.
_UNMISTAKABLE = re.compile(
    "fuck|bitch|whore|faggot|bastard|a(ss|rse)hole|(dick|shit)(head|face|bag|hole|wad)|cocksuck|(bull|dip)shit"
    "|(?<!s)(cunt|wanker|nigg(er|a(?!rd)))"
)
_DISGUISES = str.maketrans("013457$@", "oieastsa")


def forms_of(stem: str) -> set[str]:
    bases = {stem, stem + stem[-1], stem.removesuffix("e"), re.sub("y$", "i", stem)}
    return {stem, stem + "s"} | {base + end for base in bases for end in ("es", "ed", "er", "ers", "ing", "y")}


BLOCKED = frozenset().union(*map(forms_of, _STEMS.split())) - frozenset(_INNOCENT.split())


def blocked_in(lexicon: Lexicon) -> Lexicon:
    return lexicon.derive(those_of, BLOCKED)


def those_of(lexicon: Lexicon, words: frozenset[str]) -> Lexicon:
    """Those of these words that a lexicon has. It shares that lexicon's letter codes."""
    return Lexicon.from_ranks({word: 0 for word in words if word in lexicon}, lexicon.alphabet)


def shows_blocked(text: str) -> bool:
    """Whether a blocked word can be read in this text. One of three letters counts only if it stands alone."""
    folded = ENGLISH.fold(text)
    letters = "".join(filter(str.isalpha, folded))
    return not BLOCKED.isdisjoint([letters, *folded.split(), *runs_in(letters, 4)])


def runs_in(letters: str, shortest: int) -> list[str]:
    starts = range(len(letters) - shortest + 1)
    return [letters[start : start + length] for start in starts for length in range(shortest, 13)]


def says_blocked(text: str) -> bool:
    """For words that somebody wrote, in which most blocked runs are accidents: the therapist, this hit, Hancock."""
    folded = ENGLISH.fold(text)
    words, undisguised = (re.findall(r"[^\W\d_]+", each) for each in (folded, folded.translate(_DISGUISES)))
    humps = ENGLISH.fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", text)).split()  # As in BigName.
    split = [one + other for one, other in pairwise(words) if _UNMISTAKABLE.fullmatch(one + other)]
    spelt_out = "".join(word for word in words if len(word) == 1)
    suspects = [*words, *undisguised, *humps, *split, spelt_out]
    return not BLOCKED.isdisjoint(suspects) or any(map(_UNMISTAKABLE.search, suspects))
