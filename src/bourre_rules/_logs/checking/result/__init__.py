"""The findings on the result that a hand states. `check` runs the rest."""
