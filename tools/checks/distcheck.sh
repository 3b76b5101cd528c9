# The tarball builds, passes its tests, installs and uninstalls, outside its source tree.
export UTTT_QUICK=${UTTT_QUICK-2}
make_tarball distcheck DISTCHECK_CONFIGURE_FLAGS="CFLAGS=-O0 --disable-static PYTHON=$venv/bin/python"
