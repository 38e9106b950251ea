"""What a researcher does: submit claims and theorems, start waiting work, read the record, and audit the log."""

from fastapi import APIRouter

from prooftrail.web.research import auditing, reading, submitting, waiting

router = APIRouter()
for _module in (submitting, waiting, reading, auditing):
    router.include_router(_module.router)
for _json in (waiting.json_router, reading.json_router, auditing.json_router):
    router.include_router(_json)
