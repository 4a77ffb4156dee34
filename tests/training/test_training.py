"""A few steps of each network, on two rendered photos. No real model is trained."""

import json
from importlib.util import find_spec

import cv2
import numpy as np
import pytest
from tqdm import trange

from datasets import mine
from datasets.photos import load_folder
from datasets.render.inks import own_inks
from datasets.render.scenes import render_scene
from tests.support import ROOT, require
from vision.networks import Network


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    folder, designs, lines = tmp_path_factory.mktemp("photos"), [own_inks()], []
    for seed in (3, 4):
        scene = render_scene(seed, designs)
        cv2.imwrite(str(folder / f"{seed}.jpg"), scene.image)
        tiles = [{"tile": name, "outline": at.tolist()} for name, at in scene.outlines]
        lines.append(json.dumps({"image": f"{seed}.jpg", "rendered": True, "tiles": tiles}))
    (folder / "labels.jsonl").write_text("\n".join(lines))
    return folder


def test_mining_keeps_every_label(photos, tmp_path):
    mine.main([str(tmp_path), str(photos)])
    for before, after in zip(load_folder(photos), load_folder(tmp_path), strict=True):
        assert after.names[: len(before.names)] == before.names
        assert set(after.names[len(before.names) :]) <= {"none"}


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(("name", "side"), [("locator", 96), ("screener", 64)])
def test_training_resumes_exactly_and_exports(name, side, photos, tmp_path, monkeypatch):
    require(find_spec("torch"), "the train extra")
    import torch

    from models import export, train
    from models.networks import NETWORKS

    def run(checkpoint):
        train.main([name, str(tmp_path / checkpoint), str(photos), "--steps", "4"])

    run("straight")
    monkeypatch.setattr(train, "CHECKPOINT_EVERY", 2)
    with monkeypatch.context() as stopped:
        stopped.setattr(train, "trange", lambda start, _, **how: trange(start, 4, **how))
        run("resumed")
    run("resumed")
    straight, resumed = (torch.load(tmp_path / n)["network"] for n in ("straight", "resumed"))
    assert all(torch.allclose(straight[key], resumed[key], atol=1e-4) for key in straight)

    export.main([name, str(tmp_path / "resumed"), str(tmp_path), str(photos)])
    network = NETWORKS[name]().eval()
    network.load_state_dict(resumed)
    batch = torch.rand(2, 3, side, side)
    exported = Network((tmp_path / f"{name}.onnx").read_bytes())(batch.numpy())
    assert np.allclose(exported, network(batch).detach().numpy(), atol=1e-3)


@pytest.mark.parametrize(("name", "side"), [("locator", 96), ("screener", 64)])
def test_a_shipped_model_unfolds_into_the_same_network(name, side):
    require(find_spec("torch"), "the train extra")
    import torch

    from models.networks import NETWORKS
    from models.unfold import load_exported

    file, network = ROOT / f"models/weights/{name}.onnx", NETWORKS[name]()
    batch = torch.rand(4, 3, side, side, generator=torch.Generator().manual_seed(0))
    load_exported(network, file, lambda: network(batch))
    shipped = Network(file.read_bytes())(batch.numpy())
    assert np.allclose(shipped, network(batch).detach().numpy(), atol=1e-3)
