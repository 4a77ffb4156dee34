"""The flags that describe a win, shared by `score`, `waits` and `photo`."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from typer import Option

import tilescore
from scorer import limits
from scorer.errors import InvalidRequest, wrong_type
from service.cli.text_files import open_text
from service.json_text import parse_json

Text = str | None
Texts = list[str] | None


@dataclass
class Situation:
    rules: Annotated[Text, Option(help="A preset's id, or a club's TOML file.")] = None
    seat: Annotated[Text, Option(help="The winner's seat. East deals. South by default.")] = None
    round: Annotated[Text, Option(help="The round wind. East by default.")] = None
    self_draw: Annotated[bool, Option("--self-draw", "--tsumo", help="Won by self-draw.")] = False
    discarder: Annotated[Text, Option(help="The seat that dealt in.")] = None
    riichi: Annotated[bool, Option("--riichi", help="Short for --flag riichi.")] = False
    flag: Annotated[Texts, Option(help="Such as ippatsu or last_tile. Repeatable.")] = None
    dora: Annotated[Text, Option(help="The dora indicators.")] = None
    ura: Annotated[Text, Option(help="The ura dora indicators.")] = None
    bonus: Annotated[Text, Option(help="Flowers and other tiles set aside.")] = None
    honba: Annotated[int | None, Option(help="Repeat counters.")] = None
    sticks: Annotated[int | None, Option(help="Riichi deposits collected.")] = None
    option: Annotated[Texts, Option(help="A house rule, as kiriage=true. Repeatable.")] = None
    card: Annotated[Text, Option(help="A file with an American card.")] = None
    request: Annotated[Text, Option(help="Any other request fields, as JSON.")] = None

    def to_request(self) -> dict[str, Any]:
        request = parse_json(self.request or "{}", "request")
        if not isinstance(request, dict):
            raise wrong_type("an object", request, "request")
        options = dict(map(_setting, self.option or ()))
        if self.card:
            with open_text(self.card, "card") as card:
                options["card"] = card.read(limits.OPTION_TEXT + 1)
        flagged = {
            "rules": self.rules and tilescore.load_rules(self.rules),
            "options": options or None,
            "seat": self.seat,
            "round": self.round,
            "self_draw": self.self_draw or None,
            "discarder": self.discarder,
            "flags": [*(self.flag or ()), *["riichi"] * self.riichi] or None,
            "dora_indicators": self.dora,
            "ura_indicators": self.ura,
            "bonus": self.bonus,
            "honba": self.honba,
            "riichi_sticks": self.sticks,
        }
        for name, value in flagged.items():
            if value is not None and request.setdefault(name, value) is not value:
                raise InvalidRequest("conflict", f"{name} is both a flag and in --request.", name)
        return request


def _setting(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise wrong_type("name=value", text, "--option")
    try:
        return name.strip(), parse_json(value)
    except InvalidRequest:
        return name.strip(), value.strip()


def with_situation(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the situation's flags, in place of its `situation` parameter."""
    flags = inspect.signature(Situation).parameters
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "situation"]

    @functools.wraps(command)
    def run(**given: Any) -> None:
        command(situation=Situation(**{name: given.pop(name) for name in flags}), **given)

    parameters = [*own, *flags.values()]
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
