"""The lecturer's one route, on loopback and behind a secret.

A request may hold `show` (see Hall.show) and `new_class`. Each is answered with a report.
"""

import json
import secrets

import segno
from tornado.web import Application, HTTPError, RequestHandler

from .class_state import Hall


def lectern(hall: Hall, join: str, secret: str) -> Application:
    code = segno.make_qr(join, error="l").svg_data_uri(border=2, light="white", omitsize=True)

    class Lectern(RequestHandler):
        def post(self) -> None:
            given = self.request.headers.get("X-Secret", "")
            if not secrets.compare_digest(given.encode(), secret.encode()):
                raise HTTPError(403)
            request = json.loads(self.request.body)
            if request.get("new_class"):
                hall.new_class()
            if request.get("show"):
                hall.show(request["show"])
            self.write(hall.report() | {"join": join, "code": code})

    return Application([("/", Lectern)])
