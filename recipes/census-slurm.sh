#!/bin/sh
# Takes a census in shards as a Slurm job array, then merges them into FOLDER/result.txt.
# Run it again after failures: finished shards are skipped, whichever recipe made them.
#
#   census-slurm.sh DIAGRAM SHARDS FOLDER [CENSUS OPTION]...
#
# FOLDER and the program, which KAKURO names, must be on a file system that the nodes share.
# The array has at most TASKS tasks, and each does its share of the shards in turn. TASKS is 1000
# unless it is set, since Slurm's default MaxArraySize allows no more.
# Slurm's own variables, such as SBATCH_PARTITION, SBATCH_TIMELIMIT and SBATCH_MEM_PER_NODE, apply
# to both jobs: they override the #SBATCH lines below.
set -eu
diagram=${1:?give a diagram} shards=${2:?give the number of shards} folder=${3:?give a folder}
shift 3
kakuro=${KAKURO:-kakuro}
tasks=${TASKS:-1000}
[ "$tasks" -le "$shards" ] || tasks=$shards

mkdir -p "$folder/logs"
array=$(sbatch --parsable --array="1-$tasks" --output="$folder/logs/%a.txt" \
    /dev/stdin "$kakuro" "$diagram" "$shards" "$tasks" "$folder" "$@" <<'JOB'
#!/bin/sh
#SBATCH --job-name=census --cpus-per-task=1 --mem=1G
kakuro=$1 diagram=$2 shards=$3 tasks=$4 folder=$5 status=0
shift 5
for number in $(seq "$SLURM_ARRAY_TASK_ID" "$tasks" "$shards"); do
    "$kakuro" census "$diagram" "$@" --threads 1 --force --shard "$number/$shards" \
        -o "$folder/$(printf "%0${#shards}d" "$number").json" || status=$?
done
exit "$status"
JOB
)

# It runs even if shards failed, so that the result names them.
sbatch --dependency="afterany:${array%%;*}" --output="$folder/result.txt" \
    /dev/stdin "$kakuro" "$folder" <<'JOB'
#!/bin/sh
#SBATCH --job-name=census-merge --mem=1G
exec "$1" merge "$2"
JOB
