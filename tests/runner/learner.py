"""An attempt as its learner reaches it: by the API, and by its socket."""

import json


class Attempt:
    def __init__(self, server, lab):
        status, reply = server.request(f"/api/labs/{lab}/attempts", {})
        assert status == 200, reply
        self.server, self.id = server, reply["attempt_id"]

    def get(self):
        return self.server.request(f"/api/attempts/{self.id}")[1]

    def post(self, action, expected=200, **body):
        status, reply = self.server.request(f"/api/attempts/{self.id}/{action}", body)
        assert status == expected, reply
        return reply

    def type(self, device, text):
        return self.post("console", device=device, input=text)

    def socket(self):
        return self.server.socket(f"/ws/attempts/{self.id}")


def frame(socket, **wanted):
    while not wanted.items() <= (found := json.loads(socket.recv(30))).items():
        pass
    return found


def printed_until(socket, device, text):
    printed = ""
    while text not in printed:
        printed += frame(socket, type="screen", device=device)["text"]
    return printed


def send(socket, **content):
    socket.send(json.dumps(content))
