"""The language of patterns, as a regular expression."""

import re

from hypothesis import strategies as st

PLACES = ["a", "b", "e", "?", "?", "*", "*", "@", "#", "[ab]", "[^be]", "1", "1", "2", "3"]
patterns = st.lists(st.sampled_from(PLACES), max_size=5).map("".join)


def regex(pattern, without=""):
    free = f"(?![{without}])" if without else ""
    wild = {"?": ".", "@": "[aeiou]", "#": "[^aeiou]"}
    parts, bound = [], []
    for place in re.findall(r"\[.*?\]|.", pattern):
        if place.isalpha():
            parts.append(place)
        elif place == "*":
            parts.append(f"(?:{free}.)*")
        elif place in bound:
            parts.append(f"(?P=d{place})")
        elif place.isdigit():
            parts += [*(f"(?!(?P=d{other}))" for other in bound), f"{free}(?P<d{place}>.)"]
            bound.append(place)
        else:
            parts.append(free + wild.get(place, place))
    return re.compile("".join(parts) or ".*")


def fits(word, pattern, without=""):
    return bool(regex(pattern or "*", without).fullmatch(word))
