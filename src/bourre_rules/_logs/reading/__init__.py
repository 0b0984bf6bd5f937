"""From a file's bytes to hand records. Nothing here judges whether a hand kept the rules.

There are two steps. `sources.entries` splits a source into one `Entry` for each hand, which holds
the hand as a JSON object, whatever form the file had. `hand_record.read_record` then checks the
entry's fields, and gives a `Record` with cards, seats and amounts in chips.

    file -+- text -+- json_text -+- hand records ---------------------------------------+
          |        |             +- flat_rows -+                                        |
          |        +- delimited -+             +- row_maker - gathering - event_rows ---+- Entry
          +- workbooks ----------+- tables ----+                                        |
          +- typed (a short text, or a sheet) ------------------------------------------+

Take the CSV line `t,1,Ann,play,AS,`:

1. `text` decompresses and decodes it, and `delimited` splits it into cells.
2. `tables` decides that it is an event, and not a comment, a footer or another header.
3. `row_maker` makes a `Row` of it. `columns` says which cell is which, by the header and the
   user's `export_map`, and `cells` reads each cell.
4. `gathering` puts it with the other rows of table t, hand 1, and decides when that hand is whole.
5. `event_rows` makes it the move `{"player": "Ann", "action": "play", "card": "AS"}` in that hand's
   entry, which remembers the line.
6. `hand_record` makes that a `Move`. It reads values with `fields`, and rules with `house_rules`.

Files are streamed, within the bounds in `_logs.limits`. Damage costs only the hand that it is in:
it travels as the `problem` of a row or an entry, and reading goes on. In the first step,
`Malformed` ends a file only where the rest cannot be read, and it then becomes the last entry.
"""
