"""The ledger read against the course: who is who, their teams, histories and standings."""
