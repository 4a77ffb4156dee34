"""The checker's second opinion on doubtful names."""

import numpy as np
import pytest

from datasets.render.posed import SAMPLE, pose, row
from vision import native
from vision.see.name import see
from vision.see.platform import run
from vision.sightings import NAMES
from vision.weights import weights_file


@pytest.mark.parametrize(("lead", "name", "checks"), [(3, "2m", 1), (9, "1m", 0)])
def test_only_a_doubtful_name_is_checked(lead, name, checks):
    platform, asked = native.platform(), []

    def infer(inference):
        asked.append(inference.network)
        output = native.infer(inference)
        if opinion := {"namer": ("1m", lead), "checker": ("2m", 12)}.get(inference.network):
            output[:] = 0
            output[:, platform.classes.index(opinion[0])] = opinion[1]
        return output

    seen = run(see(platform, pose(row(SAMPLE))), infer)
    assert {NAMES[at] for at in np.argmax(seen.chances[seen.face_up > 0.5], 1)} == {name}
    assert asked.count("checker") == checks


def test_a_folder_of_models_with_no_checker_reads_by_its_namer(tmp_path, monkeypatch):
    assert weights_file("checker.onnx") != weights_file("namer.onnx")
    (tmp_path / "namer.onnx").write_bytes(b"our own")
    monkeypatch.setenv("TILESCORE_MODELS", str(tmp_path))
    assert weights_file("checker.onnx") == b"our own"
