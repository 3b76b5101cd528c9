# A short run of each fuzzer, from a seed and for a count of inputs, so that it repeats.
corpus=$(mktemp -d)
trap 'rm -rf "$corpus"' EXIT
FUZZ_OPTIONS="-seed=1 -runs=1500" FUZZ_CORPUS=$corpus "$root/tools/fuzz/run" 0
