"""Answering the page's calls."""

from __future__ import annotations

import json
import traceback
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from duelo._app import App, Download, operation_named, status_of
from duelo._browser.platform import Host, JsBuffer, WorkerPlatform
from duelo._browser.requests import request_for
from duelo._library import Library, LibraryError, NewerLibrary
from duelo._rules import DueloError
from duelo._text import Translator

_OK = 200
_BROKEN = 500
_JSON = "application/json"
_FIRST_OPERATIONS = ("get_campaign", "list_campaigns", "act", "get_defaults", "get_people")


class Reply(NamedTuple):
    """What HTTP would answer. A file to save has a `file_name`."""

    status: int
    media_type: str
    content: str | bytes
    file_name: str | None = None


class Unopened(NamedTuple):
    """Why the library cannot be used, as the name of one of the page's faults."""

    fault: str


class Dispatcher:
    """The app, for one page in one language."""

    def __init__(self, app: App, translator: Translator) -> None:
        self._app = app
        self._translator = translator

    async def answer(self, name: str, request: str, upload: JsBuffer | None = None) -> Reply:
        """Performs the operation of that name on a request in JSON. It never raises."""
        try:
            return await self._perform(name, request, upload)
        except DueloError as error:
            refusal = {"message": self._translator.tell(error)}
            return Reply(status_of(error), _JSON, json.dumps(refusal))
        except Exception:
            traceback.print_exc()
            return Reply(_BROKEN, _JSON, "{}")

    async def _perform(self, name: str, request: str, upload: JsBuffer | None) -> Reply:
        operation = operation_named(name)
        data = None if upload is None else upload.to_bytes()
        arguments = request_for(operation, request, data)
        reply = await self._app.perform(operation, self._translator, arguments)
        if isinstance(reply, Download):
            return Reply(_OK, reply.media_type, reply.data, reply.name)
        return Reply(_OK, _JSON, json.dumps(reply))


def import_play() -> None:
    """Imports what the home screen and a campaign need, so that a snapshot of memory holds it."""
    for name in _FIRST_OPERATIONS:
        operation_named(name)
    import_module("duelo._explain.explainer")


def open_dispatcher(host: Host, library_file: str, language: str) -> Dispatcher | Unopened:
    """Opens the library, and migrates it if it is older. The first reply makes that durable."""
    try:
        library = Library.open_exclusive(Path(library_file))
    except NewerLibrary:
        return Unopened("newer")
    except LibraryError:
        traceback.print_exc()
        return Unopened("damaged")
    platform = WorkerPlatform(host)
    return Dispatcher(App(library, platform.mind, platform), Translator(language))
