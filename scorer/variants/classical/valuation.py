"""From the patterns that a hand earns to its score."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from scorer.language import Message
from scorer.options import Number
from scorer.outcome import Value
from scorer.patterns import Award, total
from scorer.shapes import Division
from scorer.variants.classical.options import ClassicalOptions
from scorer.variants.classical.rows import DOUBLES, POINTS, SPECIAL


def _rounded(points: Number, options: ClassicalOptions) -> int:
    step = options.round_to
    return (2 * points + step) // (2 * step) * step


def rounded_and_capped(points: Number, options: ClassicalOptions) -> int:
    return min(_rounded(points, options), options.limit)


def _points_and_doubles(awards: Sequence[Award]) -> tuple[Number, int]:
    points = total(award for award in awards if award.unit == POINTS)
    return points, int(total(award for award in awards if award.unit == DOUBLES))


def ordinary_value(groups: Division, awards: Sequence[Award], options: ClassicalOptions) -> Value:
    base, doubles = _points_and_doubles(awards)
    uncapped = base * 2**doubles
    points = rounded_and_capped(uncapped, options)
    totals = {"base_points": base, "doubles": doubles}
    limit = "limit" if uncapped >= options.limit else None
    return Value(groups, awards, totals, points, (points, False, uncapped), limit)


def purity_value(
    groups: Division, sets: Sequence[Award], bonus: Sequence[Award], options: ClassicalOptions
) -> Value:
    """The sets and the bonus tiles are doubled apart. The final discard is among both."""
    (base, doubles), (more, more_doubles) = map(_points_and_doubles, (sets, bonus))
    uncapped = base * 2**doubles + more * 2**more_doubles
    points = rounded_and_capped(uncapped, options)
    totals = {"base_points": base, "doubles": doubles}
    awards = [*sets, *(award for award in bonus if award not in sets)]
    limit = "limit" if uncapped >= options.limit else None
    return Value(groups, awards, totals, points, (points, False, uncapped), limit)


def workings(value: Value, apart: Collection[str]) -> list[Message]:
    """`apart` are the ids that are doubled by themselves, unless the hand is an ordinary one."""
    specials = [award for award in value.awards if award.unit == SPECIAL]
    if specials:
        steps, whole = [Message("working.special", worth=specials[0].value)], specials[0].value
    else:
        base, doubles = int(value.totals["base_points"]), int(value.totals["doubles"])
        whole = base * 2**doubles
        steps = [Message("working.doubled", points=base, count=doubles, worth=whole)]
    if more := value.rank[-1] - whole:
        points = total(a for a in value.awards if a.id in apart and a.unit == POINTS)
        steps.append(Message("working.bonus_apart", points=points, worth=more))
    if value.points != value.rank[-1]:
        steps.append(
            Message("working.at_limit" if value.limit else "working.rounded", worth=value.points)
        )
    return [*steps, Message("working.score", worth=value.points)]


def special_value(
    groups: Division, special: Award, bonus: Sequence[Award], options: ClassicalOptions
) -> Value:
    """The limit does not cap a special hand's own value, only what its bonus tiles add."""
    base, doubles = _points_and_doubles(bonus)
    uncapped = special.value + base * 2**doubles
    points: Number = _rounded(uncapped, options)
    if not options.special_bonus_over_limit:
        points = min(points, max(options.limit, special.value))
    totals = {"limits": Fraction(special.value) / options.limit}
    limit = "limit" if points >= options.limit else None
    return Value(groups, [special, *bonus], totals, points, (points, True, uncapped), limit)
