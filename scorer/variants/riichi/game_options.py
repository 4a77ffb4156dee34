"""The options that change the course of a Japanese game or its final result."""

from dataclasses import dataclass

from scorer.options import Options, contradiction, option


@dataclass(frozen=True, kw_only=True)
class GameOptions(Options):
    start_points: int = option(25000, "Each player's score at the start.", "Final result")
    return_points: int = option(30000, "The score that results are measured from.", "Final result")

    def __post_init__(self) -> None:
        if self.return_points < self.start_points:
            raise contradiction("return_points", "it cannot be below start_points")
