#!/bin/sh
# Takes a census in shards with GNU parallel, and prints the merged result.
# Run it again after an interruption: finished shards are skipped, whichever recipe made them.
#
#   census-parallel.sh DIAGRAM SHARDS FOLDER [CENSUS OPTION]...
#
# KAKURO names the program. PARALLEL holds options for parallel, such as "--jobs 4 --eta".
set -eu
diagram=${1:?give a diagram} shards=${2:?give the number of shards} folder=${3:?give a folder}
shift 3
kakuro=${KAKURO:-kakuro}

mkdir -p "$folder"
seq -w "$shards" | parallel --quote --halt soon,fail=1 \
    "$kakuro" census "$diagram" "$@" --threads 1 --force --shard "{}/$shards" -o "$folder/{}.json"
"$kakuro" merge "$folder"
