# The tarball builds, passes its tests, installs and uninstalls, outside its source tree.
build_all all
make_in all distcheck DISTCHECK_CONFIGURE_FLAGS="CFLAGS=-O1 --disable-static PYTHON=$venv/bin/python"
