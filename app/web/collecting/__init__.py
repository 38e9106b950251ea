"""An assignment's own page, the uploading of a class's work, and the assignments' JSON routes."""

from fastapi import APIRouter

from prooftrail.web.collecting import overview, routes, upload

router = APIRouter()
for _module in (overview, upload, routes):
    router.include_router(_module.router)
