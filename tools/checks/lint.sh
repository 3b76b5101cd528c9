# ./dev lint, on all the code.
. "$root/tools/lint.sh"
lint
