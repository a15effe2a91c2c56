# Sample submission: right, with a prompt of its own.
due = 50
while due > 0:
    print("Due:", due)
    coin = input("Insert a coin, please: ")
    due -= {"5": 5, "10": 10, "25": 25}.get(coin, 0)
print("Change:", -due)
