## What CMake's find_package reads. Make fills these in, as only it knows the folders in full.
cmakedir = $(libdir)/cmake/uttt
cmake_DATA = bindings/cmake/uttt-config.cmake bindings/cmake/uttt-config-version.cmake
CLEANFILES += $(cmake_DATA)

$(cmake_DATA): bindings/cmake/uttt-config.cmake.in bindings/cmake/uttt-config-version.cmake.in \
		Makefile
	$(AM_V_GEN)$(MKDIR_P) bindings/cmake && sed -e 's|[@]libdir@|$(libdir)|' \
	    -e 's|[@]includedir@|$(includedir)|' -e 's|[@]VERSION@|$(VERSION)|' \
	    -e 's|[@]libraries@|$(LIBM) $(THREAD_LIBS)|' $(srcdir)/$@.in >$@
