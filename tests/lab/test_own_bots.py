"""A user's bot in a simulation: how it is named, and what it forfeits."""

import json
import random
import re
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from logging.handlers import QueueHandler
from multiprocessing import get_context
from queue import SimpleQueue

import pytest

from narrow_escape import Decision, SetupError, lab, new_game, replay
from narrow_escape.lab import watchdog
from narrow_escape.lab.own_code import pack
from tests.support.rooms import DINOSAURS, IDOL, TEMPLE


def write_bot(folder, body, init="pass"):
    (folder / "bad.py").write_text(
        "import sys\nfrom narrow_escape import Decision\nclass Bot:\n"
        f"    def __init__(self): {init}\n    def decide(self, sight): {body}\n"
    )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero (bad.py, line 5)"),
        ("sys.exit(3)", "raised SystemExit: 3 (bad.py, line 5)"),
        ("self.decide(sight)", "raised RecursionError"),
        ("return sight.legal[0]", "returned {'do': 'boost'}, not a Decision"),
        ("return object()", "returned an object of type object, not a Decision"),
        ("return Decision(sight.legal[0], 'soon')", "returned the delay 'soon'"),
        ("return Decision(sight.legal[0], float('nan'))", "returned the delay nan"),
        ("return Decision(sight.legal[0], 10**400)", "returned the delay 1000"),
        ("return [object()]", "returned [<object object>], not a Decision"),
        ("raise OSError(chr(0xD800))", "raised OSError: \\ud800 (bad.py, line 5)"),
        ("return Decision(live=3)", "returned the live message 3"),
        ("return Decision(7)", "made an illegal move: the move must be an object"),
        ("return Decision({'do': 'stop'})", "made an illegal move"),
        ("return Decision()", "gave 1000 answers in a row with no move"),
        ("pass", "returned None"),
    ],
)
def test_a_fault_forfeits_the_game_and_the_run_goes_on(folder, body, cause):
    write_bot(folder, body)
    report = lab.simulate(TEMPLE, "bad:Bot,random", games=2, seed=1)
    assert (report["wins"], report["endings"]) == ([0, 2], {"forfeit": 2})
    named = [(one["bot"], one["seat"], one["game"]) for one in report["forfeits"]]
    assert named == [("bad:Bot", 0, 1), ("bad:Bot", 0, 2)]
    assert report["forfeits"][0]["cause"].startswith(cause)


@pytest.mark.parametrize("game", [DINOSAURS, TEMPLE])
def test_a_bot_that_wrecks_its_sight_harms_no_other(folder, game):
    def run(wrecked):
        write_bot(folder, f"[one.clear() for one in {wrecked}]; return Decision(sight.legal[0])")
        return lab.simulate(game, "bad:Bot,easy", games=1, seed=1)

    assert run("(sight.setup, sight.view, *sight.events)") == run("()")


def test_a_bot_that_moves_in_circles_with_no_delay_loses_the_race(folder):
    write_bot(folder, "return Decision(sight.legal[0])")
    assert lab.simulate(IDOL, "bad:Bot,expert", games=1, seed=1)["wins"] == [0, 1]


def test_a_bot_that_seems_to_hang_is_named_and_forfeits_nothing(monkeypatch):
    monkeypatch.setattr(watchdog, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(watchdog, "_LOOK_SECONDS", 0.01)
    warnings, heard = SimpleQueue(), []
    monkeypatch.setattr(watchdog._log, "handlers", [QueueHandler(warnings)])

    class Slow:
        def decide(self, sight):
            if not heard:
                heard.append(warnings.get(timeout=60).message)
            return Decision(sight.legal[0])

    assert lab.simulate(TEMPLE, ["random", Slow], games=1, seed=1)["forfeits"] == []
    assert re.search(r"Slow \(seed \d+, seat 1\) has not answered", heard[0])
    assert re.search(r"seconds \(test_own_bots.py, line \d+\)", heard[0])


def test_a_forfeit_names_the_seed_that_deals_its_game(folder):
    write_bot(folder, "pass", init="raise SystemExit")
    report = lab.simulate(DINOSAURS, "easy,bad:Bot", games=1, records="kept")
    [forfeit], [file] = report["forfeits"], (folder / "kept").iterdir()
    assert forfeit["cause"] == "raised SystemExit (bad.py, line 4) when it was made"
    dealt = new_game(DINOSAURS, players=2, seed=forfeit["seed"])
    assert replay(json.loads(file.read_text())).record() == dealt.record()


@pytest.mark.parametrize(
    ("game", "bots", "wins"),
    [
        (DINOSAURS, "easy,bad:Bot", [0, 0]),
        (TEMPLE, "random,bad:Bot,random", [0, 0, 0]),
        (IDOL, "easy,easy,bad:Bot,easy", [0, 1, 0, 1]),
    ],
)
def test_a_forfeit_is_won_only_by_a_single_other_side(folder, game, bots, wins):
    write_bot(folder, "1 / 0")
    assert lab.simulate(game, bots, games=1, seed=1)["wins"] == wins


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("Mine", "your own bot is module:Class"),
        ("mybot.py:Mine", "as in mybot:Mine"),
        (".mybot:", "as in mybot:Mine"),
        ("gone:Mine", "No module named 'gone'"),
        ("mybot:Yours", "no attribute 'Yours'"),
        ("mybot:random", "is not a class"),
        ("mybot:Decision", "no method decide"),
        ("bad:Bot", "missing a required argument: 'depth'"),
        ("bad:Later", "may not be async"),
        ("typo:Bot", r"SyntaxError: .* \(typo.py, line 2\)"),
        ("quits:Bot", r"SystemExit: two lines \(quits.py, line 1\)"),
    ],
)
def test_a_bad_name_is_refused_in_one_line(folder, spec, cause):
    (folder / "bad.py").write_text(
        "class Bot:\n def __init__(self, depth): ...\n decide = print\n"
        "class Later:\n async def decide(self, sight): ..."
    )
    (folder / "typo.py").write_text("\nclass Bot")
    (folder / "quits.py").write_text("raise SystemExit('two\\nlines')")
    with pytest.raises(SetupError, match=cause) as refusal:
        lab.simulate(TEMPLE, [spec])
    assert "\n" not in str(refusal.value)


def test_a_seed_gives_the_same_result_through_any_executor(folder):
    def run(executor):
        return lab.simulate(TEMPLE, "mybot:Mine,random", games=40, seed=5, executor=executor)

    before = random.getstate()
    alone = run(None)
    assert random.getstate() == before
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(1, get_context("spawn")) as process:
        assert json.dumps(run(threads)) == json.dumps(run(process)) == json.dumps(alone)
        (folder / "mybot.py").write_text("class Mine:\n    def decide(self, sight): return 0")
        assert run(process)["endings"] == run(None)["endings"] == {"forfeit": 40}


def test_a_bot_that_leaves_out_the_seeds_of_the_lab_repeats_with_the_run():
    def draws(sight):
        world = lab.imagine(sight)
        lab.play_out(world, [lab.make_bot(TEMPLE, "random") for _ in range(2)])
        return json.dumps(world.view(None))

    def run():
        drawn = []

        class Dreamer:
            def decide(self, sight):
                drawn.append(draws(sight))
                return Decision(sight.legal[-1])

        assert lab.simulate(TEMPLE, Dreamer, games=1, seed=1)["forfeits"] == []
        return drawn

    assert run() == run()
    sight, before = new_game(TEMPLE, players=2).sight(0), random.getstate()
    assert len({draws(sight) for _ in range(5)}) > 1
    assert random.getstate() == before


def test_a_bot_that_imports_numpy_late_repeats_from_its_first_game(folder):
    write_bot(folder, "import numpy; raise OSError(numpy.random.randint(10**9))")
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        there = lab.simulate(TEMPLE, "bad:Bot", games=1, seed=1, executor=fresh)
    assert there == lab.simulate(TEMPLE, "bad:Bot", games=1, seed=1)


def test_another_thread_that_draws_does_not_move_a_bot():
    def run(meanwhile):
        class Chancer:
            def decide(self, sight):
                other.submit(lambda: meanwhile and random.sample(range(99), 9)).result()
                return Decision(choice(sight.legal) if sight.seat else random.choice(sight.legal))

        return lab.simulate(TEMPLE, [Chancer], games=3, seed=1)

    choice = random.choice
    with ThreadPoolExecutor(1) as other:
        assert run(meanwhile=True) == run(meanwhile=False)
    assert random.choice is choice


def test_a_program_may_pass_the_class_itself():
    class First:
        def decide(self, sight):
            return Decision(sight.legal[0])

    report = lab.simulate(DINOSAURS, First, players=1, games=3, seed=1, box=None)
    assert (report["games"], report["forfeits"]) == (3, [])
    assert report["bots"][0].endswith(".First")


def test_only_what_a_bot_imports_from_the_folder_is_packed(folder):
    (folder / "bots").mkdir()
    (folder / "json").mkdir()
    (folder / "bots" / "deep.py").write_text("import json\ndef later():\n    import mybot")
    for stranger in ("notes.py", "json/data.py"):
        (folder / stranger).write_text("")
    assert set(pack(["bots.deep"]).files) == {"bots/deep.py", "mybot.py"}
