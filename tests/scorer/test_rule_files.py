import re
import tomllib

import pytest

from scorer import engine
from scorer.errors import InvalidRequest
from scorer.rule_files import load_rules_dir, load_rules_file, rules_to_toml
from scorer.rules import preset, preset_ids
from tests.support import ROOT, patterns_of

CLUB = """id = "riverside"
name = "川辺クラブ"
extends = "wrc"

[options]
red_tiles = ["0m", "0p", "0s"]
local_yaku = ["sanrenkou"]
chombo = { kind = "after_game", points = 20000 }
pattern_values = { ippatsu = false }
"""


@pytest.fixture
def write(tmp_path):
    def write_file(text, name="club.toml"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / name

    return write_file


def refusal(load, path):
    with pytest.raises(InvalidRequest) as caught:
        load(path)
    return caught.value


def test_a_file_extends_a_preset(write):
    rules = load_rules_file(write(CLUB))
    assert (rules.id, rules.name, rules.sourcing) == ("riverside", "川辺クラブ", "club")
    hand = {"hand": "333444p055p678s9s+9s", "flags": ["riichi", "ippatsu"], "rules": rules}
    assert patterns_of(engine.score(hand)) == {
        "riichi": 1,
        "sanankou": 2,
        "sanrenkou": 2,
        "red_five": 1,
    }
    assert rules.variant.options.kiriage


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_reads_the_same(write, encoding):
    saved = load_rules_file(write(CLUB.replace("\n", "\r\n").encode(encoding), "notepad.toml"))
    assert rules_to_toml(saved) == rules_to_toml(load_rules_file(write(CLUB)))


def test_the_file_name_is_the_id_if_none_is_given(write):
    assert load_rules_file(write('extends = "EMA"', "Friday Night.toml")).id == "friday-night"


@pytest.mark.parametrize(
    ("text", "field", "hint"),
    [
        (CLUB + "kiriag = true", "options.kiriag", "'kiriage'"),
        (CLUB + 'kiriage = "yes"', "options.kiriage", "true or false"),
        (CLUB + 'kazoe = "sanbaimann"', "options.kazoe", "'sanbaiman'"),
        (CLUB + "min_han = 2024-01-01", "options.min_han", "whole number"),
        (CLUB + "min_han = nan", "options.min_han", "whole number"),
        (CLUB + 'tsumo_scheme = "even_split"', "options.tsumo_scheme", "three players"),
        (CLUB.replace("sanrenkou", "sanrenko"), "options.local_yaku", "'sanrenkou'"),
        (CLUB.replace("ippatsu", "ipatsu"), "options.pattern_values", "'ippatsu'"),
        (CLUB.replace('"wrc"', '"wcr"'), "extends", "'wrc'"),
        (CLUB.replace('"wrc"', '"riverside"'), "extends", "riverside -> riverside"),
        (CLUB.replace("extends", "extend"), "extend", "'extends'"),
        (CLUB.replace("[options]", "[option]"), "option", "'options'"),
        (CLUB.replace("[options]", ""), "red_tiles", "below the line [options]"),
        (CLUB.replace('"riverside"', '"../etc"'), "id", "letters"),
        (CLUB.replace('"riverside"', "7"), "id", "text"),
        ('extends = "wrc"\noptions = 3', "options", "table"),
        ("", "extends", "missing"),
        (CLUB + "kiriage = yes", "rules", "line 10"),
        (CLUB.encode("shift_jis"), "rules", "UTF-8"),
        pytest.param("a = " + "[" * 5000, "rules", "nested", id="deep"),
        pytest.param("#" * 2_000_000, "rules", "limit", id="huge"),
    ],
)
def test_a_refusal_names_the_file_the_key_and_the_cure(write, text, field, hint):
    error = refusal(load_rules_file, write(text))
    assert error.field == field
    assert "club.toml" in error.message and hint in error.message
    assert field == "rules" or field.removeprefix("options.") in error.message


def test_a_missing_file_or_folder(tmp_path):
    for load in (load_rules_file, load_rules_dir):
        assert "nowhere: cannot be read" in refusal(load, tmp_path / "nowhere").message


def test_files_in_a_folder_extend_each_other(write, tmp_path):
    write(CLUB, "z.toml")
    child = write('extends = "riverside"\n[options]\npattern_values = { pinfu = 2 }', "a.toml")
    write("not rules", "notes.txt")
    catalog = load_rules_dir(tmp_path)
    assert catalog.ids() == ["a", "riverside", *preset_ids()]
    for rules in (catalog.get("a"), load_rules_file(child)):
        assert rules.variant.options.pattern_values == {"ippatsu": False, "pinfu": 2}


def test_a_request_cannot_name_a_path(write, tmp_path):
    path = write(CLUB)
    assert refusal(load_rules_dir(tmp_path).get, str(path)).code == "unknown_rules"


def test_a_circle_of_files(write, tmp_path):
    write('extends = "b"', "a.toml")
    write('extends = "a"', "b.toml")
    assert "a -> b -> a" in refusal(load_rules_dir, tmp_path).message


@pytest.mark.parametrize(("name", "owner"), [("riverside", "club.toml"), ("ema", "built-in")])
def test_an_id_is_used_once(write, tmp_path, name, owner):
    write(CLUB)
    write(f'id = "{name}"\nextends = "wrc"', "other.toml")
    assert owner in refusal(load_rules_dir, tmp_path).message


@pytest.mark.parametrize("name", preset_ids())
def test_every_preset_survives_being_written_out(write, tmp_path, name):
    write(rules_to_toml(preset(name)))
    assert (
        load_rules_dir(tmp_path).get(f"my-{name}").variant.options == preset(name).variant.options
    )


def test_awkward_values_survive_too(write):
    options = {
        "pattern_values": {"ittsu": [3, None], "pinfu": {"open": 1}, "ippatsu": False},
        "chips": {"yakuman": {"total": 24}},
        "soto_uma": [{"onlooker": 'A "b"\\\n\x7f🀄', "player": 1}],
    }
    rules = load_rules_file(write(CLUB)).with_options(options)
    text = rules_to_toml(rules)
    assert tomllib.loads(text)["extends"] == "wrc"
    assert load_rules_file(write(text)).variant.options == rules.variant.options


def test_the_files_in_the_manual_load(write, tmp_path):
    page = (ROOT / "docs" / "club-rules.md").read_text("utf-8")
    for index, text in enumerate(re.findall(r"```toml\n(.*?)```", page, re.DOTALL)):
        write(text, f"{index}.toml")
    request = {"rules": "riverside", "hand": "333444p6789s(055p)+9s", "discarder": "west"}
    result = engine.score(request, load_rules_dir(tmp_path))
    assert (patterns_of(result), result.points) == ({"sanrenkou": 2, "red_five": 1}, 5200)
    assert result.chips == {"east": 0, "south": 1, "west": -1, "north": 0}
