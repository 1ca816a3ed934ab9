"""`pit bot`."""

from random import Random
from types import FunctionType, ModuleType

import click
import truststore

from pit.bots.bot import AnyBot
from pit.catalog import levels_of
from pit.cli.bot_faults import Watch
from pit.cli.bots_option import load_bot
from pit.core.commands import Command, Refusal
from pit.games.registry import GAMES, game_in_a_sentence
from pit.program.player import CannotPlay, ClassOver, Player
from pit.program.tokens import kept_token

BOT = "LEVEL|FILE.py:CLASS"


@click.command()
@click.argument("which", metavar=BOT)
@click.option("--join", "link", metavar="URL", required=True, help="The class's join link.")
@click.option("--name", metavar="NAME", default="", help="What to call it, if the class has typed names.")
@click.option(
    "--table", metavar="N", type=click.IntRange(1), help="At open tables, the one to sit at, and so its game."
)
def bot(which: str, link: str, name: str, table: int | None) -> None:
    """Let a bot play in a live class, from this computer."""
    # Imported here, since the Socket.IO client would slow the start of every other command.
    from pit.program.link import Address
    from pit.program.session import play

    if not (address := Address.read(link)):
        example = "It looks like http://192.168.1.20:8740/join/KMXR4, and the instructor's Settings show it."
        raise click.BadParameter(f"{link!r} is not a join link. {example}", param_hint="--join")
    bots = _Bots(which)
    player = Player(
        name, bots.make, Random(), table=table, game=bots.own_game, say=click.echo, on_refusal=bots.refused
    )
    # A campus may sign its own certificates, which only the system's store knows.
    truststore.inject_into_ssl()
    try:
        with kept_token(address.code, name or which) as token:
            play(player, address, token, click.echo)
    except CannotPlay as error:
        raise click.ClickException(str(error)) from None
    except ClassOver as over:
        click.echo(str(over))
    except KeyboardInterrupt:
        click.echo("Stopped.")
    for remark in bots.remarks():
        click.echo(remark, err=True)


class _Bots:
    """The bot for each game. A level has one for every game, and a user's class is tried at any."""

    def __init__(self, which: str) -> None:
        self._own: type[AnyBot] | None = None
        if lacking := [game for game in GAMES if which not in levels_of(game)]:
            try:
                self._own = load_bot(lacking[0], which)
            except click.BadParameter as error:
                error.param_hint = BOT
                raise
        self.own_game = _game_of(self._own) if self._own else None
        self._which = which
        self._watches: dict[str, Watch] = {}
        self._game = ""

    def make(self, game: str, rng: Random) -> AnyBot:
        if not self._own:
            return levels_of(game)[self._which](rng)
        self._game = game
        return self._watches.setdefault(game, Watch(self._which, self._own, game, self._stop)).make(rng)

    def refused(self, command: Command, refusal: Refusal) -> None:
        if self._own:
            self._watches[self._game].refused(command, refusal)

    def remarks(self) -> list[str]:
        return [line for watch in self._watches.values() for line in watch.remarks()]

    def _stop(self, fault: str) -> None:
        title = GAMES[self._game].title
        if self.own_game not in (None, self._game):
            fault += (
                f"\nIt seems to be written for {game_in_a_sentence(str(self.own_game))}. "
                "Run it again when the class plays that, or at an open table that does."
            )
        elif not self.own_game:
            fault += "\nIf it is written for another game, name an open table of that game with --table."
        raise CannotPlay(f"{self._which} failed while playing {title}, and has left the class. {fault}")


def _game_of(bot: type[AnyBot]) -> str | None:
    """The one game that a bot's code imports from. None if it imports from several, or from none."""
    methods = (each for base in bot.__mro__ for each in vars(base).values() if isinstance(each, FunctionType))
    modules = {
        f"{each.__name__ if isinstance(each, ModuleType) else getattr(each, '__module__', '')}."
        for method in methods
        for each in method.__globals__.values()
    }
    games = [game for game in GAMES if any(each.startswith(f"pit.games.{game}.") for each in modules)]
    return games[0] if len(games) == 1 else None
