"""Word a refusal: all its causes, and what was understood as a draft in the plain form."""

from bourre_rules._game.option_values import HAND_SIZE, MAX_PLAYERS
from bourre_rules._logs.reading.typed.notes import Notes, Trick, player_called
from bourre_rules._logs.record import Entry, Malformed

_MOST_CAUSES, _LONGEST_LINE = 8, 300


def refusal(notes: Notes) -> Entry:
    first, *others = {(cause.line, cause.message): cause for cause in notes.causes}.values()
    more = [f"Line {cause.line}: {cause.message}" for cause in others[:_MOST_CAUSES]]
    if others[_MOST_CAUSES:]:
        more.append(f"There are {len(others) - _MOST_CAUSES} more causes.")
    ask = "This much was understood. Correct it, fill in any ??, and try it in place of the notes:"
    draft = [line[:_LONGEST_LINE] for line in _draft(notes)]
    message = "\n".join([first.message, *more, ask, *draft])
    return Entry(None, first.line, Malformed(first.rule, message, line=first.line))


def _draft(notes: Notes) -> list[str]:
    lines = []
    for key in ("rules", "players", "dealer", "trump", "turn-up", "passed", "ante", "pot"):
        facts = notes.of(key)
        values = dict.fromkeys(fact.value for fact in facts if fact.values)
        if values:
            lines.append(f"{key}: {(', ' if key == 'passed' else ' ?? ').join(values)}")
        elif key == "trump" and not notes.of("turn-up"):
            lines.append("trump: ??")
    tricks = notes.tricks[: 2 * HAND_SIZE]
    circle = max(
        ([play.player or "" for play in trick.plays] for trick in tricks), key=len, default=[]
    )
    if notes.columns:
        lines.append(", ".join(["Trick", *notes.columns]))
    elif not any(circle) and not notes.of("players"):
        lines.append("players: ??")
    for number, trick in enumerate(tricks, 1):
        label = trick.label or number
        if notes.columns:
            cards = {play.player: str(play.card) for play in trick.plays}
            lines.append(
                ", ".join([str(label), *(cards.get(name, "??") for name in notes.columns)])
            )
        else:
            lines.append(f"{label}. {_plays(trick, circle[:MAX_PLAYERS])}")
    told = [*notes.values("held"), *(fact.text for fact in notes.of("recall"))]
    return lines + told[: HAND_SIZE * MAX_PLAYERS]


def _plays(trick: Trick, circle: list[str]) -> str:
    """The plays as written, and a blank in the place of each player who has none."""
    if not any(circle):
        cards = [str(play.card) for play in trick.plays] + ["??"] * (len(circle) - len(trick.plays))
        return " ".join([f"{trick.leader} led"] * bool(trick.leader) + cards)
    names = [player_called(play.player or "", circle) for play in trick.plays]
    plays = [f"{play.player} {play.card}" for play in trick.plays]
    start = circle.index(names[0]) if names[0] else 0
    for at, name in enumerate(circle[start:] + circle[:start]):
        if name not in names and len(plays) < len(circle):
            plays.insert(at, f"{name} ??")
    return ", ".join(plays)
