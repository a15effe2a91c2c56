"""A ticket costs 50 cents. The machine takes coins of 5, 10 and 25, and gives change."""

PRICE = 50
COINS = ("5", "10", "25")

due = PRICE
while due > 0:
    print(f"Due: {due}")
    coin = input("Coin: ").strip()
    if coin in COINS:
        due -= int(coin)
print(f"Change: {-due}")
