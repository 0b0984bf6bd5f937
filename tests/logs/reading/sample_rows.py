"""Hands as event rows, for tests to save and damage."""

import csv
import io

HEADER = "table,hand,player,action,cards,amount\n"
HAND = """\
t,1,Émile,seat,AS KS 2D 3D 4C,10
t,1,Bo,seat,,10
t,1,Bo,deal,9H,0
t,1,,ante,,2
t,1,Émile,draw,4C,1
t,1,Émile,receive,5C,
t,1,Bo,fold,,
t,1,Émile,win,,
t,1,Émile,net,,2
t,2,Émile,seat,,12
t,2,Bo,seat,,11
t,2,Bo,buy,,3
t,2,Émile,deal,spades,
t,2,Bo,draw,,5
t,2,Émile,fold,,
t,2,Bo,tricks,,0
"""
TEXT, VERDICTS = HEADER + HAND, ["valid", [("draw.limit", 1)]]
ROWS = list(csv.DictReader(io.StringIO(TEXT)))
NIGHT = """\
table,hand,player,action,cards,amount
t,1,Ann,seat,,20
t,1,Bo,seat,,20
t,1,Cy,seat,,20
t,1,Cy,deal,9H,0
t,1,Ann,ante,,-2
t,1,Bo,ante,,-2
t,1,Cy,ante,,-2
t,1,Ann,tricks,,5
t,1,Bo,tricks,,0
t,1,,rake,,1
t,1,Ann,win,,5
t,1,Bo,bourre,,-6
t,1,Ann,x-tip,,3
t,,Bo,buy,,40
t,2,Ann,seat,,23
t,2,Bo,seat,,52
t,2,Cy,seat,,18
t,2,Ann,deal,9H,6
t,2,Ann,ante,,2
t,2,Cy,ante,,2
t,2,Bo,fold,,4
t,2,,void,,
t,2,Ann,refund,,2
t,2,Cy,refund,,2
t,3,Ann,seat,,23
t,3,Bo,seat,,52
t,3,Cy,seat,,18
t,3,Ann,deal,9H,6
t,3,Ann,ante,,2
t,3,Cy,ante,,2
t,3,Ann,tricks,,3
t,3,Cy,tricks,,2
t,3,Ann,win,,10
t,3,Ann,net,,8
t,,Cy,buy,,7
"""
"""Three valid hands with every kind of amount."""


def written(rows, **options):
    out = io.StringIO()
    writer = csv.DictWriter(out, list(rows[0]), **options)
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()
