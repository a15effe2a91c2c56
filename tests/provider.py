"""An OpenID Connect provider on loopback, which signs in whoever a request names."""

import base64
import hashlib
import threading
import time
from contextlib import contextmanager
from urllib.parse import urlencode

from flask import Flask, redirect, request
from joserfc import jwt
from joserfc.jwk import RSAKey
from werkzeug.serving import make_server

CLIENT, SECRET = "grader", "a-secret"


@contextmanager
def provider(people):
    """Yields its issuer. `people` holds each one's claims, which may replace the proper ones."""
    app, key, asked = Flask(__name__), RSAKey.generate_key(2048, {"kid": "1"}), {}
    server = make_server("127.0.0.1", 0, app)
    issuer = f"http://127.0.0.1:{server.server_port}"

    @app.get("/.well-known/openid-configuration")
    def metadata():
        return {
            "issuer": issuer,
            "authorization_endpoint": f"{issuer}/authorize",
            "token_endpoint": f"{issuer}/token",
            "userinfo_endpoint": f"{issuer}/userinfo",
            "jwks_uri": f"{issuer}/keys",
        }

    @app.get("/keys")
    def keys():
        return {"keys": [key.as_dict(private=False)]}

    @app.route("/authorize", methods=["GET", "POST"])
    def authorize():
        if request.method == "GET":
            return "Who are you?"
        asked[code := request.form["who"]] = request.args
        return redirect(
            f"{request.args['redirect_uri']}?{urlencode({'code': code, 'state': request.args['state']})}"
        )

    @app.post("/token")
    def token():
        first, now = asked.pop(who := request.form["code"]), int(time.time())
        proof = base64.urlsafe_b64encode(
            hashlib.sha256(request.form["code_verifier"].encode()).digest()
        )
        assert proof.decode().rstrip("=") == first["code_challenge"]
        assert (request.authorization.username, request.authorization.password) == (CLIENT, SECRET)
        claims = {
            "iss": issuer,
            "sub": who,
            "aud": CLIENT,
            "iat": now,
            "exp": now + 60,
            "nonce": first["nonce"],
        }
        own = {name: value for name, value in people[who].items() if name != "userinfo"}
        signed = jwt.encode({"alg": "RS256", "kid": "1"}, claims | own, key)
        return {"access_token": who.replace(" ", "_"), "token_type": "Bearer", "id_token": signed}

    @app.get("/userinfo")
    def userinfo():
        who = request.authorization.token.replace("_", " ")
        return {"sub": who, **people[who].get("userinfo", {})}

    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield issuer
    finally:
        server.shutdown()
