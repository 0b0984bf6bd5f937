"""The heart of a table server, without the network. Each method answers one kind of request."""

import bourre_rules as br


class StaleMove(Exception):
    """The client answered a position that has passed: a double click, or a slow line."""


class TableServer:
    def __init__(self, hand: br.Hand, leaving: frozenset[str] = frozenset()) -> None:
        self.hand = hand
        self.leaving = leaving

    def catch_up(self, player: str | None, hand_number: int, since: int) -> list[str]:
        """The events that a client has missed, ready to send."""
        same_hand = hand_number == self.hand.table.hand_number
        missed = br.events(self.hand, player, since if same_hand else 0)
        return [br.to_json(event) for event in missed]

    def move(self, player: str, hand_number: int, seq: int, message: str) -> str | None:
        """Make a player's move, or return the refusal, which is for that player alone."""
        if (hand_number, seq) != (self.hand.table.hand_number, self.hand.seq):
            raise StaleMove
        try:
            self.hand = br.apply(self.hand, player, br.from_json(message, br.Action))
        except br.IllegalMove as error:
            return br.to_json(error.refusal)
        self.play_for(self.leaving)
        return None

    def time_out(self, hand_number: int, seq: int) -> None:
        """The timer that was set at this position has run out."""
        if (hand_number, seq) == (self.hand.table.hand_number, self.hand.seq) and self.hand.turn:
            self.hand = br.apply(self.hand, self.hand.turn, br.default_action(self.hand))
            self.play_for(self.leaving)

    def leave(self, player: str) -> None:
        """A leaver's hand is played out for them, and the seat is freed afterwards."""
        self.leaving |= {player}
        self.play_for(self.leaving)

    def play_for(self, absent: frozenset[str]) -> None:
        while (player := self.hand.turn) is not None and player in absent:
            self.hand = br.apply(self.hand, player, br.default_action(self.hand))

    def next_hand(self) -> br.Table:
        """Settle, let the leavers go, and deal again if two can play."""
        table = br.settle(self.hand).table
        for player in self.leaving:
            table = br.leave(table, player)
        if table.can_deal:
            self.hand, self.leaving = br.deal(table, br.shuffle()), frozenset()
        return table

    def snapshot(self) -> tuple[str, frozenset[str]]:
        return br.to_json(self.hand), self.leaving

    @classmethod
    def restart(cls, stored: str, leaving: frozenset[str]) -> "TableServer":
        return cls(br.from_json(stored, br.Hand), leaving)
