AC_INIT([Hex World], [2.0.0], [], [hexworld])
AC_CONFIG_AUX_DIR([.build-aux])
AC_CONFIG_SRCDIR([src/core/lattice.h])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_SED
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([install pkg-config, then run autoreconf -i again])])
PKG_PROG_PKG_CONFIG

dnl HW_LIBRARY(VARIABLE, MODULE, DEBIAN-PACKAGE, FEDORA-PACKAGE)
AC_DEFUN([HW_LIBRARY], [PKG_CHECK_MODULES([$1], [$2], [],
  [AC_MSG_ERROR([$2 is missing: install $3 (Debian) or $4 (Fedora)])])])

HW_LIBRARY([JANSSON], [jansson >= 2.13], [libjansson-dev], [jansson-devel])
HW_LIBRARY([UTF8PROC], [libutf8proc], [libutf8proc-dev], [utf8proc-devel])
HW_LIBRARY([NCURSES], [ncursesw], [libncurses-dev], [ncurses-devel])
HW_LIBRARY([MHD], [libmicrohttpd >= 0.9.75], [libmicrohttpd-dev], [libmicrohttpd-devel])
HW_LIBRARY([PNG], [libpng >= 1.6], [libpng-dev], [libpng-devel])
HW_LIBRARY([ARCHIVE], [libarchive], [libarchive-dev], [libarchive-devel])
HW_LIBRARY([EXPAT], [expat], [libexpat1-dev], [expat-devel])
HW_LIBRARY([ZLIB], [zlib], [zlib1g-dev], [zlib-devel])
HW_LIBRARY([ZSTD], [libzstd], [libzstd-dev], [libzstd-devel])
HW_LIBRARY([ISAL], [libisal], [libisal-dev], [isa-l-devel])
HW_LIBRARY([NETTLE], [nettle], [nettle-dev], [nettle-devel])

dnl HW_SONAME(VARIABLE, MODULE): the name by which src/core/late.h loads a library.
AC_DEFUN([HW_SONAME], [
  AC_CACHE_CHECK([for the soname of $2], [hw_cv_soname_$2],
    [hw_file=`$PKG_CONFIG --variable=libdir $2`/$2.so
     hw_cv_soname_$2=`LC_ALL=C $OBJDUMP -p "$hw_file" | $SED -n 's/^ *SONAME *//p'`])
  AS_IF([test -z "$hw_cv_soname_$2"], [AC_MSG_ERROR([$2 is needed as a shared library])])
  AC_DEFINE_UNQUOTED([$1_SONAME], ["$hw_cv_soname_$2"], [What to load for $2.])])

AC_CHECK_TOOL([OBJDUMP], [objdump], [objdump])
AC_SEARCH_LIBS([dlopen], [dl])
HW_SONAME([ARCHIVE], [libarchive])
HW_SONAME([MHD], [libmicrohttpd])

dnl Expat deprecates the calls that these replace.
hw_libs=$LIBS LIBS="$EXPAT_LIBS $LIBS"
AC_CHECK_FUNCS([XML_GetCurrentLineNumber64])
LIBS=$hw_libs

dnl What glibc has and musl lacks.
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_CHECK_FUNCS([closefrom malloc_trim mallopt pthread_attr_setaffinity_np])

dnl GCC 11 knows only the second target, and musl neither. clang refuses to pass wide vectors to
dnl a clone's inlined parts, and is left with one version.
AC_CACHE_CHECK([for a target_clones target with AVX2], [hw_cv_vector_target],
  [hw_cv_vector_target=none
   for hw_target in arch=x86-64-v3 avx2; do
     AC_LINK_IFELSE([AC_LANG_PROGRAM([[
       typedef int Wide __attribute__((vector_size(32)));
       static inline __attribute__((always_inline)) Wide twice(Wide a) { return a + a; }
       __attribute__((target_clones("$hw_target", "default")))
       static int run(int n) { return twice((Wide){n})[0]; }]], [[return run(0);]])],
       [hw_cv_vector_target=$hw_target; break])
   done])
AS_IF([test "$hw_cv_vector_target" != none],
  [AC_DEFINE_UNQUOTED([VECTOR_TARGET], ["$hw_cv_vector_target"],
    [What vector code is built for, besides the default processor.])])

dnl Only the tests need these, so `make check` is what insists on them.
PKG_CHECK_MODULES([CMOCKA], [cmocka], [],
  [MISSING_FOR_TESTS="$MISSING_FOR_TESTS libcmocka-dev"])
AC_CACHE_CHECK([for a Python with pytest and pyte], [ac_cv_path_PYTHON],
  [AC_PATH_PROGS_FEATURE_CHECK([PYTHON], [python3],
    [$ac_path_PYTHON -c 'import pytest, pyte, PIL, jsonschema' 2>/dev/null &&
       ac_cv_path_PYTHON=$ac_path_PYTHON ac_path_PYTHON_found=:],
    [ac_cv_path_PYTHON=no])])
AC_SUBST([PYTHON], [$ac_cv_path_PYTHON])
AS_IF([test "$PYTHON" = no],
  [MISSING_FOR_TESTS="$MISSING_FOR_TESTS python3-pytest python3-pyte python3-pil python3-jsonschema"])
AC_SUBST([MISSING_FOR_TESTS])
AS_IF([test -n "$MISSING_FOR_TESTS"],
  [AC_MSG_WARN([to run the tests, install:$MISSING_FOR_TESTS])])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AS_IF([test "$enable_sanitizers" = yes], [AC_SUBST([SANITIZERS],
  ['-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer'])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
