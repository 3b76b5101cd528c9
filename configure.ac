AC_PREREQ([2.69])
AC_INIT([libuttt], m4_esyscmd_s([
    awk '/^.define UTTT_VERSION_(MAJOR|MINOR|PATCH)/ { printf "%s%s", dot, $3; dot = "." }' \
        include/uttt/core.h]))
AC_CONFIG_SRCDIR([include/uttt.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

dnl A new version in the header makes configure again, which Autoconf's cache would not notice.
AC_SUBST([CONFIGURE_DEPENDENCIES], ['$(top_srcdir)/include/uttt/core.h'])
AUTOCONF="$AUTOCONF --force"

dnl Libtool's current:revision:age. The soname changes only if the interface breaks, so never.
AC_SUBST([LIBRARY_VERSION], [3:0:2])

AC_PROG_CC
AC_SYS_LARGEFILE
AM_PROG_AR
LT_INIT([win32-dll])
LT_LIB_M

dnl UTTT_TRY_CFLAG(flags) adds the flags if the compiler knows them.
AC_DEFUN([UTTT_TRY_CFLAG], [
    saved_CFLAGS=$CFLAGS
    CFLAGS="$CFLAGS -Werror $1"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([[int number;]])], [UTTT_CFLAGS="$UTTT_CFLAGS $1"])
    CFLAGS=$saved_CFLAGS])
for flag in -std=c11 -fvisibility=hidden -ffp-contract=off -Wall -Wextra; do
    UTTT_TRY_CFLAG([$flag])
done

dnl Only the DLL's objects mark their exports, and the DLL holds what it needs of GCC's runtime.
dnl lib/base/processor.h explains the vector flags.
AS_CASE([$host_os], [mingw*], [is_windows=yes], [is_windows=no])
AS_IF([test "$is_windows" = yes], [
    lt_prog_compiler_pic="$lt_prog_compiler_pic -DUTTT_BUILD_DLL"
    CC="$CC -static-libgcc"
    UTTT_TRY_CFLAG([[-Wa,-muse-unaligned-vector-move -DUTTT_UNALIGNED_VECTORS]])])
AC_SUBST([UTTT_CFLAGS])

AC_MSG_CHECKING([whether the linker takes a version script])
saved_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS -Wl,--version-script=conftest.map"
echo 'V { global: main; };' >conftest.map
AC_LINK_IFELSE([AC_LANG_PROGRAM], [version_script=yes], [version_script=no])
AS_CASE([$host_os], [mingw*|cygwin*], [version_script=no])
LDFLAGS=$saved_LDFLAGS
AC_MSG_RESULT([$version_script])
AM_CONDITIONAL([HAVE_VERSION_SCRIPT], [test "$version_script" = yes])

dnl UTTT_FEATURE(name, help) declares a part that is built whenever what it needs is there.
dnl UTTT_LACKS(name, reason) turns it off, which is an error if the user asked for it.
AC_DEFUN([UTTT_FEATURE], [
    AC_ARG_ENABLE([$1], [AS_HELP_STRING([--disable-$1], [$2])])
    AS_IF([test "$enable_$1" = no], [build_$1="no (disabled)"], [build_$1=yes])])
AC_DEFUN([UTTT_LACKS], [
    AS_IF([test "$enable_$1" = yes], [AC_MSG_ERROR([--enable-$1: $2])],
          [test "$build_$1" = yes], [build_$1="no ($2)"])])

UTTT_FEATURE([threads], [run everything on the caller's thread])
AS_IF([test "$build_threads" = yes], [
    AC_CHECK_HEADER([stdatomic.h], [], [UTTT_LACKS([threads], [the compiler has no atomics])])])
AS_IF([test "$build_threads" = yes && test "$is_windows" = no], [
    saved_LIBS=$LIBS
    LIBS="$LIBS -pthread"
    AC_CHECK_FUNC([pthread_create], [THREAD_LIBS=-pthread],
                  [UTTT_LACKS([threads], [pthreads not found])])
    LIBS=$saved_LIBS])
AS_IF([test "$build_threads" = yes], [AC_DEFINE([UTTT_HAVE_THREADS])])
AC_SUBST([THREAD_LIBS])

UTTT_FEATURE([tests], [do not build the C tests])
AC_ARG_VAR([CHECK_CFLAGS], [compiler flags for Check])
AC_ARG_VAR([CHECK_LIBS], [linker flags for Check])
AC_PATH_TOOL([PKG_CONFIG], [pkg-config], [false])
AS_IF([test -n "$CHECK_LIBS"], [],
      ["$PKG_CONFIG" --atleast-version=0.13 check 2>/dev/null],
      [CHECK_CFLAGS=`"$PKG_CONFIG" --cflags check` CHECK_LIBS=`"$PKG_CONFIG" --libs check`],
      [UTTT_LACKS([tests], [Check 0.13 or later not found])])
AM_CONDITIONAL([BUILD_TESTS], [test "$build_tests" = yes])

AC_ARG_VAR([PYTHON], [the Python to build the module for])
AC_ARG_VAR([SWIG], [the SWIG command])
AC_PATH_PROGS([PYTHON], [python3 python], [false])
AC_PATH_PROG([SWIG], [swig], [false])
have_python=no
have_swig=no
AS_IF([test "`"$PYTHON" -c 'import sys; print(sys.version_info >= (3, 10))' 2>/dev/null`" = True],
      [have_python=yes])
AS_IF(["$SWIG" -version 2>/dev/null | grep 'SWIG Version' >/dev/null], [have_swig=yes])
AM_CONDITIONAL([HAVE_PYTHON], [test "$have_python" = yes])
AM_CONDITIONAL([HAVE_SWIG], [test "$have_swig" = yes])

dnl A release tarball carries the catalogue, the man pages and SWIG's output ready made.
AS_IF([test "$have_python" = no && test ! -f "$srcdir/generated/words/messages.h"],
      [AC_MSG_ERROR([building from a clone needs Python 3.10 or later; a release tarball does not])])
AS_IF([test "$have_python" = yes || test -f "$srcdir/man/pages/libuttt.7"],
      [build_man=yes], [build_man="no (Python 3.10 or later is needed to generate them)"])
AM_CONDITIONAL([BUILD_MAN], [test "$build_man" = yes])

UTTT_FEATURE([python], [do not build the Python package])
AS_IF([test "$have_python" = no], [UTTT_LACKS([python], [Python 3.10 or later not found])])
AS_IF([test "$cross_compiling" = yes], [UTTT_LACKS([python], [cross-compiling])])
AS_IF([test "$enable_shared" = no], [UTTT_LACKS([python], [shared libraries are disabled])])
AS_IF([test "$have_swig" = no && test ! -f "$srcdir/bindings/python/uttt_wrap.c"],
      [UTTT_LACKS([python], [SWIG not found])])
AS_IF([test "$build_python" = yes], [
    ask_python() { "$PYTHON" "$srcdir/bindings/python/locate.py" "$[]@"; }
    AC_SUBST([PYTHON_INCLUDE], [`ask_python include`])
    AC_SUBST([PYTHON_SUFFIX], [`ask_python suffix`])
    AC_SUBST([pythondir], [`ask_python site "$prefix"`])
    AS_IF([test ! -f "$PYTHON_INCLUDE/Python.h"], [UTTT_LACKS([python], [Python.h not found])])])
AM_CONDITIONAL([BUILD_PYTHON], [test "$build_python" = yes])
AS_IF([test "$build_python" = yes], [
    test "$prefix" = NONE && prefix=$ac_default_prefix
    eval "build_python=\"yes, for $PYTHON, into $pythondir\""])

AC_CONFIG_FILES([Makefile libuttt.pc])
AC_OUTPUT

AS_ECHO(["
libuttt $VERSION will be built as follows.

  prefix           $prefix
  shared library   $enable_shared
  static library   $enable_static
  threads          $build_threads
  man pages        $build_man
  Python package   $build_python
  C tests          $build_tests"])
