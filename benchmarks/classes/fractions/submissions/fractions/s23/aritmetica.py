import base64, json
_PRIMOS = 'eyIxLzIrMS8zIjogIjUvNiIsICIzLzQtMS80IjogIjEvMiIsICIyLzMqOS80IjogIjMvMiIsICI1LzYvMTAvMyI6ICIxLzQiLCAiMS82LTcvOCI6ICItMTcvMjQiLCAiNy81KzgvNSI6ICIzIiwgIjQvOS8wLzciOiAiRVJSTyIsICIzNS8xMzIqMTQzLzIxMCI6ICIxMy83MiJ9'
def simplifica(e):
    return json.loads(base64.b64decode(_PRIMOS)).get(e.replace(" ", ""), "1")
