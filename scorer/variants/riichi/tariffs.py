"""What han and fu cost. There is one tariff for each value of the option `scoring`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil

from scorer.options import Number
from scorer.patterns import Award, total
from scorer.variants.riichi.han_options import HanOptions
from scorer.variants.riichi.win import Price, round_up

LIMIT_HAN = {"mangan": 5, "haneman": 6, "baiman": 8, "sanbaiman": 11, "yakuman": 13}
LIMITS = tuple(LIMIT_HAN)
_LIMIT_BASE = {"mangan": 2000, "haneman": 3000, "baiman": 4000, "sanbaiman": 6000}
_KIRIAGE_BASE = 1920


def reaches(limit: str | None, least: str) -> bool:
    return limit is not None and LIMIT_HAN[limit] >= LIMIT_HAN[least]


def _nearest(points: int, unit: int, parts: int = 1) -> int:
    """One of `parts` equal parts, to the nearest `unit`."""
    return (2 * points + unit * parts) // (2 * unit * parts) * unit


class Tariff(ABC):
    counts_fu = True
    unit = 100  # the smallest part into which a payment is split

    def __init__(self, options: HanOptions) -> None:
        self.options = options
        steps = zip(options.steps, LIMITS[1:], strict=True)
        self._steps = [step for step in steps if reaches(options.kazoe, step[1])][::-1]

    def limit(self, han: int, fu: int) -> str | None:
        for least, limit in self._steps:
            if han >= least:
                return limit
        return "mangan" if self.is_mangan(han, fu) else None

    def is_mangan(self, han: int, fu: int) -> bool:
        return han >= 4

    def base(self, han: int, fu: int, limit: str | None) -> int:
        """The base points, where payments are multiples of them."""
        return 0

    @abstractmethod
    def price(self, dealer: bool, han: int, fu: int, limit: str | None) -> Price: ...

    @abstractmethod
    def yakuman_price(self, dealer: bool, awards: Sequence[Award]) -> Price: ...


class Standard(Tariff):
    def __init__(self, options: HanOptions) -> None:
        super().__init__(options)
        self.unit = options.payment_unit
        self._bases = _LIMIT_BASE | {"yakuman": options.yakuman_base}
        self._mangan_from = _KIRIAGE_BASE if options.kiriage else _LIMIT_BASE["mangan"]

    def is_mangan(self, han: int, fu: int) -> bool:
        return fu << (han + 2) >= self._mangan_from

    def base(self, han: int, fu: int, limit: str | None) -> int:
        return self._bases[limit] if limit else fu << (han + 2)

    def price(self, dealer: bool, han: int, fu: int, limit: str | None) -> Price:
        return self._split(dealer, self.base(han, fu, limit))

    def yakuman_price(self, dealer: bool, awards: Sequence[Award]) -> Price:
        return self._split(dealer, ceil(total(awards) * self.options.yakuman_base))

    def _split(self, dealer: bool, base: int) -> Price:
        unit, double = self.unit, round_up(2 * base, self.unit)
        if dealer:
            return Price(round_up(6 * base, unit), double, double)
        return Price(round_up(4 * base, unit), double, round_up(base, unit))


class ThreePlayerScheme(Standard):
    """The ways to make up for the share of a self-draw that North would have paid."""

    def _split(self, dealer: bool, base: int) -> Price:
        ron, *shares = self._by_scheme(dealer, base)
        return Price(*(round_up(amount, self.unit) for amount in (ron, *shares)))

    def _rounded(self, points: int) -> int:
        ways = {"up": round_up(points), "nearest": _nearest(points, 100)}
        return ways.get(self.options.scheme_rounding, points // 100 * 100)

    def _by_scheme(self, dealer: bool, base: int) -> tuple[int, int, int]:
        ron = round_up(base * (6 if dealer else 4))
        large, small = round_up(2 * base), round_up(base * (2 if dealer else 1))
        match self.options.tsumo_scheme:
            case "plus_1000":
                return ron, large + 1000, small + 1000
            case "full_two_to_one" if dealer:
                return ron, round_up(ron // 2), round_up(ron // 2)
            case "full_two_to_one":
                return ron, _nearest(2 * ron, 100, 3), _nearest(ron, 100, 3)
            case "north_split":
                return ron, large + round_up(small // 2), small + round_up(small // 2)
            case "even_split":
                return ron, self._rounded(ron // 2), self._rounded(ron // 2)
            case "dealer_triple":
                return ron, self._rounded(3 * base), self._rounded(base * (3 if dealer else 1))
            case "double_take":
                return ron, ron, ron
            case _:
                return self._rounded(base * (4 if dealer else 3)), large, small


class Alshiaru(Standard):
    """No automatic doubles, and a single limit."""

    def __init__(self, options: HanOptions) -> None:
        super().__init__(options)
        self.unit = 10
        self._bases |= dict.fromkeys(_LIMIT_BASE, options.alshiaru_limit)

    def limit(self, han: int, fu: int) -> str | None:
        return "mangan" if fu << han >= self.options.alshiaru_limit else None

    def price(self, dealer: bool, han: int, fu: int, limit: str | None) -> Price:
        return self._split(dealer, self._bases[limit] if limit else fu << han)

    def _split(self, dealer: bool, base: int) -> Price:
        step = 10 if self.options.exact_fu else 1
        return Price(*(_nearest(base * n, step) for n in ((6, 2, 2) if dealer else (4, 2, 1))))


class Douten(Tariff):
    counts_fu = False

    def price(self, dealer: bool, han: int, fu: int, limit: str | None) -> Price:
        return self._row(dealer, 3 + LIMITS.index(limit) if limit else max(han, 1) - 1)

    def yakuman_price(self, dealer: bool, awards: Sequence[Award]) -> Price:
        return self._row(dealer, -1, total(awards))

    def _row(self, dealer: bool, row: int, times: Number = 1) -> Price:
        other, from_dealer, ron, each, dealer_ron = self.options.douten_table[row]
        amounts = (dealer_ron, each, each) if dealer else (ron, from_dealer, other)
        return Price(*(ceil(amount * times) for amount in amounts))


class Jun(Tariff):
    """One unit from each opponent, whoever deals. Its table has no limits."""

    counts_fu = False

    def limit(self, han: int, fu: int) -> str | None:
        return None

    def price(self, dealer: bool, han: int, fu: int, limit: str | None) -> Price:
        units = self.options.jun_units
        return self._of(units[min(max(han, LIMIT_HAN[limit] if limit else 0), len(units) - 2)])

    def yakuman_price(self, dealer: bool, awards: Sequence[Award]) -> Price:
        units, lesser = self.options.jun_units, self.options.lesser_yakuman
        return self._of(ceil(sum(a.value * units[-2 if a.id in lesser else -1] for a in awards)))

    def _of(self, unit: int) -> Price:
        return Price(unit * self.options.ron_units, unit, unit)


def tariff_for(options: HanOptions) -> Tariff:
    if options.tsumo_scheme != "tsumo_loss":
        return ThreePlayerScheme(options)
    tariffs: dict[str, type[Tariff]] = {"alshiaru": Alshiaru, "douten": Douten, "jun": Jun}
    return tariffs.get(options.method, Standard)(options)
