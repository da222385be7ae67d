"""What a loaded pipeline is called, and what it is for."""

from typing import TYPE_CHECKING

from finspan.errors import PipelineError

if TYPE_CHECKING:
    from spacy.language import Language


def pipeline_name(nlp: "Language") -> str:
    return f"{nlp.lang}_{nlp.meta['name']}"


def require_component(nlp: "Language", factory: str, task: str) -> None:
    if factory not in nlp.pipe_factories.values():
        raise PipelineError(nlp.path or pipeline_name(nlp), f"is no pipeline for {task}")
