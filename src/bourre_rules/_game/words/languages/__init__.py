"""One file a language, named by its code. To add a language, copy `en.py` and translate it.

A file has `SENTENCES`, `plural_form`, `FORMS` and `SPELLS_OUT_CARDS`. In a sentence:

- `{count:card|cards}` picks the form that `plural_form` gives for a number, or a list's length;
- `{players:a|ont|avez|avez tous}` picks by person and number: one player, several, you, and you
  with others. The last form stands for any that are left out, so `{player:has|have}` is enough.
  The fields that hold players are `player`, `players`, `turn` and `winner`;
- a form may hold fields, though no further choice: `{turn:{turn}'s|your}`;
- `{cards}` joins a list with "and", and `{cards:or}` with "or";
- `{led}` names a suit, and `{led:suits}` names it in the plural, `{led:Suits}` with a capital;
- `{net}` writes a fraction to one decimal place, and `{net:+}` with its sign;
- `{turn:de}` passes a name through the language's own `FORMS["de"]`.

The player who is spoken to comes first in a list, and has a capital only to open a sentence.
`Card.parse` reads any of a card's ranks with any of its suits, and skips the `card_fillers`.
"""
