cpn ejb
