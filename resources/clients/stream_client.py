#!/usr/bin/env python3
# SPDX-License-Identifier: MIT
"""Follows a Throng crowd, and prints where its first agent is once a simulated second."""

import argparse
import json
import socket
import sys
from typing import Any, Iterator

Message = dict[str, Any]


def frames(host: str, port: int) -> Iterator[tuple[Message, Message]]:
    """Yields each tick with the header that describes its rigs."""
    header: Message = {}
    with socket.create_connection((host, port)) as connection:
        for line in connection.makefile("rb"):
            if not line.endswith(b"\n"):
                return  # The sender stopped in the middle of it.
            message: Message = json.loads(line)
            if "format" in message:
                header = message
            else:
                yield header, message


def describe(header: Message, frame: Message) -> str:
    text = f"{frame['t']:7.2f} s, {len(frame['agents'])} agents"
    for agent in frame["agents"][:1]:
        text += f"; agent {agent['id']} at {agent['position']}"
        if "rotations" in agent:
            joint = header["rigs"][agent["rig"]]["joints"][0]
            text += f", its {joint!r} turned by {agent['rotations'][0]}"
    return text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int, nargs="?", default=7460)
    parser.add_argument("--host", default="127.0.0.1")
    arguments = parser.parse_args()
    shown_second = -1
    try:
        for header, frame in frames(arguments.host, arguments.port):
            if int(frame["t"]) != shown_second:
                shown_second = int(frame["t"])
                print(describe(header, frame), flush=True)
    except OSError as error:
        print(f"{arguments.host}:{arguments.port}: {error}.", file=sys.stderr)
        print("Turn streaming on, and check the port.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0


if __name__ == "__main__":
    sys.exit(main())
