"""A scripted model for every agent of the sketcher. It knows an agent by the fields of the reply that it asks for."""

import json
import re

from tests.scripted import prompt_of

STATEMENT = r"For $\theta \in \mathbb{R}$, the map $\nu \mapsto \frac{\theta}{2}\nu$ is bounded."
THEOREM = {"theorem_label": "thm-bounded", "theorem_statement": STATEMENT}
STEP = {"goal": r"Bound $\theta \nu$", "action": "Take norms", "justification": r"$\|\theta\nu\| = |\theta|\|\nu\|$"}


def asked(request):
    """The last field of the reply: "statement", "proof", "overall" and so on."""
    system = request["messages"][0]["content"]
    return list(json.loads(system[system.index("JSON schema:\n") + 13 :].split("\n")[0])["properties"])[-1]


class Sketchers:
    """Attempt n gets `marks[n - 1]` for every part of both reviews."""

    def __init__(self, *marks, steps=(STEP,), cites=(), decision="minor_revisions", tools=()):
        self.marks, self.steps, self.cites, self.decision, self.tools = marks, list(steps), cites, decision, tools
        self.drafts = 0

    def __call__(self, request):
        field, prompt = asked(request), prompt_of(request)
        if field == "tool_calls":
            return {"next_thought": "Next.", "tool_calls": {"tool_calls": [self.tool_call(request)]}}
        if field == "proof":
            self.drafts += 1
        return {"plan": "Thinking.", **self.reply(field, prompt, request["model"])}

    def tool_call(self, request):
        turn = sum(message["role"] == "assistant" for message in request["messages"])
        if turn < len(self.tools):
            return dict(zip(("name", "args"), self.tools[turn], strict=True))
        return {"name": "submit", "args": {"ledger": [{"label": label, "purpose": "Needed."} for label in self.cites]}}

    def reply(self, field, prompt, model):
        draft = int(found[1]) if (found := re.search(r"Draft (\d+)\.", prompt)) else 1
        mark = self.marks[min(draft, len(self.marks)) - 1]
        part = {"score": mark, "confidence": 4, "assessment": f"The view of {model} on draft {draft}."}
        if field == "recommendation":
            return {"overall": part, "recommendation": self.decision}
        if field == "statement":
            theorem = json.loads(re.search(r"\[\[ ## theorem ## \]\]\n(.*)", prompt)[1])
            return {"statement": {"formal": theorem["theorem_statement"], "informal": "It is bounded."}}
        action = {"priority": "high", "problem": f"Weak point of draft {draft}", "solution": f"Remedy {draft}"}
        replies = {
            "strategy": {"method": f"The method of {model}", "key_steps": ["Take norms"]},
            "synthesis": {"chosen_method": "Direct", "rationale": "Shortest.", "outline": ["Take norms"]},
            "proof": {"overview": f"Draft {self.drafts}.", "steps": self.steps, "conclusion": "Hence it is bounded."},
            "deep_dives": [{"challenge": "The norm", "resolution": "It is homogeneous."}],
            "checklist": [{"item": "Hypotheses are used", "satisfied": True}],
            "alternatives": [{"approach": "Continuity", "trade_off": "Longer"}],
            "future_work": {"extensions": ["Complex scalars"]},
            "cross_references": [],
            "roadmap": [{"task": "Write it out", "effort": "An hour"}],
            "metadata": {"title": "Scaling is bounded", "summary": "By homogeneity."},
            "consensus": {"agreements": ["The plan is right"]},
            "actions": [action],
            "advice": "Mend the weak point.",
            "report": {"decision": self.decision, "summary": "Nearly there."},
        }
        return {field: replies.get(field, part)}
