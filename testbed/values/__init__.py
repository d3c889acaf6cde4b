"""Numbers, money, dates and periods: reading, spelling and comparing them."""
