"""The flags that describe a win, shared by `score`, `waits` and `photo`."""

from collections.abc import Callable, Mapping
from typing import Any

from click import option

import tilescore
from scorer import limits
from scorer.errors import InvalidRequest, refusal, wrong_type
from scorer.json_text import parse_json
from service.cli.text_files import open_text

# A flag that is named after a request field goes straight into the request.
_FLAGS = (
    option("--rules", help="A preset's id, or a club's TOML file. Tenhou by default."),
    option("--seat", help="The winner's seat. East deals. South by default."),
    option("--round", help="The round wind. East by default."),
    option("--self-draw", "--tsumo", is_flag=True, help="Won by self-draw."),
    option("--discarder", help="The seat that dealt in."),
    option("--riichi", is_flag=True, help="Short for --flag riichi."),
    option("--flag", "flags", multiple=True, help="Such as ippatsu or last_tile. Repeatable."),
    option("--dora", "dora_indicators", help="The dora indicators."),
    option("--ura", "ura_indicators", help="The ura dora indicators."),
    option("--bonus", help="Flowers and other tiles set aside."),
    option("--discards", help="The winner's own discards, to check for furiten."),
    option("--honba", type=int, help="Repeat counters."),
    option("--sticks", "riichi_sticks", type=int, help="Riichi deposits collected."),
    option("--option", "options", multiple=True, help="A house rule, as kiriage=true. Repeatable."),
    option("--card", metavar="FILE", help="A file with an American card."),
    option("--request", metavar="JSON", help="Any other request fields."),
)


def situation_flags(command: Callable[..., None]) -> Callable[..., None]:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


def to_request(situation: Mapping[str, Any]) -> dict[str, Any]:
    fields = dict(situation)
    request = parse_json(fields.pop("request") or "{}", "request")
    if not isinstance(request, dict):
        raise wrong_type("an object", request, "request")
    fields["rules"] = fields["rules"] and tilescore.load_rules(fields["rules"])
    fields["flags"] = [*fields["flags"], *["riichi"] * fields.pop("riichi")]
    fields["options"] = dict(map(read_setting, fields["options"]))
    if name := fields.pop("card"):
        with open_text(name, "card") as card:
            fields["options"]["card"] = card.read(limits.OPTION_TEXT + 1)
    for name, value in fields.items():
        if value and request.setdefault(name, value) is not value:
            raise refusal("conflict.flag_and_request", name, name=name)
    return request


def read_setting(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise wrong_type("name=value", text, "--option")
    try:
        return name.strip(), parse_json(value)
    except InvalidRequest:
        return name.strip(), value.strip()
