"""The Japanese game, for four players or three."""

from scorer.game.families.riichi.course import RiichiCourse

COURSE = RiichiCourse
