"""`grader serve`: pages and an API on the course's own ledger, and the queue behind them."""
