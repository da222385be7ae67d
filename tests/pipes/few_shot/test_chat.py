import logging
import sys
import traceback

import pytest

from finspan.errors import InputError
from finspan.pipes.few_shot.chat import Chat
from finspan.pipes.few_shot.endpoint import Endpoint

KEY = "sk-secret-123"


def ask(text="Hello", timeout=30, retries=2, **parameters):
    chat = Chat(Endpoint.from_environment(), timeout=timeout, retries=retries)
    return chat.ask([{"role": "user", "content": text}], parameters).content


def test_only_a_new_question_is_sent(server, monkeypatch, tmp_path):
    server.script = list("abcdef")
    assert [ask(), ask(), ask("Other"), ask(temperature=1)] == list("aabc")
    monkeypatch.setenv("FINSPAN_LLM_MODEL", "large")
    assert ask() == "d"
    for file in (tmp_path / "cache").iterdir():
        file.write_text('{"cont')
    assert [ask(), ask()] == ["e", "e"]
    monkeypatch.setenv("FINSPAN_LLM_CACHE", "off")
    assert ask() == "f"


def test_passing_faults_are_retried_and_lasting_ones_not_cached(server):
    busy = 503, {"error": {"message": "loading"}}, {}
    server.script = [busy, busy, (429, "", {}), busy, "a"]
    with pytest.raises(InputError, match='status 503 for "Hello": loading'):
        ask(retries=1)
    assert ask() == "a"


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (None, "did not answer in time"),
        ((200, "<html>Welcome</html>", {}), "gave no chat completion"),
        ((200, {"choices": []}, {}), "gave no chat completion"),
        ((404, "", {}), "status 404.*Not Found"),
    ],
)
def test_a_faulty_endpoint_is_one_error(server, step, cause):
    server.script = [step]
    with pytest.raises(InputError, match=f"{server.url}: .*{cause}"):
        ask(timeout=30 if step else 0.1, retries=0)


def test_openai_and_proxy_variables_have_no_effect(server, bystander, monkeypatch):
    for name in ("OPENAI_BASE_URL", "HTTP_PROXY", "http_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, bystander.url)
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Key: {KEY}\nAuthorization: {KEY}")
    server.script = ["a"]
    assert ask() == "a"
    assert KEY not in str(server.headers)
    assert "Authorization" not in server.headers[0]
    monkeypatch.delenv("FINSPAN_LLM_URL")
    with pytest.raises(InputError, match="FINSPAN_LLM_URL: is not set"):
        ask()
    assert bystander.requests == []


def test_a_redirect_is_not_followed(server, bystander):
    server.script = [(307, "", {"Location": f"{bystander.url}/chat/completions"})]
    with pytest.raises(InputError, match="status 307"):
        ask()
    assert bystander.requests == []


def test_the_key_is_sent_and_shows_nowhere_else(server, few_shot, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("FINSPAN_LLM_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "openai")
    server.script = ['{"spans": []}', (401, {"error": {"message": f"Wrong key {KEY}"}}, {})]
    nlp = few_shot()
    nlp("Hello")
    nlp.to_disk(tmp_path / "pipeline")
    with pytest.raises(InputError, match=r"Wrong key \[key\]") as caught:
        nlp("Other")
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert KEY not in caplog.text + "".join(traceback.format_exception(caught.value))
    written = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert KEY.encode() not in written
    assert server.url.encode() not in written


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("URL", "127.0.0.1:{port}", "must be an address"),
        ("URL", "http://127.0.0.1:port", "must be an address"),
        ("URL", "http://me:secret@127.0.0.1:{port}/v1", "may hold no password"),
        ("MODEL", "", "is not set"),
        ("KEY", "two\nsecret lines", "must hold a key"),
    ],
)
def test_a_bad_variable_is_named_but_not_shown(server, monkeypatch, name, value, cause):
    monkeypatch.setenv(f"FINSPAN_LLM_{name}", value.format(port=server.server_port))
    with pytest.raises(InputError, match=f"FINSPAN_LLM_{name}: {cause}") as caught:
        ask()
    assert "secret" not in str(caught.value)


def test_a_missing_client_names_its_extra(server, monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    with pytest.raises(InputError, match=r"llm.*pip install"):
        ask()
