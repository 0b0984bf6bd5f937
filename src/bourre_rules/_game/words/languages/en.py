"""English."""

from collections.abc import Callable

SPELLS_OUT_CARDS = False
"""Without symbols, whether a card is named in full rather than as "QS"."""
FORMS: dict[str, Callable[[str], str]] = {}


def plural_form(count: int) -> int:
    return 0 if count == 1 else 1


SENTENCES = {
    "you": "You",
    "and": "{first} and {last}",
    "or": "{first} or {last}",
    "ranks": "2 3 4 5 6 7 8 9 10 J Q K A",
    "rank_names": "2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace",
    "card_name": "{rank} of {suit:suits}",
    "suit_letters": "C D H S",
    "suit.C": "club",
    "suit.D": "diamond",
    "suit.H": "heart",
    "suit.S": "spade",
    "suits.C": "clubs",
    "suits.D": "diamonds",
    "suits.H": "hearts",
    "suits.S": "spades",
    "move.stay": "stay",
    "move.fold": "fold",
    "move.draw": "draw",
    "move.play": "play",
    "move.misplay": "misplay",
    "due.stay": "stay",
    "due.fold": "fold",
    "due.draw": "draw",
    "due.play": "play a card",
    # Refusals, by their reason.
    "refusal.hand_over": "The hand is over.",
    "refusal.hand_not_over": "The hand is not over: it is {turn}'s turn.",
    "refusal.not_dealt_in": "{player} was not dealt in.",
    "refusal.unknown_player": "That player was not dealt in.",
    "refusal.folded": "{player} has folded. It is {turn}'s turn.",
    "refusal.out_of_turn": "It is {turn}'s turn, not {player}'s.",
    "refusal.no_declaring": (
        "Nobody says stay under these rules: a player stays in by drawing, even no cards."
    ),
    "refusal.wrong_phase": "It is not the time to {move}: {turn} is to {due:or}.",
    "refusal.wrong_phase.you": "It is not the time to {move}: you are to {due:or}.",
    "refusal.view_not_to_act": "It is {turn}'s turn, and this view is not theirs.",
    "refusal.view_of_another": "This view cannot act for {player}.",
    "refusal.dealer_ace": "A dealer who turns up an ace must play the hand.",
    "refusal.no_discards": "These rules allow no discards.",
    "refusal.discard_limit": "No more than {limit} {limit:card|cards} may be discarded.",
    "refusal.discarded_twice": "You cannot discard the same card twice.",
    "refusal.not_held": "You do not hold {cards:or}.",
    "refusal.no_misplay": "That card is legal, so it is a play and no misplay.",
    "refusal.follow_suit": "{led:Suits} were led, and a player who has a {led} must play one.",
    "refusal.beat": "A player who can beat {to_beat} with a {led} must do so.",
    "refusal.trump": "A player who has no {led:suits} must trump, and {trump:suits} are trumps.",
    "refusal.overtrump": (
        "The trick is trumped with {to_beat}, and a player who can overtrump must do so."
    ),
    "refusal.cinch_akq": (
        "The ace, king and queen of trumps are a cinch, and must be led from the top."
    ),
    "refusal.cinch_sure_tricks": (
        "Three sure tricks are a cinch, and with a cinch a top trump must be played."
    ),
    "refusal.cinch_honours": (
        "A leader who holds the ace, king or queen of trumps must lead one of them."
    ),
    "refusal.too_few_to_deal": "A hand needs two players who can play.",
    "refusal.player_count": "Bourré is for two to eight players, not {count}.",
    "refusal.same_name": "Two players are called {name}.",
    "refusal.unknown_dealer": "The dealer, {name}, is not one of the players.",
    "refusal.deck_size": "A deck has 52 cards; this one has {count}.",
    "refusal.deck_repeats": "A deck has each card once; this one has a card twice.",
    "may_play": "You may play {cards:or}.",
    # Rules by their ids, short enough to fit under a card.
    "rule": "The rule {rule} does not allow that.",
    "rule.turn.phase": "Not the time for that",
    "rule.turn.order": "Not your turn",
    "rule.draw.limit": "Too many discards",
    "rule.play.held": "Not your card",
    "rule.play.follow-suit": "Must follow suit",
    "rule.play.beat": "Must beat it",
    "rule.play.trump": "Must trump",
    "rule.play.overtrump": "Must overtrump",
    "rule.play.cinch": "Must play cinch",
    # Events and settlements.
    "dealt": "{player} deals.",
    "dealt.you": "You deal.",
    "turned_up": "{card} is turned up, so {trump:suits} are trumps.",
    "trumps_are": "{trump:Suits} are trumps.",
    "stayed": "{player} stays.",
    "stayed.you": "You stay.",
    "folded": "{player} folds.",
    "folded.you": "You fold.",
    "stood_pat": "{player} stands pat.",
    "stood_pat.you": "You stand pat.",
    "drew": "{player} draws {count} {count:card|cards}.",
    "drew.you": "You draw {count} {count:card|cards}.",
    "received": "{player} draws {cards}.",
    "received.you": "You draw {cards}.",
    "reshuffled": "The stock has run out, and the discards are shuffled.",
    "played": "{player} plays {card}.",
    "played.you": "You play {card}.",
    "misplayed": "{player} misplays {card}, and is bourré.",
    "misplayed.you": "You misplay {card}, and are bourré.",
    "taken_back": "The card was out of turn, and goes back.",
    "trick_taken": "{player} takes the trick.",
    "trick_taken.you": "You take the trick.",
    "won": "{player} wins the hand.",
    "won.you": "You win the hand.",
    "tied": "{players} tie.",
    "tied.you": "{players} tie.",
    "nobody_stayed": "Nobody stays.",
    "nobody_won": "Nobody wins.",
    "bourred": "{players} {players:is|are} bourré!",
    "bourred.you": "{players} are bourré!",
    "carried": "The next pot starts with {count}.",
}
