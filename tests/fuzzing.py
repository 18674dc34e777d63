"""Odd text, made mostly of the marks that mean something to a parser."""

from hypothesis import settings
from hypothesis import strategies as st

PIECES = [*"aqutsc0129 -/,.?*[]()|:=x+#\n\0éœßİ²٣\u0301\ud800", "12", "100", "1-2 ", "[th]", "cat", "true", "9" * 4400]
PIECES += [*"@^;_\t🟨🟩⬛🁃", "crane ", "bybbg", "1. ", "[a-c]"]
text = st.text(max_size=8) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
form_text = text.map(lambda each: each.replace("\ud800", ""))  # A form cannot carry half a character.
FEW = settings(max_examples=settings().max_examples // 8)
