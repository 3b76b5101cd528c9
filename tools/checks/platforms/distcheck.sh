# The tarball builds, passes make check, installs and uninstalls, outside its source tree. Other
# checks run all the tests, so one suite that reads tests/data is enough here.
export UTTT_QUICK=${UTTT_QUICK-2} CK_RUN_SUITE=rules
make_tarball distcheck DISTCHECK_CONFIGURE_FLAGS="CFLAGS=-O0 --disable-static PYTHON=$venv/bin/python"
