"""`tilescore serve`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from service.settings import Settings


def _announce(host: str, port: int) -> None:
    import segno

    from service.server import lan_addresses

    everywhere = host in ("0.0.0.0", "::")
    local = "localhost" if everywhere else f"[{host}]" if ":" in host else host
    print(f"tilescore is at http://{local}:{port}/")
    addresses = [f"http://{ip}:{port}/" for ip in lan_addresses()] if everywhere else []
    if addresses:
        print(f"On this network, open {' or '.join(addresses)}")
        segno.make(addresses[0], micro=False).terminal(compact=True, border=2)
    elif everywhere:
        print("This machine has no network address, so phones cannot reach it yet.")
    sys.stdout.flush()


def serve(
    host: Annotated[
        str, Option(envvar="TILESCORE_HOST", help="0.0.0.0 lets phones on the network in.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(envvar="TILESCORE_PORT", min=0, max=65535)] = 8000,
    database: Annotated[
        str | None, Option(help="A postgresql:// or sqlite:/// URL for score sheets.")
    ] = None,
    rules_dir: Annotated[Path | None, Option(help="A folder of clubs' rules files.")] = None,
    api_key: Annotated[list[str] | None, Option(help="Require this key. Repeatable.")] = None,
    cors_origin: Annotated[
        list[str] | None, Option(help="Let pages from this origin call the API. Repeatable.")
    ] = None,
    photo_workers: Annotated[
        int | None, Option(min=1, help="Photos read at once. One a core by default.")
    ] = None,
    photo_queue: Annotated[
        int | None, Option(min=0, help="Photos that may wait before the answer is 503.")
    ] = None,
) -> None:
    """Serve the API and the web app. Each flag is also a TILESCORE_* variable."""
    from service.app import create_app
    from service.monitoring import log_to_stderr
    from service.server import Server
    from vision.networks import load_networks

    flags: dict[str, Any] = {
        "database": database,
        "rules_dir": rules_dir,
        "api_keys": tuple(api_key) if api_key else None,
        "cors_origins": tuple(cors_origin) if cors_origin else None,
        "photo_workers": photo_workers,
        "photo_queue": photo_queue,
    }
    log_to_stderr()
    try:
        given = {name: value for name, value in flags.items() if value is not None}
        settings = replace(Settings.from_environment(), **given)
        server = Server(create_app(settings), settings, host, port)
    except (OSError, ValueError) as error:
        print(f"Error: cannot start the server. {error}", file=sys.stderr)
        raise typer.Exit(1) from None
    load_networks()
    _announce(host, server.port)
    server.run()
