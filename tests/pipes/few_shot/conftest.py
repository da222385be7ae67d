import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import spacy
from spacy.training import Example

import finspan.pipes.few_shot.component  # noqa: F401


class Server(ThreadingHTTPServer):
    """Plays its script: a model's words, a (status, body, headers), or None for silence."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.requests, self.headers = [], [], []
        self.stopped = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.headers.append(dict(self.headers))
        step = self.server.script.pop(0)
        step = step(request["messages"][-1]["content"]) if callable(step) else step
        if step is None:
            self.server.stopped.wait()
            return
        if isinstance(step, str):
            step = 200, {"choices": [{"message": {"content": step}, "finish_reason": "stop"}]}, {}
        status, body, headers = step
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), "Retry-After-Ms": 1, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *args):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    """The endpoint that the user has named."""
    server = Server()
    monkeypatch.setenv("FINSPAN_LLM_URL", server.url)
    monkeypatch.setenv("FINSPAN_LLM_MODEL", "small")
    monkeypatch.setenv("FINSPAN_LLM_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("FINSPAN_LLM_KEY", raising=False)
    yield server
    server.stop()


@pytest.fixture
def bystander():
    """A server that nobody has named."""
    server = Server()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def english():
    return spacy.blank("en")


@pytest.fixture
def few_shot(labelled):
    docs = [
        labelled("[Sales] were {5} ({4}).", (0, 1, "HAS_VALUE"), (0, 2, "HAS_PRIOR_VALUE")),
        labelled("Nothing happened."),
    ]

    def build(docs=docs, **config):
        nlp = spacy.blank("xx")
        nlp.add_pipe("finspan_few_shot", name="few_shot", config=config)
        nlp.initialize(lambda: [Example(doc, doc) for doc in docs])
        return nlp

    return build


@pytest.fixture
def answer():
    def write(head, child, type="ITEM HAS_VALUE VALUE"):
        return json.dumps({"relations": [{"type": type, "head": head, "child": child}]})

    return write
