# ./dev dist leaves each file of a release, under one version, with checksums that hold.
. "$root/tools/dist.sh"
make_dist >/dev/null
cd "$dist"
sha256sum --check SHA256SUMS
test "$(wc -l <SHA256SUMS)" = "$(ls | grep -cv SHA256SUMS)"

version=$(awk '/^#define UTTT_VERSION_(MAJOR|MINOR|PATCH)/ { print $3 }' uttt.h | paste -sd.)
ls libuttt-"$version".{tar.xz,tar.gz,tgz} classroom.html uttt.c uttt_mini.h >/dev/null
ls libuttt-"$version"-*{manylinux_2_28_x86_64,t-manylinux*,win_amd64,wasm32}.whl >/dev/null
ls libuttt-"$version"-*-cp"${colab_python/./}"-manylinux*.whl >/dev/null
tar -tf libuttt-*.tar.xz "libuttt-$version/configure"
tar -tf libuttt-*.tar.gz "libuttt-$version/PKG-INFO"
tar -tf libuttt-*.tgz package/dist/simd.wasm

say "the wheel for the usual Python installs"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
quietly pip install --no-index --no-deps --only-binary :all: --find-links . --target "$scratch" libuttt
PYTHONPATH=$scratch python "$root/tests/project/installed_package.py" "$root/bindings/python/uttt"
