# The workflows pass actionlint, and cibuildwheel would build for each Python that is
# supported. None of them is run.
. "$root/tools/wheels.sh"
need_download actionlint fetch_conda actionlint
cd "$root"
"$downloads/actionlint/bin/actionlint" -verbose .github/workflows/*.yml

for system in linux macos windows; do
    builds=$(cibuildwheel --platform $system --print-build-identifiers)
    for version in $pythons $free_threaded_python; do
        grep -m1 "^cp${version/./}-" <<<"$builds" || { say "no $version for $system" && exit 1; }
    done
done
