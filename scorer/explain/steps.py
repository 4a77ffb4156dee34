"""A payment as the steps that add up to it."""

from collections.abc import Callable, Iterable
from typing import Annotated, TypedDict

from scorer.errors import noun
from scorer.hand import Payer
from scorer.language import Message
from scorer.options import Number, to_json
from scorer.outcome import Value
from scorer.score import Amount
from scorer.tiles import Seat
from scorer.transfer import Transfer


class PaymentStepJson(TypedDict):
    code: str
    message: str
    adds: Annotated[Amount, "What it changes the payment by. These add up to the payment."]
    times: Annotated[Amount | None, "Where it multiplies all that came before."]
    amount: Annotated[Amount, "The payment so far."]


WorkedPaymentJson = TypedDict(
    "WorkedPaymentJson",
    {"from": Payer, "to": Seat, "amount": Amount, "steps": list[PaymentStepJson]},
)


def worked(
    payments: Iterable[Transfer], value: Value, words: Callable[[Message], str]
) -> list[WorkedPaymentJson]:
    """Grouped as a score's `payments` are."""
    parts: dict[tuple[Payer, Seat, int], list[Transfer]] = {}
    for index, paid in enumerate(payments):
        key = (paid.payer, paid.payee, index if paid.payer == "other" else 0)
        parts.setdefault(key, []).append(paid)
    found: list[WorkedPaymentJson] = []
    for (payer, payee, _), transfers in parts.items():
        steps: list[PaymentStepJson] = []
        total: Number = 0
        for paid in transfers:
            first, start = not steps, paid.start
            lines: list[tuple[str, Message, Number, Number | None]] = [
                (paid.why, _opening(paid, value, start), start, None)
            ]
            lines += [
                (m.code, Message(f"step.{m.code}", **m.values), m.adds, m.times) for m in paid.moves
            ]
            for code, text, adds, times in lines:
                total += adds
                figures = to_json(
                    {"adds": adds, "times": times if first else None, "amount": total}
                )
                steps.append({"code": code, "message": words(text), **figures})  # type: ignore[typeddict-item]
        if total:
            found.append({"from": payer, "to": payee, "amount": to_json(total), "steps": steps})
    return found


def _opening(paid: Transfer, value: Value, start: Number) -> Message:
    if paid.why != "value":
        return Message(f"step.{paid.why}")
    if value.totals.keys() & {"han", "yakuman"}:
        return Message("step.price")
    unit = next((unit for unit, worth in value.totals.items() if worth == start), "points")
    return Message(
        "step.value", worth=start, unit=noun(unit if unit != "base_points" else "points")
    )
