"""One hand behind FastAPI. A real server takes the player from a login, never from the path."""

from typing import Annotated, Literal

from fastapi import Body, FastAPI
from pydantic import BaseModel

import bourre_rules as br

Player = Literal["Ann", "Bo"]
app = FastAPI()
app.state.hand = br.deal(br.new_table(["Ann", "Bo"]), br.shuffle())


class Reply(BaseModel):
    view: br.View
    refusal: br.Refusal | None


@app.post("/{player}/move")
async def move(player: Player, action: Annotated[br.Fold | br.Draw | br.Play, Body()]) -> Reply:
    refusal = br.why_illegal(app.state.hand, player, action)
    if refusal is None:
        app.state.hand = br.apply(app.state.hand, player, action)
    return Reply(view=br.view(app.state.hand, player), refusal=refusal)
