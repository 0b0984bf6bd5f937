"""A night at the table: one person, computer players, hand after hand."""

from collections.abc import Callable

import click

import bourre_rules as br
from bourre_rules import bots
from bourre_rules._cli.game.console import Console
from bourre_rules._cli.game.narration import scores, story, table_top
from bourre_rules._cli.game.prompts import Leave, answer, your_move

_COMPUTERS = ("Alcee", "Belle", "Clovis", "Delia", "Emile", "Fifi", "Gus")


class Game:
    def __init__(
        self,
        console: Console,
        players: int,
        rules: br.Rules,
        chips: int,
        level: str,
        seed: str | None,
        record: Callable[[br.Hand], None],
    ) -> None:
        self._console, self._words, self._you = console, console.words, console.words.you
        names = (self._you, *_COMPUTERS)[:players]
        self._table = br.new_table(names, rules=rules, chips=chips, name="terminal")
        self._buy_in, self._level, self._seed, self._record = chips, level, seed, record

    def run(self) -> None:
        """Play until the person leaves or has nobody left to play."""
        self._console.tell("welcome")
        self._console.tell("welcome_keys")
        try:
            while self._table.can_deal:
                self._play_hand()
                self._between_hands()
            self._console.tell("others_broke")
        except (Leave, EOFError):
            pass
        finally:
            self._farewell()

    def _play_hand(self) -> None:
        console, number = self._console, self._table.hand_number
        heading = self._words.say("hand", number=number)
        console.show("", click.style(f"── {heading} ".ljust(41, "─"), fg="cyan", bold=True))
        seed = None if self._seed is None else f"{self._seed}/{number}"
        hand, told = br.deal(self._table, br.shuffle(seed)), 0
        while player := hand.turn:
            view = br.view(hand, player)
            if player == self._you:
                told = self._tell(view, told)
                console.show(*table_top(self._words, view))
                action = your_move(console, view)
                console.show()
            elif self._level == "strong":
                action = bots.strong(view, seed=seed and f"{seed}/{view.seq}")
            else:
                action = bots.quick(view)
            hand = br.apply(hand, player, action)
        result = br.settle(hand)
        self._record(hand)
        self._table = result.table
        self._tell(br.view(hand, self._you), told)
        console.show()
        console.say(br.describe(result, language=self._words.language), "cyan")
        console.show(*scores(self._words, result), "")

    def _tell(self, view: br.View, since: int) -> int:
        for line in story(self._words, view, since):
            self._console.say(line)
        return view.seq

    def _between_hands(self) -> None:
        if self._you not in self._table.dealt_in:
            answer(self._console, self._words.say("ask.buy", count=self._buy_in))
            self._table = br.add_chips(self._table, self._you, self._buy_in)
        elif self._table.can_deal:
            answer(self._console, self._words.say("ask.deal"))

    def _farewell(self) -> None:
        """An unfinished hand does not count: the table is as it stood before that deal."""
        self._console.show()
        if self._table.carry:
            self._console.tell("pot_shared", count=self._table.carry)
        chips = br.split_pot(self._table).chips[self._you]
        self._console.tell("farewell", count=chips)
