"""The heart of a table server, without the network. Each method answers one kind of request."""

import bourre_rules as br

RULES = br.PAGAT.replace(misplays="blocked")


class BadRequest(Exception):
    """The request changes nothing, and only its sender need hear of it."""


class StaleMove(BadRequest):
    """The client answered a position that has passed: a double click, or a slow line."""


class TableServer:
    """``player`` is who the connection belongs to. Never take it from the message."""

    def __init__(self, hand: br.Hand, leaving: frozenset[str] = frozenset()) -> None:
        # A misplay out of turn is a move too. It would make the right player's move stale.
        if hand.rules.misplays != "blocked":
            raise ValueError('a server needs rules with misplays="blocked", such as RULES')
        self.hand = hand
        self.leaving = leaving

    def catch_up(self, player: str | None, hand_number: int, since: int) -> list[str]:
        """The events that a client has missed, ready to send."""
        same_hand = hand_number == self.hand.table.hand_number
        viewer = player if player in self.hand.table.players else None
        missed = br.events(self.hand, viewer, since if same_hand else 0)
        return [br.to_json(event) for event in missed]

    def move(self, player: str, hand_number: int, seq: int, message: str) -> str | None:
        """Make a player's move, or return the refusal, which is for that player alone."""
        if (hand_number, seq) != (self.hand.table.hand_number, self.hand.seq):
            raise StaleMove
        try:
            action = br.from_json(message, br.Action)
        except ValueError as error:
            raise BadRequest(str(error)) from None
        try:
            self.hand = br.apply(self.hand, player, action)
        except br.IllegalMove as error:
            return br.to_json(error.refusal)
        self.play_for_leavers()
        return None

    def time_out(self, hand_number: int, seq: int) -> None:
        """The timer that was set at this position has run out."""
        if (hand_number, seq) == (self.hand.table.hand_number, self.hand.seq) and self.hand.turn:
            self.hand = br.apply(self.hand, self.hand.turn, br.default_action(self.hand))
            self.play_for_leavers()

    def leave(self, player: str) -> None:
        """A leaver's hand is played out for them, and the seat is freed afterwards."""
        if player in self.hand.table.players:  # the request may be a late repeat
            self.leaving |= {player}
            self.play_for_leavers()

    def play_for_leavers(self) -> None:
        while (player := self.hand.turn) is not None and player in self.leaving:
            self.hand = br.apply(self.hand, player, br.default_action(self.hand))

    def next_hand(self) -> br.Table:
        """Settle, let the leavers go, and deal again if two can play."""
        if self.hand.turn is not None:
            raise BadRequest("The hand is not over.")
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
