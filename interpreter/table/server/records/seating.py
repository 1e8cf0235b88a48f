"""Who holds which seat: sitting down, leaving, and getting a seat back whose token is lost.

A page may make up its own token, and keep it before it asks. Then a reply that never arrives loses nothing.
"""

import hashlib
import re
import secrets

from ..limits import Limits, Refusal
from .names import alike, read_name
from .night import Claim, Night, Person

_TOKEN = re.compile(r"[A-Za-z0-9_-]{24,64}")
_DEAD_TOKENS = 200  # so many are remembered, to tell their holders what became of them


def new_token() -> str:
    return secrets.token_urlsafe(18)


def hashed(token: str) -> str:
    """All that is kept of a token."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def sit(night: Night, typed: str, token: str, limits: Limits) -> None:
    name = read_name(typed)
    _check_unused(night, token)
    if namesake := next((person for person in night.people if alike(name, person.name)), None):
        told = f"Someone here is already called {name}. Add an initial, perhaps."
        raise Refusal(told) if namesake.is_bot else Refusal(told, person=namesake.id)
    night.check_room(limits)
    if len(night.people) >= limits.names:
        raise Refusal(f"This table has had {limits.names} players, and takes no more. Ask the host for a new one.")
    _withdraw(night, token)
    night.add(name, hashed(token))


def remove(night: Night, person: Person, by_host: bool) -> None:
    """Someone who has played keeps their line in the ledger, and their token."""
    night.leave(person)
    person.removed = by_host
    if by_host:
        night.give_notice(f"The host has removed {person.name}.")
    if person not in night.people:
        night.claims = [claim for claim in night.claims if claim.person != person.id]
        _bury(night, person.token_hash, "removed" if by_host else "left")


def claim(night: Night, person: Person, token: str, limits: Limits) -> None:
    """Asks that the token be made the person's."""
    if person.is_bot:
        raise Refusal("That is a bot's seat. Sit down under a name of your own.")
    _check_unused(night, token)
    if sum(each.token_hash != hashed(token) for each in night.claims) >= limits.claims:
        raise Refusal("Too many are asking for seats. The host must answer them first.")
    _withdraw(night, token)
    codes = [code for code in range(100, 1000) if all(code != each.code for each in night.claims)]
    night.claims.append(Claim(secrets.choice(codes), person.id, hashed(token)))


def grant(night: Night, granted: Claim, limits: Limits) -> None:
    person = night.person(granted.person)
    night.come_back(person, limits)
    _bury(night, person.token_hash, "replaced")
    person.token_hash = granted.token_hash
    night.claims.remove(granted)
    for rival in [each for each in night.claims if each.person == person.id]:
        deny(night, rival)
    night.give_notice(f"The host has given {person.name}’s seat to the device that asked for it.")


def deny(night: Night, denied: Claim) -> None:
    night.claims.remove(denied)
    _bury(night, denied.token_hash, "denied")


def _withdraw(night: Night, token: str) -> None:
    night.claims = [claim for claim in night.claims if claim.token_hash != hashed(token)]


def _check_unused(night: Night, token: str) -> None:
    if not _TOKEN.fullmatch(token):
        raise Refusal("A token is 24 to 64 random letters, digits, hyphens or underscores.")
    if holder := night.holder(hashed(token)):
        raise Refusal(f"You have a seat already, as {holder.name}.")
    if hashed(token) in night.dead_tokens:
        raise Refusal("That token cannot be used again.")


def _bury(night: Night, token_hash: str | None, why: str) -> None:
    if token_hash is not None:
        night.dead_tokens = dict([*night.dead_tokens.items(), (token_hash, why)][-_DEAD_TOKENS:])
