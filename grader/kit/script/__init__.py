"""executa-testes: standard library only, Python 3.8 or later, any platform."""
