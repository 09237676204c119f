"""Keeps the terminal's campaign in the library, turn by turn."""

from __future__ import annotations

import secrets
import shlex
import tempfile
from pathlib import Path

from duelo._campaign import Campaign, Phase
from duelo._cli.terminal import Terminal
from duelo._formats import save
from duelo._library import Library, LibraryError, NoSuchCampaign, Options, StaleRevision
from duelo._rules import DueloError, Message, RecordError, message_of


class Keeper:
    """Holds the campaign. If the library fails, play goes on and a file is written at the end."""

    def __init__(self, terminal: Terminal, campaign: Campaign, options: Options) -> None:
        self.campaign = campaign
        self.options = options
        self._terminal = terminal
        self._library: Library | None = None
        self._id: int | None = None
        self._revision = 0
        self._stored: Campaign | None = None
        self._warned = False
        self._played_elsewhere = campaign.phase is not Phase.PLAYING

    @classmethod
    def resume(cls, terminal: Terminal, id: int | None) -> Keeper:
        """The library's campaign with that number, or else the last unfinished one."""
        with Library.open() as library:
            if id is None:
                id = next((entry.id for entry in library.entries() if not entry.finished), None)
            if id is None:
                raise DueloError("There is no unfinished campaign. Start one with duelo play.")
            campaign, revision = library.get(id)
            keeper = cls(terminal, campaign, library.options(id))
        keeper._id, keeper._revision, keeper._stored = id, revision, campaign
        return keeper

    def keep(self, campaign: Campaign) -> None:
        self.campaign = campaign
        if campaign is self._stored:
            return
        try:
            self._store(campaign)
        except (LibraryError, NoSuchCampaign) as error:
            if not self._warned:
                self._terminal.warn(
                    Message(
                        "{cause} Play goes on, and will be saved to a file at the end.",
                        cause=message_of(error),
                    )
                )
            self._warned = True

    def secure(self) -> str:
        """Makes sure that the campaign is on disk, and returns what `--resume` needs to open it."""
        self.keep(self.campaign)
        if self._stored is self.campaign:
            return str(self._id)
        path = Path(f"duelo-{secrets.token_hex(4)}.json")
        try:
            save(self.campaign, path)
        except RecordError:
            path = Path(tempfile.gettempdir()) / path
            save(self.campaign, path)
        return shlex.quote(str(path))

    def close(self) -> None:
        if self._library is not None:
            self._library.close()

    def _store(self, campaign: Campaign) -> None:
        self._library = library = self._library or Library.open()
        if self._id is not None:
            try:
                self._revision = library.save(self._id, campaign, self._revision)
            except (StaleRevision, NoSuchCampaign) as error:
                self._recover(library, self._id, isinstance(error, NoSuchCampaign))
        if self._id is None:
            self._id = library.add(campaign, options=self.options, imported=self._played_elsewhere)
            self._revision = 1
        self._stored = campaign

    def _recover(self, library: Library, id: int, erased: bool) -> None:
        stored = None if erased else library.get(id)
        if stored is not None and stored.campaign == self.campaign:
            self._revision = stored.revision  # Ctrl-C came just after the library took it.
            return
        self._terminal.warn(Message("The campaign was changed elsewhere, so this one is a copy."))
        self._id = None
