"""Stands in for an assistant's command. It reads a conversation, and prints what a `model_server` says to it.

For a `Status`, it prints the message as an error and fails. It tells the server where and how it ran.
"""

import json
import os
import re
import shlex
import sys
from http.client import HTTPConnection
from pathlib import Path


def stand_in(server, *arguments):
    """The value for --model."""
    return "command:" + shlex.join([sys.executable, "-S", __file__, str(server.server_port), *arguments])


def messages_in(text):
    mark = re.search(r"heading that ends in (\[\w+\])", text)[1]
    _, *parts = re.split(
        rf"\n\n## (?:Message \d+: (\w+)|End of the conversation) {re.escape(mark)}\n\n?", text
    )
    return [
        {"role": role, "content": said} for role, said in zip(parts[::2], parts[1::2], strict=True) if role
    ]


def main():
    folder = Path.cwd()
    body = {
        "messages": messages_in(sys.stdin.buffer.read().decode()),
        "arguments": sys.argv[2:],
        "pid": os.getpid(),
        "folder": str(folder),
        "beside": [path.name for path in folder.iterdir()],
    }
    (folder / "left-behind").touch()
    server = HTTPConnection("127.0.0.1", int(sys.argv[1]))
    server.request("POST", "/chat/completions", json.dumps(body))
    reply = json.load(server.getresponse())
    if "error" in reply:
        sys.exit(reply["error"]["message"])
    sys.stdout.buffer.write(reply["choices"][0]["message"]["content"].encode())


if __name__ == "__main__":
    main()
