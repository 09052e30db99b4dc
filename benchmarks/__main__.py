"""`python -m benchmarks [NAME...]`: all of them, or those named, each in a process of its own."""

import subprocess
import sys

NAMES = ("agents", "waiting", "load", "load_mail", "search", "imports", "shopify", "answers")

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-c", f"from benchmarks import {name}; {name}.main()"], check=True)
