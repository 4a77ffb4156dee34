"""The real server, on loopback."""

import http.client
import json
import subprocess
import sys
from urllib.parse import urlsplit

from service.cli.serve import _announce
from tests.support import ROOT, running_server

SAMPLE = (ROOT / "service/web/sample.jpg").read_bytes()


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


def test_phones_are_told_the_address_with_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr("service.server.lan_addresses", lambda: ["192.168.1.20"])
    _announce("0.0.0.0", 8000)
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8000/" in printed
    assert "█" in printed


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
