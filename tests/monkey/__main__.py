"""A long run: `python -m tests.monkey --seeds 50 --steps 1000`."""

import argparse
import asyncio
import gc
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from bot.screens.kit.actions import every_action
from tests.monkey.checks import Finding
from tests.monkey.monkey import run

parser = argparse.ArgumentParser(description="Use the bot at random until something is wrong.")
parser.add_argument("--first", type=int, default=0, help="the first seed")
parser.add_argument("--seeds", type=int, default=50)
parser.add_argument("--steps", type=int, default=1000, help="for each seed")
parser.add_argument("--finish", type=int, default=3000, help="moves to play out each game left")
options = parser.parse_args()

gc.freeze()
gc.set_threshold(100_000)

used, failed = Counter(), []
for seed in range(options.first, options.first + options.seeds):
    with tempfile.TemporaryDirectory() as folder:
        try:
            used += asyncio.run(run(seed, options.steps, Path(folder, "eights.db"), options.finish))
        except Finding as finding:
            failed.append(seed)
            print(finding, *finding.__notes__, sep="\n", flush=True)
        except Exception:  # noqa: BLE001 - perhaps the monkey's own; the other seeds still count
            failed.append(seed)
            traceback.print_exc()
        else:
            so_far = f"{used.total()} clicks and commands in {time.process_time():.0f} s of CPU"
            print(f"Seed {seed} passed; {so_far} so far", flush=True)
    gc.collect()  # a whole simulated Discord, which the thresholds would keep for many seeds
unused = sorted(action.word for action in every_action() if action.word not in used)
print("Buttons never pressed:", ", ".join(unused) or "none")
sys.exit(f"Failed seeds: {failed}" if failed else 0)
