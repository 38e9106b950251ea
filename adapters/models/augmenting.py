"""The verifier's work on a blessed insight: a proof, further statements and connections."""

from pydantic import BaseModel, Field

from prooftrail.adapters.models.gateway import Session
from prooftrail.adapters.models.prompting import prompt
from prooftrail.adapters.models.reply_fields import Essay, Paragraph, Sentence
from prooftrail.adapters.models.verifier import ROLE, Check
from prooftrail.domain.insight.augmentation import Addition
from prooftrail.domain.insight.commands import RecordProof, WriteProof

_MOST = 3


class Statement(BaseModel):
    statement: Sentence
    proof: Essay


class Connection(BaseModel):
    structure: Sentence
    how: Paragraph


class Proof(BaseModel):
    proof: Essay
    proved: bool


class Further(BaseModel):
    statements: list[Statement] = Field(default_factory=list, json_schema_extra={"maxItems": _MOST})
    connections: list[Connection] = Field(default_factory=list, json_schema_extra={"maxItems": _MOST})


class ProofAndFurther(Further, Proof):
    pass


def augment(effect: WriteProof, session: Session, check: Check) -> RecordProof:
    def checked(draft: Addition) -> Addition:
        # A passage is read whole, since a line under a supposition or a modulus may rightly be false alone.
        found = (finding for text in (draft.title, draft.text) if text for finding in check(text))
        return draft.model_copy(update={"checks": tuple(finding for finding in found if finding.is_exact)})

    kept = [checked(Addition(kind="gate_proof", text=effect.gate_proof))] if effect.gate_proof else []
    needs_proof = all(proof.is_refuted for proof in kept)
    instructions, schema = (("write_proof", "augment"), ProofAndFurther) if needs_proof else (("augment",), Further)
    messages = prompt(*instructions, insight=effect.text, accepted_results=[pinned.text for pinned in effect.context])
    answer = session.ask(ROLE, "proof", messages, schema)
    said = answer.value
    drafts = [Addition(kind="proof", text=said.proof.strip())] if isinstance(said, Proof) and said.proved else []
    drafts += [Addition(kind="statement", title=s.statement, text=s.proof) for s in said.statements[:_MOST]]
    drafts += [Addition(kind="connection", title=c.structure, text=c.how) for c in said.connections[:_MOST]]
    return RecordProof(drafts=(*kept, *(checked(draft) for draft in drafts if draft.text.strip())), model=answer.model)
