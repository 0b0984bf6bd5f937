"""`bourre-rules play`, through a pseudo-terminal and a terminal emulator."""

import json
import os
import re
import signal
import sys

import pytest
from click.testing import CliRunner

import bourre_rules as br
from bourre_rules._cli import main
from bourre_rules._game.words.catalogue import Catalogue

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

import pexpect
import pyte

BETWEEN_HANDS = ("Enter deals", "You are broke", "Entrée pour", "Vous êtes à sec")


class Terminal:
    def __init__(self, arguments, environment):
        env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "bourre_rules", "play", *arguments],
            env=env | {"PYTHONIOENCODING": "utf-8", "COLUMNS": "80"} | environment,
            encoding="utf-8",
            codec_errors="replace",
            timeout=60,
            # A shell's background job ignores Ctrl-C, and so would the game.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(80, 24)
        self.stream, self.output, self.over = pyte.Stream(self.screen), "", False
        self.wait()

    def wait(self):
        """Read up to the next prompt, or to the end."""
        self.over = self.child.expect([r" > (\x1b\[0m)?$", pexpect.EOF]) == 1
        text = self.child.before + ("" if self.over else self.child.after)
        self.output += text
        self.stream.feed(text)

    def type(self, line):
        self.child.sendline(line)
        self.wait()

    def press(self, control):
        self.child.sendcontrol(control)
        self.wait()

    @property
    def text(self):
        return " ".join(" ".join(self.screen.display).split())

    @property
    def prompt(self):
        return self.screen.display[self.screen.cursor.y]

    @property
    def numbered(self):
        return self.screen.display[self.screen.cursor.y - 1].split()

    @property
    def status(self):
        assert self.over
        self.child.close()
        return self.child.exitstatus

    def move(self):
        """Stay in, and play the first card that has a number."""
        playing = self.prompt.startswith(("Your card", "Your lead", "Votre"))
        self.type(self.numbered[0] if playing else "g" if "pour" in self.prompt else "s")

    def finish_hand(self):
        while not (self.over or self.prompt.startswith(BETWEEN_HANDS)):
            self.move()


@pytest.fixture
def log(tmp_path):
    return tmp_path / "night.jsonl"


@pytest.fixture
def start(log):
    started = []

    def start(arguments="", **environment):
        started.append(Terminal(["--seed=1", f"--log={log}", *arguments.split()], environment))
        return started[-1]

    yield start
    for terminal in started:
        terminal.child.close(force=True)


def verdicts(log):
    return [(report.verdict, report.unchecked, report.warnings) for report in br.validate(log)]


VALID = ("valid", (), ())


def test_it_shows_the_table_and_the_cards_in_colour(start):
    game = start()
    assert "Pot 5 Trumps" in game.text
    assert "You 99" in game.text
    assert "Delia (dealer) 99" in game.text
    cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
    assert {cell.fg for cell in cells if cell.data in "♥♦"} == {"red"}
    assert {cell.fg for cell in cells if cell.data in "♠♣"} == {"default"}


def test_it_shows_the_trick_and_says_why_a_card_is_refused(start, log):
    game = start()
    while not (game.prompt.startswith("Your card") and game.numbered[0] != "1"):
        game.move()
    assert re.search(r"[♣♦♥♠] led", game.text)
    legal = game.numbered[0]
    game.type("1")
    assert re.search(r"must .* You may play \w+[♣♦♥♠].*\[play\.[a-z-]+\]", game.text)
    game.type(legal)
    game.finish_hand()
    assert verdicts(log) == [VALID]


def test_cards_are_picked_by_number_or_by_name(start, log):
    table = br.new_table(list("ABCDE"))
    held = [str(card) for card in br.deal(table, br.shuffle("1/1")).cards("A")]
    game = start()
    game.type(f"13, {held[4].lower()}")
    game.finish_hand()
    assert json.loads(log.read_text())["moves"][0]["discards"] == held[::2]


def test_it_answers_nonsense_and_asks_again(start):
    game = start()
    for typed, reply in [
        ("", "It is your turn."),
        ("9", "'9' is not one of your cards."),
        ("²", "is not one of your cards."),
        ("12345", "No more than 4 cards"),
        ("1 1", "same card twice"),
        ("?", "Pick cards by the numbers"),
    ]:
        seen = len(game.output)
        game.type(typed)
        assert reply in game.output[seen:]
        assert game.prompt.startswith("Discard up to 4")


@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_leaving_in_mid_hand_keeps_the_finished_hands(start, log, key, status):
    game = start()
    game.finish_hand()
    game.type("")
    game.move()
    game.press(key)
    assert game.status == status
    assert "Traceback" not in game.output
    assert "You leave with" in game.text
    assert "Saved 1 hand to" in game.text
    assert verdicts(log) == [VALID]


def test_leaving_at_once_costs_nothing_and_leaves_no_log(start, log):
    game = start()
    game.type("q")
    assert game.status == 0
    assert "You leave with 100 chips." in game.text
    assert not log.exists()


def test_no_color_and_a_console_without_unicode(start):
    game = start(NO_COLOR="1", PYTHONIOENCODING="ascii")
    game.finish_hand()
    game.type("q")
    assert "+-----+" in game.output
    assert game.output.isascii()
    assert not {"\x1b", "\\"} & set(game.output)


@pytest.mark.parametrize(
    ("arguments", "rules"),
    [
        ("--players 8 --rules wikipedia", br.WIKIPEDIA),
        ("--players 2 --rules pagat --set tie=split", br.PAGAT.replace(tie="split")),
        (
            "--set max_discards=0 --set ante=0 --set trump_from=extra --set cinch=none",
            br.Rules(max_discards=0, ante=0, trump_from="extra", cinch="none"),
        ),
        (
            "--set dealer_antes=true --set stay_ante=2 --set win_cap=3 --set fixed_penalty=7",
            br.Rules(dealer_antes=True, stay_ante=2, win_cap=3, fixed_penalty=7),
        ),
    ],
)
def test_house_rules(start, log, arguments, rules):
    game = start(arguments)
    for _ in range(3):
        game.finish_hand()
        game.type("")
    game.type("q")
    assert verdicts(log) == [VALID] * 3
    assert {report.rules for report in br.validate(log)} == {rules}


def test_the_broke_sit_out_and_you_may_buy_in_again(start, log):
    game = start("--chips 2 --seed 2")
    for _ in range(8):
        game.finish_hand()
        game.type("")
    game.type("q")
    assert re.search(r"0  broke", game.output)
    assert '"bought": {"You": 2}' in log.read_text()
    assert [report.verdict for report in br.validate(log)] == ["valid"] * 8


def test_the_game_ends_when_nobody_else_has_chips(start):
    game = start("--chips 1 --players 2 --seed 3")
    game.finish_hand()
    assert game.status == 0
    assert "Everyone else is out of chips. You leave with 2 chips." in game.text


def test_a_french_game_has_no_english_in_it(start, log):
    game = start("--language fr --chips 2 --seed 2")
    for typed in ("?", "!", "", "s", "as", "12345"):
        game.type(typed)
        assert game.prompt.startswith("Écartez jusqu'à 4 cartes, g pour garder votre jeu")
    for _ in range(8):
        game.finish_hand()
        game.type("")
    game.type("p")
    game.type("quitter")
    assert game.status == 0
    assert "donnes enregistrées dans" in game.text
    assert {report.verdict for report in br.validate(log)} == {"valid"}

    def vocabulary(text):
        return set(re.findall(r"[^\W\d_]{2,}", text.lower()))

    def spoken(language):
        return vocabulary(re.sub(r"{\w+", "", " ".join(Catalogue(language).sentences.values())))

    shown = re.sub(r"\x1b\[\d+m|\[[a-z.-]+]", "", game.output.replace(str(log), ""))
    names = {"alcee", "belle", "clovis", "delia"}
    assert vocabulary(shown) - spoken("fr") == names


def test_french_cards_are_picked_by_french_names(start, log):
    held = br.deal(br.new_table(list("ABCDE")), br.shuffle("1/1")).cards("A")[:4]
    french = str.maketrans("JQKCDHS", "vdrtkcp")
    game = start("--language fr_CA", NO_COLOR="1", PYTHONIOENCODING="ascii")
    game.type(" ".join(str(card).translate(french) for card in held))
    while not game.prompt.startswith("Entree pour"):
        game.move()
    assert json.loads(log.read_text())["moves"][0]["discards"] == list(map(str, held))
    assert game.output.isascii()
    assert "\\" not in game.output


def test_a_seed_repeats_the_game_and_no_seed_does_not():
    def output(*arguments):
        return CliRunner().invoke(main, ["play", *arguments], input="f\n\nf\n").output

    assert output("--seed=a") == output("--seed=a") != output("--seed=b")
    assert output() != output()


@pytest.fixture
def night(monkeypatch):
    """The output of a seeded game in which the person tries each of a few answers in turn."""
    monkeypatch.setattr("bourre_rules._advice.advise._WORK", 1500)

    def night(arguments="", first=""):
        typed = (first + "s\n1\n2\n3\n4\n5\n") * 12
        result = CliRunner().invoke(main, ["play", "--seed=1", *arguments.split()], input=typed)
        assert result.exit_code == 0
        return result.output

    return night


def test_the_strong_level_plays_otherwise_and_repeats_with_a_seed(night):
    assert night("--level strong") == night("--level strong") != night() == night("--level quick")


@pytest.mark.parametrize("level", ["quick", "strong"])
def test_hints_leave_the_game_as_it_was(night, tmp_path, level):
    plain, hinted = tmp_path / "plain.jsonl", tmp_path / "hinted.jsonl"
    assert "Best: " not in night(f"--level {level} --log {plain}")
    assert "Best: play" in night(f"--level {level} --log {hinted}", first="!\n")
    assert plain.read_text() == hinted.read_text()
    assert verdicts(hinted)[:2] == [VALID] * 2


def test_a_hint_is_given_at_any_prompt_and_the_prompt_comes_again(start):
    game = start()
    game.type("hint")
    assert re.search(r"Best: .* Next best: .*% to win", game.text)
    assert game.prompt.startswith("Discard up to 4")
    game.type("f")
    game.type("!")
    assert "Ask for a hint when it is your turn" in game.text
    assert game.prompt.startswith("Enter deals")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--players 9", "2<=x<=8"),
        ("--language de", "'de' is not one of"),
        ("--level hard", "'hard' is not one of"),
        ("--chips 0", "--chips"),
        ("--rules poker", "'poker' is not one of"),
        ("--set anty=2", "is no option"),
        ("--set ante=0.5", "whole number"),
        ("--set ante=5 --set penalty_cap=2", "more than the ante"),
        ("--log no/such/folder.jsonl", "No such file"),
    ],
)
def test_a_bad_call_is_refused(arguments, complaint):
    result = CliRunner().invoke(main, ["play", *arguments.split()])
    assert result.exit_code == 2
    assert complaint in result.output


def test_an_earlier_log_is_never_overwritten(log):
    log.write_text("last week")
    assert CliRunner().invoke(main, ["play", f"--log={log}"]).exit_code == 2
    assert log.read_text() == "last week"
