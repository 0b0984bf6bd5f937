"""The table as the page draws it. All of it comes from the player's own view."""

from attrs import evolve
from table_lessons import lesson

import bourre_rules as br
from bourre_rules._browser import nearest_preset, seat_note

# Without this mark, some phones draw a suit as an emoji.
NOT_EMOJI = str.maketrans({suit.symbol: suit.symbol + "\ufe0e" for suit in br.Suit})


def table_state(words, view, purchases):
    """`purchases` has the chips that each player bought just before the deal."""
    result = None if view.turn else br.settle(view)
    return {
        "at": moment(view),
        "language": words.language,
        "labels": labels(words, view),
        "preset": nearest_preset(view.rules),
        "turn_up": view.turn_up,
        "turn_up_face": printed(words, view.turn_up),
        "pot": result.table.carry if result else view.pot,
        "seats": [seat(words, view, player, result) for player in view.players],
        "cards": [held(words, view, card) for card in view.cards],
        "choices": choices(view),
        "discard_limit": view.discard_limit,
        "message": message(words, view, purchases),
        "lesson": " ".join(lesson(words, view)),
        "trick_over": isinstance(view.events[-1], br.TrickTaken),
    }


def moment(hand):
    return [hand.table.hand_number, hand.seq]


def choices(view):
    if view.turn != view.player:
        return ["wait" if view.turn else "deal"]
    return sorted({type(action).__name__.lower() for action in br.legal_actions(view)})


def held(words, view, card):
    refusal = br.legal_cards(view) and br.why_illegal(view, view.player, br.Play(card))
    shown = {"card": card, "face": printed(words, card)}
    if not refusal:
        return shown
    return shown | {"caption": words.say(f"rule.{refusal.rule}"), "why": told(words, refusal)}


def seat(words, view, player, result):
    trick, taker = trick_on_show(view)
    bourred = result and player in result.bourred
    return {
        "name": player,
        "chips": (result.table if result else view).chips[player],
        "dealer": player == view.dealer,
        "to_act": player == view.turn,
        "folded": player in view.folded,
        "note": words.say("seat.bourred") if bourred else seat_note(words, view, player),
        "card": trick.get(player),
        "face": printed(words, trick.get(player)),
        "led": player == next(iter(trick), None),
        "took": player == taker,
        "net": result and result.net[player],
        "won": result and player == result.winner,
        "bourred": bourred,
    }


def trick_on_show(view):
    """The trick under way. Until the next lead, the last one stays, with who took it."""
    taken = [event.player for event in view.events if isinstance(event, br.TrickTaken)]
    if view.trick or not taken:
        return dict(view.trick), None
    return dict(view.last_trick), taken[-1]


def message(words, view, purchases):
    said = news(words, view, purchases)
    return " ".join([*said, request(words, view)] if view.turn == view.player else said)


def news(words, view, purchases):
    event = view.events[-1]
    if not isinstance(event, br.Dealt):
        return [told(words, event)]
    if view.table.hand_number == 1:
        return [words.say("lesson.trumps", card=view.turn_up).translate(NOT_EMOJI)]
    bought = [words.say("bought", player=who, count=n) for who, n in purchases.items()]
    # The player's cards are on show, and a phone has no room to name them too.
    return [*bought, told(words, evolve(event, cards=None))]


def request(words, view):
    if br.legal_cards(view):
        return words.say("request.card" if view.trick else "request.lead")
    if view.phase is br.Phase.DECLARE:
        return words.say("request.declare")
    return words.say("request.discard", limit=view.discard_limit)


def told(words, value):
    return br.describe(value, language=words.language, symbols=True).translate(NOT_EMOJI)


def labels(words, view):
    """The page's words, by their keys in the catalogue."""
    say, preset = words.say, nearest_preset(view.rules)
    fixed = [key for key in words.sentences if key.startswith(("label.", "notice.", "preset."))]
    draws = [say("draw_button", count=count + 1) for count in range(view.discard_limit)]
    return {
        **{key.removeprefix("label."): say(key) for key in [*fixed, "pot", "seat.led"]},
        "hand": say("hand", number=view.table.hand_number),
        "in_force": say("in_force", count=len(view.players), preset=preset),
        "rules_in_force": say(f"preset.{preset}"),
        "trumps": say("trumps", pip=view.trump.symbol.translate(NOT_EMOJI), trump=view.trump),
        "draws": [say("stand_pat_button"), *draws],
        "discard_limit": say("refusal.discard_limit", limit=view.discard_limit),
    }


def printed(words, card):
    """The rank in a card's corner, and the name that a screen reader speaks."""
    return card and {"rank": words.rank(card), "name": words.card_name(card)}
