"""What is said of checked hands: reports, recaps, rulings and the ledger, and their formats."""
