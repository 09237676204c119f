"""Checking a ruleset, and reading and writing the rules file. Nothing is stored."""

from fastapi import APIRouter, Request, Response

from duelo._formats import parse_rules, rules_toml
from duelo._live import View
from duelo._rules import RulesError, Ruleset
from duelo._rules.ruleset import KEYS
from duelo._rules.settings import table
from duelo._web.bodies import WithRules
from duelo._web.needs import TheTranslator

router = APIRouter(tags=["rules"])

_UPLOAD = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


@router.post("/rules/check")
def check(body: WithRules, _: TheTranslator) -> View:
    """Every setting, tidied, and under `errors` why any was refused and left at its default."""
    given = table("rules", body.rules, KEYS)
    rules, errors = Ruleset(), {}
    # A key depends only on those before it, so a clash is blamed on the later one: the handicap.
    for key in filter(given.__contains__, KEYS):
        try:
            rules = rules.replace(**{key: given[key]})
        except RulesError as error:
            errors[key] = _.tell(error)
    return {"rules": rules.to_dict(), "errors": errors}


@router.post("/rules/import", openapi_extra={"requestBody": _UPLOAD})
async def read_file(request: Request) -> View:
    """Every setting of a rules file."""
    return {"rules": parse_rules(await request.body()).to_dict()}


@router.post(
    "/rules/export", response_class=Response, responses={200: {"content": {"application/toml": {}}}}
)
def write_file(body: WithRules) -> Response:
    """The rules file that holds those settings."""
    return Response(
        rules_toml(body.ruleset()),
        media_type="application/toml",
        headers={"Content-Disposition": 'attachment; filename="duelo-rules.toml"'},
    )
