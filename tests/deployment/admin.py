"""The first admin, in a browser behind a TLS proxy, and some work of theirs that a backup must keep."""

import re
import socket
from dataclasses import dataclass
from http.cookies import SimpleCookie

import httpx2
from websockets.sync.client import connect

from tests.server import wait_until

HOST = "labs.test"
BEHIND_PROXY = {"VECTOR_HTTPS": "true", "VECTOR_ALLOWED_HOSTS": HOST}
PROXY_HEADERS = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7", "Origin": f"https://{HOST}"}
NOTES = "The seminar room's patch panel is behind the whiteboard."


class Admin:
    def __init__(self, port, first_output):
        self.port = port
        self._password = re.search(r"password: (\S+)", first_output)[1]
        self._cookies = SimpleCookie()

    def log_in(self):
        self._cookies.clear()
        assert self.request("GET", "/api/labs").status_code == 401
        self.request("GET", "/login")
        self.request("POST", "/login", data={"username": "admin", "password": self._password})
        assert self._cookies["sessionid"]["secure"]

    def request(self, method, path, **content):
        with httpx2.Client(trust_env=False, verify=False, timeout=90) as client:
            url = f"http://127.0.0.1:{self.port}{path}"
            reply = client.request(method, url, headers={"Host": HOST, **self._headers}, **content)
        for cookie in reply.headers.get_list("Set-Cookie"):
            self._cookies.load(cookie)
        return reply

    def get(self, path):
        return self.request("GET", path).raise_for_status().json()

    def post(self, path, **body):
        return self.request("POST", path, json=body).raise_for_status().json()

    def socket(self, path):
        connection = socket.create_connection(("127.0.0.1", self.port))
        return connect(f"ws://{HOST}{path}", sock=connection, additional_headers=self._headers)

    @property
    def _headers(self):
        cookies = {name: cookie.value for name, cookie in self._cookies.items()}
        header = "; ".join(f"{name}={value}" for name, value in cookies.items())
        return PROXY_HEADERS | {"Cookie": header, "X-CSRFToken": cookies.get("csrftoken", "")}


@dataclass
class Work:
    """A proven lab, a running attempt at it with a changed config, and an uploaded document."""

    admin: Admin
    lab: str
    attempt: str
    document: str

    @classmethod
    def done_by(cls, admin):
        prompt = "A beginner lab on static routing with 2 routers, 20 minutes"
        lab = admin.post("/api/labs/create", prompt=prompt, interactive=False)["lab_id"]
        wait_until(lambda: admin.get(f"/api/labs/{lab}/status")["status"] in ("completed", "failed"), "the lab")
        attempt = admin.post(f"/api/labs/{lab}/attempts")["attempt_id"]
        upload = admin.request("POST", "/api/documents", files={"file": ("notes.txt", NOTES)})
        work = cls(admin, lab, attempt, upload.raise_for_status().json()["document_id"])
        work.type("enable\nconfigure terminal\nhostname Kept\nend")
        return work

    def type(self, text):
        return str(self.admin.post(f"/api/attempts/{self.attempt}/console", device="R1", input=text))

    def assert_all_there(self):
        assert self.admin.get(f"/api/labs/{self.lab}/status")["verdict"] == "passed"
        assert self.admin.get(f"/api/documents/{self.document}/passages/1")["text"] == NOTES
        found = self.admin.post("/api/v1/chat/pipeline", query="labs on static routing")["formation_id"]
        result = wait_until(lambda: self.admin.get(f"/api/formations/{found}")["formation"], "the search")
        assert self.lab in str(result)
        wait_until(self._console_answers, "the attempt's lab")
        assert "hostname Kept" in self.type("enable\nshow running-config")

    def _console_answers(self):
        line = {"device": "R1", "input": ""}
        return self.admin.request("POST", f"/api/attempts/{self.attempt}/console", json=line).is_success
