"""The real server, on loopback."""

import http.client
import json
import os
import subprocess
import sys
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest

from service.cli.serve import _announce
from tests.support import ROOT, running_server

SAMPLE = (ROOT / "service/web/sample.jpg").read_bytes()
HAND = b'{"hand": "340m11678p666z678s"}'


def connect(url):
    return http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)


def test_sigterm_lets_an_upload_finish(tmp_path):
    with running_server(tmp_path) as (url, process):
        upload = connect(url)
        upload.request("POST", "/v1/photo", SAMPLE[:999], {"Content-Length": len(SAMPLE)})
        (later := connect(url)).request("GET", "/healthz")
        assert later.getresponse().status == 200  # so the upload's start has been read
        process.terminate()
        upload.send(SAMPLE[999:])
        assert json.load(upload.getresponse())["score"]["wins"]
        assert process.wait(30) == 0


def test_an_enormous_upload_is_refused_from_its_header(tmp_path):
    with running_server(tmp_path) as (url, _):
        (upload := connect(url)).request("POST", "/v1/photo", headers={"Content-Length": 10**10})
        response = upload.getresponse()
        assert (response.status, json.load(response)["code"]) == (413, "too_large")


def test_hundreds_of_idle_or_stalled_connections_hold_up_no_score(tmp_path):
    with running_server(tmp_path) as (url, _), ExitStack() as held:
        for number in range(800):
            other = held.enter_context(closing(connect(url)))
            other.connect()
            if number < 100:
                other.request("POST", "/v1/photo", b"half", {"Content-Length": 99})
        (scoring := connect(url)).request("POST", "/v1/score", HAND)
        assert json.load(scoring.getresponse())["points"] == 2600


def test_a_chunked_body_is_read_and_limited(tmp_path):
    with running_server(tmp_path) as (url, _):
        for padding, status in ((9, 200), (2_000_000, 413)):
            (chunked := connect(url)).request("POST", "/v1/score", iter([HAND, b" " * padding]))
            assert chunked.getresponse().status == status


def start(folder, *flags, **variables):
    command = [sys.executable, "-m", "tilescore", "serve", "--port", "0", *flags]
    variables["TILESCORE_DATABASE"] = f"sqlite:///{folder / 'games.db'}"
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | variables, capture_output=True, text=True, timeout=60
    )


def test_a_blank_key_stops_the_server_from_starting(tmp_path):
    run = start(tmp_path, "--api-key", "", TILESCORE_API_KEYS="secret")
    assert (run.returncode, "API key is blank" in run.stderr) == (1, True)


def test_missing_models_fail_the_health_check_but_not_scores(tmp_path):
    ask = f"""from tilescore.wsgi import app
client = app.test_client()
print(client.get("/healthz").json["code"], client.post("/v1/photo", data="x").status_code)
print(client.post("/v1/score", data={HAND}).status_code)"""
    variables = {"TILESCORE_MODELS": str(tmp_path), "TILESCORE_DATABASE": "sqlite:///:memory:"}
    command = [sys.executable, "-c", ask]
    printed = subprocess.check_output(command, cwd=ROOT, env=os.environ | variables, text=True)
    assert printed.split() == ["models_unavailable", "503", "200"]
    assert "cannot start the server" in start(tmp_path, **variables).stderr


def test_phones_are_told_the_address_with_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr("service.server.lan_addresses", lambda: ["192.168.1.20"])
    _announce("0.0.0.0", 8000)
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8000/" in printed
    assert "█" in printed


@pytest.mark.long
def test_no_generated_request_breaks_the_documented_contract(tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    with running_server(tmp_path) as (url, _):
        run = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "run", f"{url}/openapi.json"),
                *("--checks", f"{checks},response_schema_conformance", "--seed", "1"),
                *("--phases", "examples,fuzzing", "--max-examples", "25"),
                *("--generation-database", "none", "--suppress-health-check", "all"),
            ],
            capture_output=True,
            text=True,
            cwd=tmp_path,
        )
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr
