import json
import os
import shlex
import sys
from collections import Counter
from select import select

import pytest

from briscola.cli import outside_bot
from briscola.cli.errors import CommandError
from tests.cli.commands import BRISCOLA, run
from tests.games import mover_view, random_game

# Swaps when it can, and keeps its requests in a file named after its process.
SCRIBE = """import os, sys
from briscola.engine.record import parse_request
with open(f"{sys.argv[1]}/{os.getpid()}", "w", buffering=1) as notes:
    for line in sys.stdin:
        notes.write(line)
        print('{"card": "%s"}' % parse_request(line).moves[-1].upper(), flush=True)
"""


def requests_by_process(folder, *options):
    bot = shlex.join([sys.executable, "-Sc", SCRIBE, str(folder)])
    code, out, error = run("arena", bot, bot, "--jobs", "1", *options)
    assert code == 0, error
    return out, [list(map(json.loads, f.read_text().splitlines())) for f in folder.iterdir()]


def test_the_arena_pairs_its_deals():
    bot = shlex.join([*BRISCOLA, "bot", "--level", "medium", "--seed", "1"])
    code, out, progress = run("arena", bot, bot, "--deals", "6")
    assert (code, "scores 50.0% ±0.0" in out, "12/12 games" in progress) == (0, True, True)
    assert "ms a move" in run("arena", "Hard", "easy", "--deals", "2")[1]


def test_the_arena_skips_a_bots_blank_lines():
    script = "import json, sys\nfor line in sys.stdin: print('\\n', json.dumps(ANSWER))"
    script = script.replace("ANSWER", "{'card': json.loads(line)['hand'][0]}")
    bot = shlex.join([BRISCOLA[0], "-uc", script])
    assert "scores 50.0%" in run("arena", bot, bot, "--deals", "2")[1]


@pytest.mark.parametrize(
    ("player", "cause"), [("mastr", "neither a level"), ("true", "no answer"), ("cat", "answered")]
)
def test_the_arena_explains_a_broken_player(player, cause):
    code, _, error = run("arena", player, "easy", "--deals", "2")
    assert (code, cause in error) == (1, True)


def test_without_table_options_a_bot_is_asked_only_what_it_always_was(tmp_path):
    _, processes = requests_by_process(tmp_path, "--deals", "2")
    assert list(map(len, processes)) == [80, 80]
    assert {tuple(asked) for asked in processes[0]} == {("hand", "briscola", "played")}


def test_three_play_each_deal_from_every_seat_with_a_process_each(tmp_path):
    out, processes = requests_by_process(tmp_path, "--deals", "1", "--players", "3")
    assert ("scores 33.3%" in out, "over 3 games" in out, len(processes)) == (True, True, 3)
    for requests in processes:
        assert sorted(len(r["played"]) for r in requests if len(r["played"]) < 3) == [0, 1, 2]


def test_four_play_by_the_house_rules_and_partners_share_no_process(tmp_path):
    table = ("--players", "4", "--exchange", "Seven", "--signals", "--show-hands")
    out, processes = requests_by_process(tmp_path, "--deals", "6", *table)
    assert ("scores 50.0% ±0.0" in out, "over 12 games" in out, len(processes)) == (True, True, 4)
    fields = Counter(name for requests in processes for asked in requests for name in asked)
    assert (fields["partner_hand"], fields["exchange"]) == (12 * 12, fields["hand"])
    assert fields["signals"] == fields["hand"] - 12 * 4
    assert any("swap" in asked["played"] for asked in processes[0])


def test_signals_without_partners_are_refused():
    code, _, error = run("arena", "easy", "easy", "--signals")
    assert (code, "four players" in error) == (1, True)


@pytest.mark.parametrize(
    "script", ["sleep 100; true", "sleep 100 &", "yes ''", "exec >&-; sleep 100"]
)
def test_a_bot_that_gives_no_answer_is_ended_with_all_that_it_started(
    script, monkeypatch, tmp_path
):
    monkeypatch.setattr(outside_bot, "ANSWER_SECONDS", 0.3)
    os.mkfifo(held := tmp_path / "held")
    bot = outside_bot.OutsideBot(shlex.join(["sh", "-c", f"exec 3>{held}; {script}"]))
    with open(held) as pipe:
        with pytest.raises(CommandError, match="no answer"):
            bot.choose(mover_view(random_game(1, 0)))
        assert select([pipe], [], [], 30)[0]  # it closes once no process holds the other end


def test_endless_output_is_reported_without_waiting_for_the_time_limit():
    code, _, error = run("arena", "cat /dev/zero", "easy", "--deals", "4", timeout=40)
    assert (code, "answered" in error, "\0" in error) == (1, True, False)
