"""What happened to a file, for the admin to see."""

from dataclasses import dataclass, field
from typing import Any, Self

EXAMPLES = 5


@dataclass
class Tally:
    count: int = 0
    examples: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        more = ", …" if self.count > len(self.examples) > 0 else ""
        return f"{self.count:,}{': ' if self.examples else ''}{', '.join(self.examples)}{more}"


@dataclass
class Report:
    language: str
    format: str = ""
    encoding: str = ""
    column: str = ""
    unit: str = "line"  # What the numbers in examples count.
    kept: int = 0
    first_words: list[str] = field(default_factory=list)
    left_out: dict[str, Tally] = field(default_factory=dict)
    changes: dict[str, Tally] = field(default_factory=dict)  # From the dictionary's current edition.
    notes: list[str] = field(default_factory=list)

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        tallies: dict[str, Any] = {
            key: {name: Tally(**tally) for name, tally in stored[key].items()} for key in ("left_out", "changes")
        }
        return cls(**stored | tallies)

    def leave_out(self, reason: str, number: int, text: str = "") -> None:
        tally = self.left_out.get(reason) or self.left_out.setdefault(reason, Tally())
        tally.count += 1
        if len(tally.examples) < EXAMPLES:
            tally.examples.append(self.example(number, text))

    def example(self, number: int, text: str) -> str:
        shown = "".join(c if c.isprintable() else " " for c in text[:40]) + "…" * (len(text) > 40)
        return f"{shown} ({self.unit} {number:,})" if text else f"{self.unit} {number:,}"

    def rows(self) -> list[tuple[str, str]]:
        """The whole report as labelled lines, which the admin page and the command both show."""
        rows = [
            ("Format", self.format),
            ("Encoding", self.encoding),
            ("Column", self.column),
            ("Language", self.language),
            ("Words kept", str(Tally(self.kept, self.first_words))),
            *((f"Left out, {reason}", str(tally)) for reason, tally in self.left_out.items()),
            *((change, str(tally)) for change, tally in self.changes.items()),
            *(("Note", note) for note in self.notes),
        ]
        return [(label, text) for label, text in rows if text]

    def __str__(self) -> str:
        return "\n".join(f"{label}: {text}" for label, text in self.rows())
