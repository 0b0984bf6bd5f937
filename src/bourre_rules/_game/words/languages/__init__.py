"""One file a language, named by its code. To add a language, copy `en.py` and translate it.

A file has `SENTENCES`, `plural_form`, `FORMS` and `SPELLS_OUT_CARDS`. In a sentence:

- `{count:card|cards}` picks the form that `plural_form` gives for a number, or a list's length;
- `{cards}` joins a list with "and", and `{cards:or}` with "or";
- `{led}` names a suit, and `{led:suits}` names it in the plural, `{led:Suits}` with a capital;
- `{turn:de}` passes a name through the language's own `FORMS["de"]`.

A key that ends in `.you` takes the place of its sentence for the player who is called "You".
"""
