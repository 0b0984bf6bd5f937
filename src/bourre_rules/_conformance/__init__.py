"""Cases with known answers, and the means to put them to another program."""
