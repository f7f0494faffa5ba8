"""Measures the engine beside ale-py's Ms. Pac-Man, then on two threads, then its memory.

Usage: python against_ale.py path/to/popwizz [ROUNDS]

It needs `pip install ale-py` and GNU time. The contenders take turns, so that a busy machine
slows them alike, and each ratio is the median of the rounds.
"""

import json
import resource
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

from ale_py import ALEInterface, LoggerMode, roms

FRAMES = 8_000
MAZE = "--phase maze --player Careful --seeds 0..8000"
# The very same games, without a line of output for each.
MAZE_LEAGUE = "league Careful --role player --seeds 0..8000"
BONUS = "--phase bonus --player Careful --seeds 0..3000"


class Run(NamedTuple):
    """Seconds that a command took."""

    cpu: float
    wall: float


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(popwizz: str, arguments: str) -> Run:
    cpu, wall = children_cpu(), time.perf_counter()
    subprocess.run([popwizz, *arguments.split()], check=True, stdout=subprocess.DEVNULL)
    return Run(children_cpu() - cpu, time.perf_counter() - wall)


def count_steps(popwizz: str, options: str) -> int:
    lines = subprocess.check_output([popwizz, "sim", "--json", *options.split()])
    return sum(int(json.loads(line)["steps"]) for line in lines.splitlines())


def peak_kilobytes(popwizz: str, games: int) -> int:
    # A child forked from here would report the peak of Python itself.
    league = f"league Miner Nomad --seeds 0..{games}".split()
    done = subprocess.run(["time", "-f", "%M", popwizz, *league], check=True, capture_output=True)
    return int(done.stderr.split()[-1])


def frames_a_second(ale: ALEInterface) -> float:
    actions = ale.getMinimalActionSet()
    ale.reset_game()
    played, start = 0, time.process_time()
    # It stops at the end of a game, since a reset plays frames that would not be counted.
    while played < FRAMES and not ale.game_over():
        ale.act(actions[played // 16 % len(actions)])
        played += 1
    return played / (time.process_time() - start)


def show(label: str, values: list[float], decimals: int = 0) -> None:
    low, middle, high = (
        f"{value:,.{decimals}f}" for value in (min(values), statistics.median(values), max(values))
    )
    print(f"{label}: {middle} ({low} to {high})")


def ratios(above: list[float], below: list[float]) -> list[float]:
    return [a / b for a, b in zip(above, below, strict=True)]


def main(popwizz: str, rounds: int) -> None:
    ALEInterface.setLoggerMode(LoggerMode.Error)
    ale = ALEInterface()
    ale.setInt("frame_skip", 1)
    ale.loadROM(str(roms.get_rom_path("ms_pacman")))
    maze_steps, bonus_steps = count_steps(popwizz, MAZE), count_steps(popwizz, BONUS)
    frames, maze, bonus, speedups = [], [], [], []
    for _ in range(rounds):
        before = frames_a_second(ale)
        alone = run(popwizz, f"{MAZE_LEAGUE} --threads 1")
        frames.append((before + frames_a_second(ale)) / 2)
        maze.append(maze_steps / alone.cpu)
        speedups.append(alone.wall / run(popwizz, f"{MAZE_LEAGUE} --threads 2").wall)
        bonus.append(bonus_steps / run(popwizz, f"sim {BONUS} --threads 1").cpu)
    show("ale-py, frames a second", frames)
    show("maze, steps a second", maze)
    show("maze, steps for each frame", ratios(maze, frames))
    show("bonus, steps a second", bonus)
    show("bonus, steps for each frame", ratios(bonus, frames))
    show("maze against bonus", ratios(maze, bonus), 2)
    show("two threads against one, by the clock", speedups, 2)
    for games in (1_000, 100_000):
        print(f"peak memory, {games:,} seeds: {peak_kilobytes(popwizz, games):,} kB")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 9)
