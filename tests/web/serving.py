"""A real `duelo serve` in its own process."""

import os
import re
import subprocess
import sys

import httpx


class Server:
    """`api` is a client of its API. It comes back on the same port after `kill` and `start`."""

    def __init__(self, home, *flags):
        self.home, self.flags, self.port = home, flags, 0

    def start(self):
        command = ["-m", "duelo", "serve", "--no-browser", "--port", str(self.port), *self.flags]
        self.process = subprocess.Popen(
            [sys.executable, *command],
            env={**os.environ, "DUELO_HOME": str(self.home), "DUELO_LANG": "en"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.address = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.port = httpx.URL(self.address).port
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = httpx.Client(base_url=f"{self.url}/api/v1", timeout=60, trust_env=False)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self.api.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *details):
        self.kill()
