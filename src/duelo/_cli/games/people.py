"""`duelo games people`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from duelo._cli.options import add_json_flag
from duelo._cli.terminal import Terminal
from duelo._library import Library
from duelo._text import Translator


def add_people_arguments(parser: ArgumentParser, _: Translator) -> None:
    parser.set_defaults(action=_list)
    parser.epilog = _('The name "" stands for the progress that has no name.')
    add_json_flag(parser, _)
    actions = parser.add_subparsers(metavar="ACTION")
    for name, action, summary in (
        ("rename", _rename, _("give a person another name")),
        ("merge", _merge, _("give one person's progress to another")),
        ("remove", _remove, _("erase all of a person's progress")),
    ):
        one = actions.add_parser(name, help=summary)
        one.add_argument("name", metavar="NAME")
        one.set_defaults(action=action)
    actions.choices["rename"].add_argument("new_name", metavar="NEW_NAME")
    actions.choices["merge"].add_argument("into", metavar="INTO")


def _list(args: Namespace, library: Library, terminal: Terminal) -> None:
    _ = terminal.translator
    people = [library.progress(name) for name in library.people.names()]
    if args.json:
        terminal.json(
            [
                {"name": person.name, "results": len(person.results), "ranks": list(person.ranks)}
                for person in people
            ]
        )
        return
    for person in people:
        results = _.plural("{n} result", "{n} results", len(person.results))
        ranks = [level.capitalize() for level in person.ranks]
        terminal.write(" · ".join([person.name or _("No name"), results, *ranks]))
    if not people:
        terminal.say(_("Nobody has any progress yet."))


def _rename(args: Namespace, library: Library, terminal: Terminal) -> None:
    library.people.rename(args.name, args.new_name)


def _merge(args: Namespace, library: Library, terminal: Terminal) -> None:
    library.people.merge(args.name, args.into)


def _remove(args: Namespace, library: Library, terminal: Terminal) -> None:
    _ = terminal.translator
    library.people.remove(args.name)
    terminal.say(_("All their progress is erased. Their campaigns stay."))
