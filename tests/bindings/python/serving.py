"""A real `uttt serve` on loopback, and the people who use it."""

import html
import json
import re
import subprocess
import sys
import urllib.error
import urllib.parse
import urllib.request
from contextlib import ExitStack

from websockets.sync.client import connect

PATIENCE = 60  # seconds; only a failure waits this long


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_):
        return None


_opener = urllib.request.build_opener(_NoRedirects, urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, data):
        self.data, self.port, self.process = data, 0, None
        self.connections = ExitStack()

    def start(self):
        command = [
            sys.executable,
            "-m",
            "uttt",
            "serve",
            f"--port={self.port}",
            f"--data={self.data}",
        ]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        self.greeting = "".join(self.process.stdout.readline() for _ in range(4))
        self.link = re.search(r"http://\S+", self.greeting)[0]
        self.port = urllib.parse.urlsplit(self.link).port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.teacher = self.sign_in(self.link.removeprefix(self.origin))
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()
        self.connections.close()

    def get(self, path, cookie="", form=None, origin=None, languages=""):
        """Give the status, the text and the headers."""
        headers = {"Cookie": cookie, "Origin": origin or self.origin, "Accept-Language": languages}
        body = form and urllib.parse.urlencode(form).encode()
        try:
            response = _opener.open(
                urllib.request.Request(self.origin + path, body, headers), timeout=PATIENCE
            )
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return response.status, response.read().decode(), response.headers

    def sign_in(self, path):
        return self.get(path)[2]["set-cookie"].partition(";")[0]

    def open(self, path, cookie, origin=None):
        address = f"ws://127.0.0.1:{self.port}{path}"
        options = {"origin": origin or self.origin, "additional_headers": {"Cookie": cookie}}
        socket = connect(address, proxy=None, max_queue=None, close_timeout=0, **options)
        return Page(self.connections.enter_context(socket))

    def add_class(self, names, name="4B", language="en"):
        place = self.get("/teacher", self.teacher, {"name": name, "language": language})[2][
            "location"
        ]
        group = Class(self, place.removesuffix("/children"))
        assert group.page("children").do("add", names=names) == ""
        return group


class Class:
    def __init__(self, server, path):
        self.server, self.path = server, path

    def page(self, name):
        return self.server.open(f"{self.path}/{name}", self.server.teacher)

    def get(self, name):
        return self.server.get(f"{self.path}/{name}", self.server.teacher)[1]

    @property
    def codes(self):
        found = re.findall(r'(?s)<h2 dir="auto">(.*?)</h2>.*?"code">(.*?)<', self.get("cards"))
        return {html.unescape(name): code for name, code in found}

    def id_of(self, name):
        regions = self.page("children").regions.items()
        return next(id[6:] for id, text in regions if f"<bdi>{html.escape(name)}<" in text)

    def cookie(self, name):
        return self.server.sign_in(f"/join/{self.codes[name]}")

    def child(self, name):
        return self.server.open("/", self.cookie(name))


class Page:
    """What page.js holds."""

    def __init__(self, socket):
        self.socket, self.regions, self.news, self.count = socket, {}, {}, 0
        self.receive()

    def receive(self):
        news = json.loads(self.socket.recv(PATIENCE))
        self.regions |= news["regions"]
        self.news |= news
        return news

    def do(self, act, **fields):
        """Give the refusal, which is empty if there is none."""
        self.count += 1
        self.socket.send(json.dumps({"act": act, "number": self.count} | fields))
        while self.receive().get("done") != self.count:
            pass
        return self.news["refusal"]

    def look(self):
        """Catch up with all that has happened, and give the text."""
        self.do("look")
        return html.unescape(
            " ".join(re.sub("<[^>]*>", " ", " ".join(self.regions.values())).split())
        )

    def wait_for(self, text):
        while text not in html.unescape("".join(self.regions.values())):
            self.receive()

    def tap(self, square):
        self.look()
        return self.do(**self.news["tap"], square=str(int(square)))

    def decide(self, decision):
        self.look()
        return self.do("decide", game=self.news["tap"]["game"], decision=decision)
