# The tarball builds, passes its tests, installs and uninstalls, outside its source tree.
export UTTT_QUICK=${UTTT_QUICK-1}
make_tarball distcheck DISTCHECK_CONFIGURE_FLAGS="CFLAGS=-O1 --disable-static PYTHON=$venv/bin/python"
