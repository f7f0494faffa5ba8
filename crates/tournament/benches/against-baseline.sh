#!/usr/bin/env bash
# Compares `popwizz tournament --runs` on one thread with another program that plays tournaments
# and is called as `BASELINE ROSTER RUNS`. The two take turns and are timed in CPU seconds, so that
# a busy machine slows both alike.
set -euo pipefail
export LC_ALL=C

if (($# < 3)); then
    echo "usage: $0 POPWIZZ BASELINE ROSTER..." >&2
    exit 2
fi
popwizz=$1 baseline=$2
shift 2
turns=9 baseline_runs=1000000 popwizz_runs=20000000

cpu_seconds() {
    local TIMEFORMAT='%U %S'
    { time "$@" >/dev/null 2>&1; } 2>&1 | awk '{ print $1 + $2 }'
}

for roster in "$@"; do
    for ((turn = 0; turn < turns; turn++)); do
        theirs=$(cpu_seconds "$baseline" "$roster" $baseline_runs)
        ours=$(cpu_seconds "$popwizz" tournament "$roster" --runs $popwizz_runs --threads 1)
        awk "BEGIN { a = $popwizz_runs / $ours; b = $baseline_runs / $theirs; print a / b, a, b }"
    done | sort -n | awk -v roster="${roster##*/}" '
        { ratio[NR] = $1; ours[NR] = $2 / 1e6; theirs[NR] = $3 / 1e6 }
        END {
            m = (NR + 1) / 2
            printf "%s: %.1f times the baseline (%.1f to %.1f); %.1f against %.2f million a second\n",
                roster, ratio[m], ratio[1], ratio[NR], ours[m], theirs[m]
        }'
done
