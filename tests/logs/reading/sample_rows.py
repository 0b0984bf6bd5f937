"""Two hands as event rows, one valid and one not, for tests to save and damage."""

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


def written(rows, **options):
    out = io.StringIO()
    writer = csv.DictWriter(out, list(rows[0]), **options)
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()
