# Runs checks two at a time, as most keep only one core busy. Source it in the project's root.

logs=build/ci

# run_step NAME shows a step's output in one piece, when it ends.
run_step() {
    local command=(slow "$1") TIMEFORMAT="$1 %0R %0U %0S"
    [ "$1" != test ] || command=(test)
    { time ./dev "${command[@]}" >"$logs/$1.log" 2>&1; } 2>>$logs/times || echo "$1" >>$logs/failed
    cat "$logs/$1.log"
}

# A free lane takes the next chain that nobody has.
run_lane() {
    local chain check
    for chain; do
        mkdir "$logs/$chain" 2>/dev/null || continue
        for check in ${chain//,/ }; do run_step "$check"; done
    done
}

# run_in_lanes FOLDER CHAIN... runs the chains, the longest first, and then the folder's other checks.
# A chain is checks that share a folder of build/, with commas between them, and they run in turn.
run_in_lanes() {
    local check chains=("${@:2}")
    for check in $(basename -s .sh "$1"/*.sh); do
        [[ " ${chains[*]//,/ } " == *" $check "* ]] || chains+=("$check")
    done
    rm -rf $logs
    mkdir -p $logs
    run_lane "${chains[@]}" &
    run_lane "${chains[@]}"
    wait $!

    awk 'BEGIN { print "seconds: by the clock, and of processor time" }
        { printf "%-16s %5d %5d\n", $1, $2, $3 + $4; total += $3 + $4 }
        END { printf "%-16s %5d %5d\n", "all", clock, total }' clock=$SECONDS $logs/times
    if [ -f $logs/failed ]; then
        echo "FAILED:" $(cat $logs/failed) >&2
        exit 1
    fi
}
