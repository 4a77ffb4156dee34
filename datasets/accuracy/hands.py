"""Whole hands: real photos, the same spoilt, rendered tables, and a designer's set."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import cv2
import numpy as np

import tilescore
from datasets.accuracy.counts import Counts
from datasets.photos import load_folder, read_image
from datasets.render import inks
from datasets.render.deals import deal_hand
from datasets.render.pasted import CutOuts, cut_outs, paste_rows
from datasets.render.scenes import render_scene
from datasets.spoil import Spoil, as_the_page_sends
from datasets.tables.real import Label, layout_labels, read_labels
from scorer.hand import MeldJson
from scorer.notation import parse_tiles
from scorer.tiles import CODES
from vision import native
from vision.answer import PhotoAnswer, PhotoRequest
from vision.decode import PhotoSource, decode
from vision.reading import SeenHandJson
from vision.see.platform import run

FIRST_LAYOUT_SEED = 920_000  # far from the seeds used to train, and to find faults
_SHIPPED = Path(__file__).parents[2] / "models"


@dataclass
class Case:
    label: Label
    photo: PhotoSource
    layout: bytes | None = None  # fitted without this photo's group
    tile_set: bytes | None = None

    def read(self) -> PhotoAnswer:
        platform = replace(native.platform(), layout=self.layout or native.platform().layout)
        asked = PhotoRequest({"rules": self.label.get("rules")})
        return run(asked.answer(platform, decode(self.photo), self.tile_set), native.infer)


def photographed(folder: Path) -> list[Case]:
    return [Case(label, folder / label["image"]) for label in read_labels(folder)]


def left_out_of_the_fit(data: Path) -> list[Case]:
    folds = Path(os.environ.get("TILESCORE_MODELS", _SHIPPED)) / "folds"
    return [
        Case(label, data / label["image"], (folds / f"{label['group']}.npz").read_bytes())
        for label in layout_labels(data)
    ]


def as_sent(cases: Iterable[Case], spoil: Spoil | None = None) -> Iterator[Case]:
    """Shrunk and compressed as the page does, and perhaps spoilt."""
    for case in cases:
        assert isinstance(case.photo, Path)
        sent = as_the_page_sends(read_image(case.photo))
        if spoil:
            sent = as_the_page_sends(
                spoil(decode(sent, side=10**6).pixels, Random(case.label["id"]))
            )
        yield replace(case, photo=sent)


def turned(cases: Iterable[Case]) -> Iterator[Case]:
    for at, case in enumerate(cases):
        assert isinstance(case.photo, Path)
        yield replace(case, photo=np.rot90(read_image(case.photo), 1 + at % 3))


def rendered(art: Path, count: int) -> Iterator[Case]:
    """Tables drawn from art that training never saw."""
    designs = [inks.art_inks(art), inks.own_inks()]
    for seed in range(FIRST_LAYOUT_SEED, FIRST_LAYOUT_SEED + count):
        scene = render_scene(seed, designs, width=1400)
        table = scene.table
        label = {
            "id": f"rendered-{seed}",
            "rules": table.rules,
            "tiles": " ".join(table.tiles),
            "melds": [{"kind": kind, "tiles": " ".join(codes)} for kind, codes in table.melds],
            "winning_tile": " ".join(table.codes("winning")) or None,
            "bonus": " ".join(table.codes("bonus")),
        }
        yield Case(label, scene.image)


def _faces(folder: Path) -> CutOuts:
    (faces,) = cut_outs(load_folder(folder)).values()
    return faces


def _taught(faces: CutOuts) -> bytes:
    kinds = [name for name in faces if name[1] in "mpsz"]
    lesson, _ = paste_rows(Random(0), faces, [kinds[:12], kinds[12:24], kinds[24:]])
    names = " / ".join(" ".join(kinds[at : at + 12]) for at in (0, 12, 24))
    return tilescore.teach(lesson, names)


def with_another_set_taught(cases: Iterable[Case], folder: Path) -> list[Case]:
    tile_set = _taught(_faces(folder))
    return [replace(case, tile_set=tile_set) for case in cases]


def of_the_odd_set(folder: Path, count: int, taught: bool) -> Iterator[Case]:
    """Hands cut from the set's one photo, warped and relit. It is taught from that photo."""
    faces = _faces(folder)
    tile_set = _taught(faces) if taught else None
    for seed in range(1, count + 1):
        rng = Random(seed)
        tiles = _without_jokers(rng)
        image, _ = paste_rows(rng, faces, [tiles])
        label = {"id": f"odd-{seed}", "rules": "mcr", "tiles": " ".join(tiles), "melds": []}
        yield Case(label, cv2.imencode(".jpg", image)[1].tobytes(), tile_set=tile_set)


def _without_jokers(rng: Random) -> list[str]:
    """The rules that these hands are read under have none, so no reading could be right."""
    dealt = deal_hand(rng, 4, red=False, wins=True)
    tiles = [code for group in (*dealt.melds, *dealt.groups) for code in group]
    return _without_jokers(rng) if "1j" in tiles else tiles


def _codes(text: str | None) -> list[str]:
    return sorted(CODES[tile] for tile in parse_tiles(text or ""))


def hand_tiles(hand: SeenHandJson) -> list[str]:
    parts = [hand["concealed"], hand["winning_tile"], *(meld["tiles"] for meld in hand["melds"])]
    return sorted(code for part in parts for code in _codes(part))


def _melds(melds: list[MeldJson]) -> list[tuple[str, list[str]]]:
    return sorted((meld["kind"], _codes(meld["tiles"])) for meld in melds)


def _same_bonus(found: str, labelled: str) -> bool:
    """A flower labelled 0f has no number, so any will do."""
    wanted = Counter(_codes(labelled.replace("0", "1")))
    return (Counter(_codes(found)) - wanted).total() <= labelled.count("0") and len(
        _codes(found)
    ) == wanted.total()


def _misplaced(hand: SeenHandJson, label: Label) -> list[str]:
    unclear = "melds-unclear" in label.get("conditions", ())
    right = {
        "melds": unclear or _melds(hand["melds"]) == _melds(label["melds"]),
        "winning": hand["winning_tile"] == label.get("winning_tile"),
        "bonus": _same_bonus(hand["bonus"], label.get("bonus", "")),
    }
    return [part for part, is_right in right.items() if not is_right]


def mark(cases: Iterable[Case], failures: Path | None = None) -> Counts:
    counts = Counts(failures=failures)
    for case in cases:
        answer, label = case.read(), case.label
        reading, reason = answer.reading, answer.score and answer.score.reason
        found, wanted = Counter(hand_tiles(reading.hand)), Counter(_codes(label["tiles"]))
        exact, misplaced = found == wanted, _misplaced(reading.hand, label)
        complete = answer.score is not None and not (reason and reason.code == "not_complete")
        counts.add(photos=1, exact=exact, laid=exact and not misplaced)
        counts.add(sure=reading.sure, sure_but_wrong=reading.sure and not exact)
        counts.add(false_win=complete and label.get("winning") is False)
        if not exact or misplaced or not reading.sure:
            why = [*(f"+{code}" for code in (found - wanted).elements())]
            why += [*(f"-{code}" for code in (wanted - found).elements()), *misplaced]
            counts.fail(label["id"], case.photo, reading, (why, [d.code for d in reading.doubts]))
    return counts
