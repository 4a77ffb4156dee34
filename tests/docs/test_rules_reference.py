from docs import generate
from scorer.rules import preset, preset_ids


def test_the_pages_are_current():
    on_disk = {path.name: path.read_text("utf-8") for path in generate.FOLDER.glob("*.md")}
    pages = generate.pages()
    stale = [name for name in {*pages, *on_disk} if pages.get(name) != on_disk.get(name)]
    assert not stale, "run python docs/generate.py"


def test_every_preset_pattern_and_option_is_listed():
    pages = generate.pages()
    for rules in map(preset, preset_ids()):
        variant = rules.variant
        names = [pattern.id for pattern in (*variant.patterns, *variant.optional_patterns)]
        for name in (rules.id, *names, *vars(variant.options)):
            assert f"| `{name}` |" in pages[f"{rules.family}.md"]
        assert f"| `{rules.id}` |" in pages["README.md"]
