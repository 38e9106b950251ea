"""An assignment's own page, the uploading of a class's work, and the assignments' JSON routes."""

from fastapi import APIRouter

from prooftrail.web.collecting import overview

router = APIRouter()
router.include_router(overview.router)
