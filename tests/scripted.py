"""An OpenAI-compatible server on loopback, whose replies a test scripts.

`reply(request)` gets the request's body, and returns a str (the content), a dict or list (sent as JSON content), or
one of the faults below.
"""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 70, "completion_tokens": 30, "total_tokens": 100}


@dataclass
class Status:
    """An HTTP error, such as Status(429, headers={"Retry-After": "0"})."""

    code: int
    message: str = "scripted failure"
    headers: dict = field(default_factory=dict)


@dataclass
class Completion:
    """A completion with its details, such as Completion('{"a', finish_reason="length")."""

    content: object
    finish_reason: str | None = "stop"
    usage: dict | None = field(default_factory=USAGE.copy)


@dataclass
class Raw:
    """A response with this body."""

    body: str
    code: int = 200
    headers: dict = field(default_factory=dict)


class Stall:
    """A 200 that sends blank lines and never ends."""


class Drop:
    """The connection is closed with no response."""


def in_turn(*replies):
    """A script that gives these replies in order, and then repeats the last."""
    left, lock = list(replies), threading.Lock()

    def reply(request):
        with lock:
            return left.pop(0) if len(left) > 1 else left[0]

    return reply


def prompt_of(request):
    return "\n".join(message["content"] for message in request["messages"])


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, reply):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.reply = reply
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.headers = []
        self.errors = []
        self.lock = threading.Lock()
        self.stopping = threading.Event()

    @property
    def environment(self):
        """The variables that send every role here."""
        return {"PROOFTRAIL_MODEL_URL": self.url, "PROOFTRAIL_MODEL": "scripted"}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.server.lock:
            self.server.requests.append(request)
            self.server.headers.append({name.lower(): value for name, value in self.headers.items()})
        try:
            reply = self.server.reply(request)
        except Exception as error:
            self.server.errors.append(error)
            reply = Status(400, "the script failed")
        with suppress(ConnectionError):
            self.answer(reply() if isinstance(reply, type) else reply, request)

    def answer(self, reply, request):
        match reply:
            case Drop():
                pass
            case Stall():
                self.send_response(200)
                self.end_headers()
                while not self.server.stopping.wait(0.02):
                    self.wfile.write(b"\n")
            case Status():
                self.send(reply.code, json.dumps({"error": {"message": reply.message}}), reply.headers)
            case Raw():
                self.send(reply.code, reply.body, reply.headers)
            case Completion():
                content = json.dumps(reply.content) if isinstance(reply.content, dict | list) else reply.content
                message = {"role": "assistant", "content": content}
                choice = {"index": 0, "message": message, "finish_reason": reply.finish_reason}
                body = {"object": "chat.completion", "model": request["model"], "choices": [choice]}
                self.send(200, json.dumps({**body, "usage": reply.usage}), {})
            case _:
                self.answer(Completion(reply), request)

    def send(self, code, text, headers):
        body = text.encode()
        self.send_response(code)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def scripted(reply):
    """An exception in the script is raised when the block ends."""
    with Server(reply) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True)
        thread.start()
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()
            thread.join()
            if server.errors:
                raise server.errors[0]
