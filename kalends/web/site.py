"""What the routes of one server share."""

import threading

from kalends.application.callers import Caller
from kalends.application.desk import Desk
from kalends.wiring import Installation


class Site:
    def __init__(self, kalends: Installation, url: str) -> None:
        self.kalends, self.url = kalends, url
        self.closing = threading.Event()
        # Made now, because requests on several threads would each make their own.
        _ = kalends.sandbox

    def desk(self, caller: Caller) -> Desk:
        return self.kalends.desk(caller, confined=True)
