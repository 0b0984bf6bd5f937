"""Turn one app's own export into hand records: python convert_export.py app_export.json"""

import json
import sys
from pathlib import Path

for game in json.loads(Path(sys.argv[1]).read_text("utf-8")):
    names, moves = game["seats"], []
    for step in range(1, len(names) + 1):  # the draw starts on the dealer's left
        seat = (game["button"] + step) % len(names)
        count = game["exchanged"][seat]
        action = {"action": "fold"} if count is None else {"action": "draw", "count": count}
        moves.append({"player": names[seat], **action})
    moves += [{"player": names[at], "action": "play", "card": card} for at, card in game["plays"]]
    record = {
        "table": game["room"],
        "hand_number": game["round"],
        "players": names,
        "dealer": names[game["button"]],
        "turn_up": game["trumpCard"],
        "moves": moves,
        "result": {"net": dict(zip(names, game["payouts"], strict=True))},
    }
    print(json.dumps(record))
