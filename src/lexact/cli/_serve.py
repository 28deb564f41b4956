import threading

import click

from lexact.cli._output import notice
from lexact.web._hosts import is_loopback
from lexact.web._server import USUAL_HOST, USUAL_PORT, serve


@click.command("serve", epilog="Example: lexact serve --port 9000")
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    default=USUAL_PORT,
    metavar="N",
    show_default=True,
    help="The port to listen on; 0 is any free one.",
)
@click.option(
    "--host",
    default=USUAL_HOST,
    metavar="H",
    show_default=True,
    help="The address to listen on. There is no login: whoever can reach it can use the page.",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def command(port: int, host: str, no_browser: bool) -> None:
    """Open both games in the browser.

    The page runs on this machine and needs no network. Ctrl-C stops it.
    """

    def ready(address: str) -> None:
        if not is_loopback(host):
            notice(
                f"Warning: there is no login. Anyone who can reach {host} can use the page and "
                "run searches on this machine."
            )
        click.echo(f"Lexact is at {address} (Ctrl-C stops it)")
        if not no_browser:
            import webbrowser

            # Some browsers return only once the page has loaded, which needs the server.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(host, port, ready=ready)
