"""The lecturer's one route, on loopback and behind a secret.

A request may ask for a `new_class`, `show` a stop (see ClassState.show), and give the `view`: the
settings on the projector at the stop with this `key`. Each is answered with a report.
"""

import json
import secrets

import segno
from tornado.web import Application, HTTPError, RequestHandler

from .class_state import ClassState
from .phones import Phones


def presenter_api(state: ClassState, phones: Phones, join: str, secret: str) -> Application:
    code = segno.make_qr(join, error="l").svg_data_uri(border=2, light="white", omitsize=True)

    class Presenter(RequestHandler):
        def post(self) -> None:
            given = self.request.headers.get("X-Secret", "")
            if not secrets.compare_digest(given.encode(), secret.encode()):
                raise HTTPError(403)
            request = json.loads(self.request.body)
            if request.get("new_class"):
                state.new_class()
            if request.get("show"):
                state.show(request["show"])
            if request.get("key") == state.key:
                state.view = request.get("view")
            self.write(state.report() | {"phones": len(phones.here), "join": join, "code": code})

    return Application([("/", Presenter)])
