"""masks.py WORKLOAD masks|offsets: pygame's masks, which hitlab's are measured against."""

import array
import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from pygame.mask import Mask

Pair = tuple[int, int]


def read_mask(numbers: Iterator[float]) -> Mask:
    side = int(next(numbers))
    mask = Mask((side, side))
    for index, solid in enumerate(islice(numbers, int(next(numbers)))):
        if solid:
            mask.set_at((index % side, index // side))
    return mask


def timed(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def contend(answer: Iterable[Pair], items: int, work: Callable[[], object], overhead: Callable[[], object]) -> None:
    pairs = list(answer)
    checksum = sum((a + 1) * (b + 1) + a + b for a, b in pairs) % 2**32
    print(json.dumps({"count": len(pairs), "checksum": checksum, "total": 0}), flush=True)
    for line in sys.stdin:
        times = [(timed(work), timed(overhead)) for _ in range(int(line))]
        whole, calls = (sum(column) / len(times) for column in zip(*times))
        print(json.dumps({"pass": whole + calls, "ms": (whole - calls) / items}), flush=True)


def overlap_all(a: Mask, b: Mask, offsets: list[Pair]) -> None:
    overlap = a.overlap
    for offset in offsets:
        overlap(b, offset)


def main(path: str, job: str) -> None:
    numbers = iter(array.array("d", Path(path).read_bytes()))
    a, b = read_mask(numbers), read_mask(numbers)
    if job == "offsets":
        found = a.convolve(b)
        width, height = found.get_size()
        solid = ((x, 1000 + y) for y in range(height) for x in range(width) if found.get_at((x, y)))
        contend(solid, 1, lambda: a.convolve(b), lambda: None)
        return
    offsets = [(int(next(numbers)), int(next(numbers))) for _ in range(int(next(numbers)))]
    hits = [a.overlap(b, offset) is not None for offset in offsets]
    # The cost of calling is that of masks of one pixel which hit and miss in the same order.
    dot = Mask((1, 1), fill=True)
    trivial = [(int(not hit), 0) for hit in hits]
    answer = ((index, 0) for index, hit in enumerate(hits) if hit)
    contend(answer, len(offsets), lambda: overlap_all(a, b, offsets), lambda: overlap_all(dot, dot, trivial))


if __name__ == "__main__":
    main(*sys.argv[1:])
