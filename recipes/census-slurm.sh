#!/bin/sh
# Takes a census in shards as a Slurm job array, then merges them into FOLDER/result.txt.
# Run it again after failures: finished shards are skipped.
#
#   census-slurm.sh DIAGRAM SHARDS FOLDER [CENSUS OPTION]...
#
# FOLDER and the program, which KAKURO names, must be on a file system that the nodes share.
# Slurm's own variables, such as SBATCH_PARTITION and SBATCH_TIMELIMIT, apply to both jobs.
set -eu
diagram=${1:?give a diagram} shards=${2:?give the number of shards} folder=${3:?give a folder}
shift 3
kakuro=${KAKURO:-kakuro}

mkdir -p "$folder/logs"
array=$(sbatch --parsable --job-name=census --array="1-$shards" --cpus-per-task=1 --mem=1G \
    --output="$folder/logs/%a.txt" /dev/stdin "$kakuro" "$diagram" "$shards" "$folder" "$@" <<'JOB'
#!/bin/sh
kakuro=$1 diagram=$2 shards=$3 folder=$4
shift 4
exec "$kakuro" census "$diagram" "$@" --threads 1 --force \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" -o "$folder/$SLURM_ARRAY_TASK_ID.json"
JOB
)

# It runs even if shards failed, so that the result names them.
sbatch --job-name=census-merge --dependency="afterany:${array%%;*}" --mem=1G \
    --output="$folder/result.txt" /dev/stdin "$kakuro" "$folder" <<'JOB'
#!/bin/sh
exec "$1" merge "$2"/*.json
JOB
