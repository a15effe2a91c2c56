beto 1300
vera 1500
