Vera
Tiago
Vera
