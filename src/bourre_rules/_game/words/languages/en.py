"""English."""

from collections.abc import Callable

SPELLS_OUT_CARDS = False
"""Without symbols, whether a card is named in full rather than as "QS"."""
FORMS: dict[str, Callable[[str], str]] = {}


def plural_form(count: float) -> int:
    return 0 if count == 1 else 1


SENTENCES = {
    "you": "You",
    "and": "{first} and {last}",
    "or": "{first} or {last}",
    "ranks": "2 3 4 5 6 7 8 9 10 J Q K A",
    "rank_names": "2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace",
    "rank_words": "two three four five six seven eight nine ten jack queen king ace",
    "card_name": "{rank} of {suit:suits}",
    "card_fillers": "the of",
    "suit_name": "{suit:suits}",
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
    "refusal.hand_not_over": "The hand is not over: it is {turn:{turn}'s|your} turn.",
    "refusal.not_dealt_in": "{player} {player:was|were} not dealt in.",
    "refusal.unknown_player": "That player was not dealt in.",
    "refusal.folded": "{player} {player:has|have} folded. It is {turn:{turn}'s|your} turn.",
    "refusal.out_of_turn": "It is {turn:{turn}'s|your} turn, not {player:{player}'s|yours}.",
    "refusal.no_declaring": (
        "Nobody says stay under these rules: a player stays in by drawing, even no cards."
    ),
    "refusal.wrong_phase": "It is not the time to {move}: {turn} {turn:is|are} to {due:or}.",
    "refusal.view_not_to_act": (
        "It is {turn:{turn}'s|your} turn, and this view does not show {turn:their|your} cards."
    ),
    "refusal.view_of_another": "This view cannot act for {player}.",
    "refusal.dealer_ace": "A dealer who turns up an ace must play the hand.",
    "refusal.must_stay_dealer": "The dealer must play the hand.",
    "refusal.must_stay_last": "When everyone else has folded, the dealer must stay.",
    "refusal.no_discards": "These rules allow no discards.",
    "refusal.discard_limit": "No more than {limit} {limit:card|cards} may be discarded.",
    "refusal.discarded_twice": "You cannot discard the same card twice.",
    "refusal.not_held": "You do not hold {cards:or}.",
    "refusal.no_misplay": "That card is legal, so it is a play and no misplay.",
    "refusal.misplays_blocked": "These rules block a wrong card, so there are no misplays.",
    "refusal.no_recalls": "These rules do not let a player take back a wrong card.",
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
    "refusal.cinch_highest_honour": (
        "A leader who holds the ace, king or queen of trumps must lead the highest of them."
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
    "dealt": "{player} {player:deals|deal}.",
    "turned_up": "{card} is turned up, so {trump:suits} are trumps.",
    "trumps_are": "{trump:Suits} are trumps.",
    "your_cards": "You are dealt {cards}.",
    "stayed": "{player} {player:stays|stay}.",
    "folded": "{player} {player:folds|fold}.",
    "stood_pat": "{player} {player:stands|stand} pat.",
    "drew": "{player} {player:draws|draw} {count} {count:card|cards}.",
    "received": "{player} {player:draws|draw} {cards}.",
    "reshuffled": "The stock has run out, and the discards are shuffled.",
    "played": "{player} {player:plays|play} {card}.",
    "misplayed": "{player} {player:misplays|misplay} {card}, and {player:is|are} bourré.",
    "taken_back": "The card was out of turn, and goes back.",
    "recalled": (
        "{player} {player:shows|show} {card} and {player:takes|take} it back. {player} must play"
        " again, and cannot win the pot."
    ),
    "trick_taken": "{player} {player:takes|take} the trick.",
    "barred": "{players} took a card back, and so cannot win.",
    "won": "{player} {player:wins|win} the hand.",
    "won_pot": "{player} {player:wins|win} the pot of {count} {count:chip|chips}.",
    "won_part": "{player} {player:wins|win} {count} of the {pot} chips in the pot.",
    "tied": "{players} tie.",
    "split": "{players} tie, and win {count} {count:chip|chips} each.",
    "nobody_stayed": "Nobody stays.",
    "nobody_won": "Nobody wins.",
    "bourred": "{players} {players:is|are} bourré!",
    "paid": (
        "{players} {players:is|are} bourré, and {players:pays|pay} {count}"
        " {count:chip|chips}{players:| each|| each}."
    ),
    "paid_winner": (
        "{players} {players:is|are} bourré, and {players:pays|pay} {winner} {count}"
        " {count:chip|chips}{players:| each|| each}."
    ),
    "forgiven": (
        "{players} {players:is|are each|are|are each} {count} {count:chip|chips} short of the ante"
        " or penalty, which is forgiven."
    ),
    "carried": "The next pot starts with {count} {count:chip|chips}.",
    # Actions, and what they are worth.
    "action.fold": "fold",
    "action.stay": "stay",
    "action.stand_pat": "stand pat",
    "action.discard": "discard {cards}",
    "action.play": "play {cards:or}",
    "action.misplay": "misplay {card}",
    "action.recall": "show {card} and take it back",
    "advice": "{action} ({outlook})",
    "advice.chances": "{wins}% to win, {bourre}% to go bourré",
    "advice.net": "{net:+} chips on average",
    "advice.loss": "{loss} behind the best",
    "advice.close": "about as good as the best",
    "decimal_mark": ".",
    # A view. A note on a seat has no verb that must agree with its player.
    "view.hand": "Hand {number}, for a pot of {count} {count:chip|chips}.",
    "view.seat": "{player}: {count} {count:chip|chips}{notes}.",
    "view.cards": "{player} {player:holds|hold} {cards}.",
    "view.turn": "It is {turn:{turn}'s|your} turn.",
    "view.choices": "{player} may {choices:or}.",
    "view.stand_pat": "stand pat",
    "view.discard": "discard up to {limit} {limit:card|cards}",
    "trick": "Trick {number}: {plays}.",
    "trick.play": "{card} ({player})",
    "seat.deals": "dealer",
    "seat.folded": "folded",
    "seat.stayed": "stayed",
    "seat.stood_pat": "stood pat",
    "seat.drew": "drew {count}",
    "seat.tricks": "{count} {count:trick|tricks}",
    "seat.no_trick": "no trick",
    "seat.bourred": "bourré",
    "seat.barred": "cannot win the pot",
    # Both games.
    "hand": "Hand {number}",
    "pot": "Pot",
    "trumps": "Trumps: {pip} {trump:suits}",
    # The game in the terminal. Any word of a `keys.` entry may be typed.
    "keys.fold": "f fold",
    "keys.stay": "s stay stand",
    "keys.help": "? h help",
    "keys.hint": "! hint",
    "keys.leave": "q quit exit",
    "welcome": "Bourré: take the most tricks to win the pot. Take none, and you pay.",
    "welcome_keys": "Type ? for help, ! for a hint and q to leave.",
    "help": (
        "Pick cards by the numbers under them (1 3 4) or by name (qs 10h). f folds; s stays in "
        "without drawing; Enter plays a card that is the only legal one; ! gives a hint; q "
        "leaves the table."
    ),
    "help_hint": "Type ? for help.",
    "ask.card": "Your card",
    "ask.lead": "Your lead",
    "ask.only_card": "{prompt} (Enter plays it)",
    "ask.discard": "Discard up to {limit}",
    "ask.stand_pat": "s to stand pat",
    "ask.stay": "s to stay",
    "ask.fold": "f to fold",
    "ask.deal": "Enter deals, q leaves",
    "ask.buy": "You are broke. Enter buys {count} more, q leaves",
    "typed.nothing": "It is your turn.",
    "typed.not_one_card": "Pick one card.",
    "typed.no_card": "{word!r} is not one of your cards.",
    "column.chips": "chips",
    "column.tricks": "tricks",
    "column.net": "net",
    "seat.dealer": "{player} (dealer)",
    "seat.led": "led",
    "seat.broke": "broke",
    "seat.in": "in",
    "others_broke": "Everyone else is out of chips.",
    "pot_shared": "The {count} {count:chip|chips} left in the pot {count:is|are} shared out.",
    "farewell": "You leave with {count} {count:chip|chips}.",
    "log.saved": "Saved {count} {count:hand|hands} to {file}.",
    "log.empty": "No hand was finished, so there is no log.",
    "log.failed": "{file} cannot be written: {cause}.",
    # A hint.
    "hint.best": "Best: {advice}.",
    "hint.next": "Next best: {advice}.",
    "hint.between_hands": "Ask for a hint when it is your turn in a hand.",
    # The game in the browser.
    "bought": "{player} {player:buys|buy} {count} more {count:chip|chips}.",
    "request.card": "Your turn.",
    "request.lead": "Your lead.",
    "request.declare": "Are you in?",
    "request.discard": "Pick up to {limit} {limit:card|cards} to throw in.",
    "label.dealer": "Dealer",
    "label.deal": "Deal the next hand",
    "label.fold": "Fold",
    "label.stay": "Stay",
    "label.discard": "Throw in",
    "stand_pat_button": "Stand pat",
    "draw_button": "Draw {count}",
    "in_force": "{count} players, {preset} rules",
    "label.hint": "Hint",
    "label.thinking": "Thinking…",
    "label.how_to_play": "How to play",
    "label.your_cards": "Your cards",
    # What the browser's table teaches.
    "lesson.trumps": "{card} is turned up, so its suit beats the others: it is trumps.",
    "lesson.ante": "Everyone put {count} {count:chip|chips} in the pot: the ante.",
    "lesson.ante_excused": (
        "The ante is {count} {count:chip|chips} each, except for those who just paid a bourré in"
        " full."
    ),
    "lesson.ante_excused_tied": (
        "The ante is {count} {count:chip|chips} each, except for those who just tied for the pot"
        " or paid a bourré in full."
    ),
    "lesson.first_trick": "You each play a card, and the best wins: that is a trick.",
    "lesson.aim": "Take the most tricks to win {count} {count:chip|chips}.",
    "lesson.risk": "Stay in and take none, and you are bourré: you pay {count}.",
    "lesson.fold": "Fold, and you risk nothing more.",
    "lesson.stand_pat": "Draw to swap the cards you pick, or stand pat to keep all five.",
    "lesson.trick": "A trick goes to the highest trump, or else the highest card of the suit led.",
    "lesson.no_trick_yet": "Take none, and you are bourré: you pay {count}.",
    "lesson.safe": "You have a trick, so you cannot be bourré.",
    "lesson.folded": "You have folded, and risk nothing more in this hand.",
    "lesson.alone": "A player who stays in alone takes the pot without playing.",
    "lesson.won": "Whoever takes the most tricks wins the pot.",
    "lesson.tied": "After a tie for the most tricks, the pot stays for the next hand.",
    "lesson.bourred": "To stay in and take no trick is to be bourré.",
    "preset.standard": (
        "Fold or draw in one turn, and swap up to 4 cards. With the ace, king and queen of trumps,"
        " you must lead them."
    ),
    "preset.pagat": (
        "Swap up to 5 cards. A dealer who turns up an ace may not fold. With three sure tricks, you"
        " must play your top trumps. Players who tie skip the next ante."
    ),
    "preset.wikipedia": (
        "Everyone stays or folds before anyone draws. Swap up to 5 cards, or 3 with seven or eight"
        " players. You need not play a trump that cannot win. With three sure tricks, you must play"
        " your top trumps."
    ),
    # Around the browser's table.
    "label.new_game": "New game",
    "label.players": "Players",
    "label.rules": "Rules",
    "label.start": "Start",
    "label.discard_and_start": "Discard and start",
    "label.cancel": "Keep playing",
    "label.pace": "Pace",
    "label.easy": "easy",
    "label.brisk": "brisk",
    "label.instant": "instant",
    "label.save_log": "Save log",
    "label.check_log": "Check log",
    "label.download": "Download it",
    "unsaved.log": "A new game discards the unsaved log of {count} {count:hand|hands}.",
    "unsaved.hand": "The hand in progress will be lost.",
    "notice.language": "That language is not available, so the table is in English.",
    "notice.not_kept": "This browser cannot keep the game. Save the log before you leave.",
    "notice.other_tab": "This game is open in another tab too, and follows the moves made there.",
    "notice.unreadable": "An earlier game is damaged, or from another version.",
}
