import pytest

from narrow_escape import SetupError, new_game
from narrow_escape.core.components import default_text, read_components
from narrow_escape.core.words import message_of
from narrow_escape.games import KITS

RULES = KITS["dinosaur-escape"].rules
TEXT = 'volcano_pieces = 7\ndie = [1, 2, "volcano"]\n'

SAVED_AS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian with no mark": lambda text: text.encode("utf-16-be"),
    "utf-16 little-endian with no mark": lambda text: text.encode("utf-16-le"),
    "utf-16 big-endian with a mark": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32 big-endian with a mark": lambda text: f"\ufeff{text}".encode("utf-32-be"),
    "a comment in Shift JIS": lambda text: "# \u6050\u7adc\u3001\n".encode("cp932") + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "capitals": lambda text: text.upper().encode(),
    "small letters": lambda text: text.lower().encode(),
    "curly quotes": lambda text: text.replace('"', "\u201d").encode(),
    "curly quotes in cp1252": lambda text: text.replace('"', "\u201c").encode("cp1252"),
    "Czech Windows": lambda text: f"# \u0165\n{text}".replace('"', "\u201e").encode("cp1250"),
    "hard spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "spaces inside quotes": lambda text: text.replace('",', ' ",').encode(),
}


@pytest.mark.parametrize("name", KITS)
@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_reads_the_same_however_an_editor_saved_it(name, save):
    rules = KITS[name].rules
    assert read_components(rules, save(default_text(rules))) == read_components(rules, b"")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_of_one_line_is_not_too_short_to_read(encoding):
    content = "die = [1, \u201cvolcano\u201d] # d\u00e9".encode(encoding)
    assert read_components(RULES, content)["die"] == [1, "volcano"]


def test_a_file_that_is_cut_in_mid_letter_says_so():
    with pytest.raises(SetupError, match="not a whole text file"):
        read_components(RULES, TEXT.encode("utf-16")[:-1])


def test_missing_keys_take_the_defaults():
    expected = read_components(RULES, b"") | {"volcano_pieces": 7, "die": [1, 2, "volcano"]}
    assert read_components(RULES, TEXT.encode()) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "\nvolcano_peices = 4",
            "line 2: volcano_peices: unknown key; did you mean 'volcano_pieces'?",
        ),
        ('volcano_pieces = "4"', "line 1: volcano_pieces: expected a whole number, got text"),
        ('#\ndie = [1, "vulcano"]', "line 2: die, item 2: 'vulcano' is not allowed; did you mean"),
        ("die = [1, volcano]", "line 1: not valid TOML"),
        ("\n\ndie = [1, 2", "line 3: not valid TOML"),
        ("die = [1 2]", "a comma or a ] is missing in 'die = [1 2]'"),
        ("ferns = { rock = 1\n", "a comma or a } is missing"),
        ('look = "snow\n', "a closing quote is missing"),
        ("look = 'snow\n", "a closing quote is missing"),
        ('look = "\\q"', "a character is not allowed"),
        ("die = 1\ndie = 2\n", "line 2: not valid TOML: a key is given twice"),
        ("volcano_pieces 4", "an = is missing"),
        ("volcano_pieces = 4 5", "something is left over"),
        ("?", "this cannot be read"),
        ("volcano_pieces = 4\nVOLCANO_PIECES = 5", "volcano_pieces: it is given twice"),
        ("{\\rtf1\\ansi die}", "save it as plain text"),
        ("die = " + "[" * 5000, "nested too deeply"),
        ("#" * 70_000, "64 KB at most"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_gets_its_line_key_and_cause(text, message):
    with pytest.raises(SetupError) as error:
        read_components(RULES, text.encode())
    assert message in str(error.value)
    assert message_of(error.value).reference.key.startswith("shell:files.")


@pytest.mark.parametrize("path", ["no-such.toml", ".", 3, "a\0b"])
def test_a_path_that_cannot_be_read_is_a_setup_error(path):
    with pytest.raises(SetupError, match=r"cannot read|path of a TOML file"):
        new_game("dinosaur-escape", players=1, components=path)
