"""A GTP engine for tests. Each argument, such as `genmove=A1`, fixes the reply to a command.

The replies `die` and `hang` do as they say, and one that begins with `?` is a refusal.
"""

import sys
import time

replies = {"name": "Toy", "genmove": "pass"} | dict(word.split("=") for word in sys.argv[1:])
print("A banner, which is no part of GTP", flush=True)
for line in sys.stdin:
    reply = replies.get(line.split()[0], "")
    if reply == "die" or line.startswith("quit"):
        break
    if reply == "hang":
        time.sleep(60)
    print(reply if reply.startswith("?") else f"= {reply}", end="\r\n\r\n", flush=True)
