"""Real games from Tenhou: every state and result must be the server's."""

from scorer.game import freeze_rules, replay, thaw_rules
from scorer.rules import PRESETS
from tests.support import read_jsonl, shared


def test_every_real_game_replays_exactly():
    games = read_jsonl(shared("games/tenhou-games.jsonl.gz"))
    assert len(games) >= 238
    for record in games:
        rules = thaw_rules(freeze_rules(PRESETS.for_request(record)))
        game = replay(rules, [hand["event"] for hand in record["events"]])
        for step, hand in zip(game.steps, record["events"], strict=True):
            assert {key: step.after[key] for key in hand["expect"]} == hand["expect"], record["id"]
            assert not step.notes, record["id"]
        assert game.state["results"] == record["results"], record["id"]
