"""A refusal's facts as sentences."""

from collections.abc import Mapping
from typing import Any

from bourre_rules._game.cards import Card, Suit, parse_cards
from bourre_rules._game.words.catalogue import Catalogue


def explained(words: Catalogue, facts: Mapping[str, Any], player: str | None = None) -> str:
    fields = {key: _field(words, key, value) for key, value in facts.items()}
    text = words.say(f"refusal.{facts['reason']}", **{**fields, "player": player})
    if cards := fields.get("legal_cards"):
        text += " " + words.say("may_play", cards=cards)
    return text


def _field(words: Catalogue, key: str, value: Any) -> object:
    match key:
        case "led" | "trump":
            return Suit(value)
        case "to_beat":
            return Card.parse(value)
        case "cards" | "legal_cards":
            return parse_cards(value)
        case "move":
            return words.say(f"move.{value}")
        case "due":
            return [words.say(f"due.{move}") for move in value]
    return value
