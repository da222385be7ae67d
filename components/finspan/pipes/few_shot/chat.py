"""Ask an OpenAI-compatible endpoint, and keep its replies on disk."""

import json
import ssl
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from textwrap import shorten
from typing import Any

from finspan.errors import InputError, require_extra
from finspan.files import write_pieces
from finspan.pipes.few_shot.endpoint import Endpoint

_PLAIN_HEADERS = {"accept", "accept-encoding", "content-length", "content-type", "host"}
_CONNECT_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Reply:
    content: str
    cut_off: bool


class Chat:
    def __init__(self, endpoint: Endpoint, *, timeout: float, retries: int) -> None:
        require_extra("openai", "llm")
        import openai

        self._endpoint, self._timeout = endpoint, timeout
        self._key = endpoint.key()
        self._client = openai.OpenAI(
            base_url=endpoint.url,
            api_key="unused",  # The client never sees the key, and so cannot log it.
            timeout=openai.Timeout(timeout, connect=min(timeout, _CONNECT_SECONDS)),
            max_retries=retries,
            # A proxy variable or a redirect would take the text to a host that nobody named.
            http_client=openai.DefaultHttpxClient(
                trust_env=False,
                follow_redirects=False,
                verify=ssl.create_default_context(),
                event_hooks={"request": [self._set_headers]},
            ),
        )

    def close(self) -> None:
        self._client.close()

    def ask(self, messages: list[dict[str, str]], parameters: dict[str, Any]) -> Reply:
        body = parameters | {"model": self._endpoint.model, "messages": messages}
        if self._endpoint.cache is None:
            return self._send(body)
        request = json.dumps([self._endpoint.url.rstrip("/"), body], sort_keys=True)
        file = self._endpoint.cache / f"{sha256(request.encode()).hexdigest()}.json"
        with suppress(OSError, ValueError, TypeError):
            return Reply(**json.loads(file.read_bytes()))
        reply = self._send(body)
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # Replies quote the text.
            write_pieces([json.dumps(asdict(reply))], file)
        except OSError as error:
            raise InputError(file.parent, f"cannot hold the cache: {error.strerror}") from error
        return reply

    def _set_headers(self, request: Any) -> None:
        """The client adds headers from OPENAI_* variables, which were set for another host."""
        for name in set(request.headers) - _PLAIN_HEADERS:
            del request.headers[name]
        request.headers["User-Agent"] = "finspan"
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"

    def _send(self, body: dict[str, Any]) -> Reply:
        import openai

        try:
            response = self._client.post("/chat/completions", body=body, cast_to=bytes)
        except openai.APITimeoutError:
            cause = f"did not answer in time (timeout = {self._timeout:g} seconds)"
        except openai.APIConnectionError as error:
            cause = f"cannot be reached: {self._quoted(str(error.__cause__ or error))}"
        except openai.APIStatusError as error:
            text = shorten(body["messages"][-1]["content"], 50, placeholder=" …")
            said = error.body.get("message") if isinstance(error.body, dict) else None
            cause = f'gave status {error.status_code} for "{text}": '
            cause += self._quoted(str(said or error.response.text or error.response.reason_phrase))
        else:
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                choice = json.loads(response)["choices"][0]
                content = choice["message"].get("content") or ""
                return Reply(content.strip(), choice.get("finish_reason") == "length")
            cause = "gave no chat completion; the address of most endpoints ends in /v1"
        # Raised out here so that no traceback shows the client's error, which may quote the key.
        raise InputError(self._endpoint.url, cause)

    def _quoted(self, message: str) -> str:
        return (message.replace(self._key, "[key]") if self._key else message)[:300]
