"""Fields of a reply whose bounds are told to the model, and not held against it.

A server that constrains its model by the schema needs every string and list bounded, or a small model never stops.
llama.cpp takes no bound above 2,000, so a long text is asked for in paragraphs.
"""

from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema


def _joined(text: object) -> object:
    return "\n\n".join(text) if isinstance(text, list) and all(isinstance(part, str) for part in text) else text


Sentence = Annotated[str, WithJsonSchema({"type": "string", "maxLength": 400})]
Paragraph = Annotated[str, WithJsonSchema({"type": "string", "maxLength": 1500})]
Sentences = Annotated[list[Sentence], Field(json_schema_extra={"maxItems": 40})]
Essay = Annotated[
    str,
    BeforeValidator(_joined),
    WithJsonSchema({"type": "array", "items": {"type": "string", "maxLength": 1500}, "minItems": 1, "maxItems": 20}),
]
Confidence = Annotated[
    float,
    Field(ge=0, le=1),
    WithJsonSchema({"type": "number", "enum": [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 1]}),
]
