"""Importing and exporting records."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from duelo._library import MAX_TITLE, export_text, import_games
from duelo._live import View
from duelo._web.needs import TheLibrary, TheTranslator

router = APIRouter(tags=["library"])

_TYPES = {"json": "application/json", "sgf": "application/x-go-sgf"}
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@router.post("/imports", openapi_extra={"requestBody": {"required": True, "content": _FILE}})
async def import_file(
    request: Request,
    library: TheLibrary,
    _: TheTranslator,
    title: Annotated[str, Query(max_length=MAX_TITLE)] = "",
) -> View:
    """Adds each game of an SGF file or a JSON record, and says why any was left out."""
    ids, warnings, errors = await run_in_threadpool(
        import_games, library, await request.body(), title
    )
    return {"ids": ids, "warnings": [*map(_.tell, warnings)], "errors": [*map(_.tell, errors)]}


@router.get("/campaigns/{id}/record")
def export(
    id: int, library: TheLibrary, _: TheTranslator, format: Literal["json", "sgf"] = "json"
) -> Response:
    return Response(
        export_text(_, library, id, sgf=format == "sgf"),
        media_type=_TYPES[format],
        headers={"Content-Disposition": f'attachment; filename="duelo-{id}.{format}"'},
    )
