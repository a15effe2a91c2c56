# Sample submission: ends at a wrong coin, and does not ask again.
due = 50
while due > 0:
    print("Due:", due)
    coin = input("Coin: ")
    if coin not in ("5", "10", "25"):
        print("Due:", due)
        raise SystemExit
    due -= int(coin)
print("Change:", -due)
