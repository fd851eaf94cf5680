import sys

import pytest

from narrow_escape.core.components import read_components
from narrow_escape.games import KITS
from tests.support.capped import refusals

DOTS = "a." * 30_000
LONG, DEEP, HUGE = "too many dots", "nested too deeply", "far too big"
COSTLY = {
    f"{DOTS}a = 1": LONG,
    f"[{DOTS}a]": LONG,
    f"[[{DOTS}a]]": LONG,
    f"die = {{{DOTS}a = 1}}": LONG,
    "'a' . \"#\"\t." * 5000 + "a = 1": LONG,
    f'die = {{b = """x"""", {DOTS}a = 1}}': LONG,
    f"die = {{b = '\\', {DOTS}a = 1}}": LONG,
    "die = " + "{a=" * 20_000: DEEP,
    "die = " + '["]",' * 10_000: DEEP,
    "dice = " + "9" * 60_000: HUGE,
    "throw_seconds = 0x" + "f" * 60_000: HUGE,
    "dice = 0x" + "f" * 60_000: "too big",
    "die = " + '"\\' * 30_000: "not valid TOML",
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_a_file_that_is_costly_to_parse_is_refused_in_little_memory_and_time(tmp_path):
    files = [tmp_path / f"{number}.toml" for number in range(len(COSTLY))]
    for file, text in zip(files, COSTLY, strict=True):
        file.write_text(f"# Ours\n{text}")
    lines = refusals("components temple-run --check", files, megabytes=300, seconds=10)
    for line, cause in zip(lines, COSTLY.values(), strict=True):
        assert "line 2" in line
        assert cause in line


@pytest.mark.parametrize(
    "text",
    [
        f"# {DOTS[:999]} {'[' * 99} {'9' * 999} it's\nthrow_seconds = 0.9",
        "throw_seconds = 0.9" + "0" * 999,
        "throw_seconds = 9" + "0" * 999 + "e-1000",
        "dice = 0x" + "0" * 999 + "5",
        "timer . 'easy'.\"first\" = 12",
    ],
    ids=["comment", "fraction", "exponent", "zeros", "dotted key"],
)
def test_a_file_that_only_looks_costly_is_read(text):
    rules = KITS["temple-run"].rules
    assert read_components(rules, text.encode()) == read_components(rules, b"")


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_brackets_in_text_are_not_nesting(quote):
    names = ["stegosaurus", "triceratops", "brachiosaurus", "t-rex", *["[" * 24] * 8]
    text = f"tokens = [{', '.join(quote + name + quote for name in names)}]"
    assert read_components(KITS["dinosaur-escape"].rules, text.encode())["tokens"] == names
