# Each wheel for Pyodide installs by micropip and passes its tests, in Node.
. "$root/tools/wheels.sh"
need_packages "nodejs:node --version" "npm:npm --version"

# fetch_pyodide FOLDER RELEASE PYTHON
fetch_pyodide() {
    quietly npm install --prefix "$1" --no-audit --no-fund --ignore-scripts "pyodide@$2"
    local micropip
    micropip=$(node -p "require('$1/node_modules/pyodide/pyodide-lock.json').packages.micropip.version")
    need_python "$3"
    quietly "$downloads/python$3/bin/python" -m pip install --no-compile \
        --target "$1/python" "micropip==$micropip" pytest
}

for release in "${!pyodides[@]}"; do
    name=pyodide-$release
    say "Pyodide $release"
    need_download "$name" fetch_pyodide "$release" "${pyodides[$release]% *}"
    need_wheel "$name"
    cd "$root"
    node tests/platforms/pyodide.mjs "$downloads/$name" "$wheels/$name"/*.whl -q \
        tests/platforms/in_pyodide.py $(find tests/bindings/python -name 'test_*pyodide*.py')
done
