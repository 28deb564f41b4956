"""The `lexact` process. Most commands run for less time than Python takes to start and stop."""

import gc


def run() -> None:
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    try:
        from lexact.cli import main

        main()
    except KeyboardInterrupt:  # while loading, or a second one while stopping
        raise SystemExit(130) from None
    finally:
        gc.freeze()  # spares the collector's passes over everything at exit


if __name__ == "__main__":
    run()
