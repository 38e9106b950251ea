"""The pupils' side of an assignment: their links, the page at each, and their marked work."""

from fastapi import APIRouter, FastAPI

from prooftrail.web.returning import assets, links, pages, work
from prooftrail.web.returning.desk import Desk
from prooftrail.web.returning.privacy import Privacy, keep_secrets_out_of_logs

router = APIRouter(include_in_schema=False)
for _each in (assets, links, pages, work):
    router.include_router(_each.router)


def install(app: FastAPI) -> None:
    """After the other middleware, so that their refusals are private too."""
    app.state.desk = Desk(app.state.operations.trail, app.state.operations.gate)
    app.include_router(router)
    app.add_middleware(Privacy)
    keep_secrets_out_of_logs()
