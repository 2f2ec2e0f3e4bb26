"""Proof that something works from the cache alone."""

import socket
import subprocess

import pytest


def forbid_fetching(monkeypatch):
    def refuse(*_, **__):
        pytest.fail("a process or a connection was started")

    monkeypatch.setattr(subprocess.Popen, "__init__", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
