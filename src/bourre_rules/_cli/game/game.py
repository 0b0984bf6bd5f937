"""A night at the table: one person, computer players, hand after hand."""

from collections.abc import Callable

import click

import bourre_rules as br
from bourre_rules import _bots as bots
from bourre_rules._cli.game.console import Console
from bourre_rules._cli.game.narration import YOU, outcome, scores, story, table_top
from bourre_rules._cli.game.prompts import Leave, answer, your_move

_NAMES = (YOU, "Alcee", "Belle", "Clovis", "Delia", "Emile", "Fifi", "Gus")


class Game:
    def __init__(
        self,
        players: int,
        rules: br.Rules,
        chips: int,
        seed: str | None,
        record: Callable[[br.Hand], None],
    ) -> None:
        self._table = br.new_table(_NAMES[:players], rules=rules, chips=chips, name="terminal")
        self._buy_in, self._seed, self._record = chips, seed, record
        self._console = Console()

    def run(self) -> None:
        """Play until the person leaves or has nobody left to play."""
        self._console.say("Bourré: take the most tricks to win the pot. Take none, and you pay.")
        self._console.say("Type ? for help and q to leave.")
        try:
            while self._table.can_deal:
                self._play_hand()
                self._between_hands()
            self._console.say("Everyone else is out of chips.")
        except (Leave, EOFError):
            pass
        finally:
            self._farewell()

    def _play_hand(self) -> None:
        console, number = self._console, self._table.hand_number
        console.show("", click.style(f"── Hand {number} ".ljust(41, "─"), fg="cyan", bold=True))
        seed = None if self._seed is None else f"{self._seed}/{number}"
        hand, told = br.deal(self._table, br.shuffle(seed)), 0
        while player := hand.turn:
            view = br.view(hand, player)
            if player == YOU:
                told = self._tell(view, told)
                console.show(*table_top(view))
                action = your_move(console, view)
                console.show()
            else:
                action = bots.choose(view)
            hand = br.apply(hand, player, action)
        result = br.settle(hand)
        self._record(hand)
        self._table = result.table
        self._tell(br.view(hand, YOU), told)
        console.show()
        console.say(outcome(result), "cyan")
        console.show(*scores(result), "")

    def _tell(self, view: br.View, since: int) -> int:
        for line in story(view, since):
            self._console.say(line)
        return view.seq

    def _between_hands(self) -> None:
        if YOU not in self._table.dealt_in:
            answer(self._console, f"You are broke. Enter buys {self._buy_in} more, q leaves")
            self._table = br.add_chips(self._table, YOU, self._buy_in)
        elif self._table.can_deal:
            answer(self._console, "Enter deals, q leaves")

    def _farewell(self) -> None:
        """An unfinished hand does not count: the table is as it stood before that deal."""
        self._console.show()
        if self._table.carry:
            self._console.say(f"The {self._table.carry} left in the pot is shared out.")
        chips = br.split_pot(self._table).chips[YOU]
        self._console.say(f"You leave with {chips} chip{'s' * (chips != 1)}.")
