"""The page at a pupil's link. The link is the only credential: these routes read no cookie and set none."""

from collections.abc import Callable, Coroutine
from hashlib import sha256
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.routing import APIRoute

from prooftrail.engine import Refused, StoreError
from prooftrail.errors import InputError
from prooftrail.outputs.reports.marked import marked_page
from prooftrail.web.forms import FormText
from prooftrail.web.rendering import link, page
from prooftrail.web.returning.assets import of_marked_work
from prooftrail.web.returning.desk import Desk, Holder

_Seen = Annotated[int, Form(ge=0, le=2**31)]
_CHANGED = "This part was changed on another page."


class _Explained(APIRoute):
    """A refusal is in a pupil's words, and leads to none of the teachers' pages."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def explained(request: Request) -> Response:
            try:
                return await handle(request)
            except (HTTPException, InputError, StoreError) as error:
                refusal = _refusal(error)
            if not self.path.endswith("{token}"):
                return JSONResponse({"error": refusal.detail}, refusal.status_code, refusal.headers)
            typed = (await request.form()).get("text") if request.method == "POST" else None
            return page(request, "returning/shut.html", refusal.status_code, message=refusal.detail, typed=typed)

        return explained


def _refusal(error: Exception) -> HTTPException:
    if isinstance(error, HTTPException):
        return error
    if isinstance(error, StoreError):
        return HTTPException(503, "The server can't store anything just now. Try again soon.")
    return HTTPException(422, f"{error}.".encode(errors="replace").decode())


router = APIRouter(prefix="/work", route_class=_Explained)


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


AtDesk = Annotated[Desk, Depends(_desk)]


async def _holder(token: str, desk: AtDesk) -> Holder:
    return await desk.quickly(lambda: desk.holder(token))


Holding = Annotated[Holder, Depends(_holder)]


def _page(request: Request, desk: Desk, holder: Holder, code: int = 200, **sent: Any) -> Response:
    """`sent` is about the form that was posted: its `part`, and its `lines` as read or its refused `text`."""
    worksheet, phase = holder.assignment.worksheet, holder.assignment.phase
    if work := desk.marked(holder):
        return HTMLResponse(marked_page(work["title"], [work], work["name"], of_marked_work(request)))
    if phase == "draft":
        message = "Your teacher hasn't opened this yet. Keep the link, and come back to it."
        return page(request, "returning/shut.html", message=message, typed=None)
    return page(
        request,
        "returning/work.html",
        code,
        title=worksheet.title or holder.name,
        pupil=holder.pupil,
        is_open=phase == "open",
        is_practice=holder.is_practice,
        questions=desk.questions(holder.name, worksheet),
        typed={part.label: desk.typed(holder, part.label) for part in worksheet.parts()},
        feedback=desk.feedback(holder),
        sent=sent,
        here=link(request, f"/work/{request.path_params['token']}"),
        # Not the link, which the next user of a shared computer could find in its storage.
        storage=sha256(ascii(holder.id).encode()).hexdigest()[:24],
    )


@router.get("/{token}")
async def work(request: Request, desk: AtDesk, holder: Holding) -> Response:
    return await desk.quickly(lambda: _page(request, desk, holder))


@router.post("/{token}")
async def without_script(
    request: Request, desk: AtDesk, holder: Holding, part: FormText = "", text: FormText = "", seen: _Seen = 0
) -> Response:
    try:
        await desk.quickly(lambda: desk.save(holder, part, text, seen))
    except (Refused, InputError) as error:
        why = f"{_CHANGED} Save again to keep this instead." if isinstance(error, Refused) else f"{error}."
        refused = {"part": part, "text": text, "error": f"Not saved. {why}"}
        return await desk.quickly(lambda: _page(request, desk, holder, 422, **refused))
    if holder.is_practice:
        await desk.checking.run(holder.id, lambda: desk.check(holder))
    lines = None if holder.is_practice else await desk.reading.run(holder.id, lambda: desk.read(holder, part, text))
    return await desk.quickly(lambda: _page(request, desk, holder, part=part, lines=lines))


@router.post("/{token}/save")
async def save(desk: AtDesk, holder: Holding, part: FormText = "", text: FormText = "", seen: _Seen = 0) -> Response:
    try:
        saved = await desk.quickly(lambda: desk.save(holder, part, text, seen))
    except Refused:
        stored = await desk.quickly(lambda: desk.typed(holder, part))
        return JSONResponse({"error": _CHANGED, "text": stored.text, "revision": stored.revision}, 409)
    return JSONResponse({"revision": saved.revision})


@router.post("/{token}/read")
async def read(request: Request, desk: AtDesk, holder: Holding, part: FormText = "", text: FormText = "") -> Response:
    lines = await desk.reading.run(holder.id, lambda: desk.read(holder, part, text))
    return page(request, "returning/answer.html", lines=lines, part=part, feedback={})


@router.post("/{token}/check")
async def check(request: Request, desk: AtDesk, holder: Holding) -> Response:
    """Answers for every part, since later ones carry the results of earlier ones."""
    await desk.checking.run(holder.id, lambda: desk.check(holder))
    feedback = await desk.quickly(lambda: desk.feedback(holder))
    return page(request, "returning/answer.html", lines=None, feedback=feedback)
