# Each part lists its own sources, data, tests and man pages in its local.mk.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests $(JANSSON_CFLAGS) \
	$(NCURSES_CFLAGS) $(MHD_CFLAGS) $(PNG_CFLAGS) $(ARCHIVE_CFLAGS) $(EXPAT_CFLAGS) \
	$(ZLIB_CFLAGS) $(ZSTD_CFLAGS) $(ISAL_CFLAGS) $(NETTLE_CFLAGS) $(UTF8PROC_CFLAGS) $(CMOCKA_CFLAGS)
AM_CFLAGS = -std=gnu17 -pthread -ffp-contract=off -Wall -Wextra -Wshadow -Wformat=2 -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-psabi $(WERROR) $(SANITIZERS)
AM_LDFLAGS = -Wl,--as-needed
ARFLAGS = cr

bin_PROGRAMS =
noinst_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
dist_man_MANS =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = src/README contrib/embed

noinst_LIBRARIES = libcore.a libart.a libdaemon.a libgame.a libclient.a
libcore_a_SOURCES =
libart_a_SOURCES =
libdaemon_a_SOURCES =
libgame_a_SOURCES =
libclient_a_SOURCES =
nodist_libart_a_SOURCES =
nodist_libdaemon_a_SOURCES =
nodist_libgame_a_SOURCES =
nodist_libclient_a_SOURCES =

CORE_LINK = libcore.a $(JANSSON_LIBS) $(UTF8PROC_LIBS) -lm
# libarchive and libmicrohttpd are not linked: see src/core/late.h.
ART_LINK = libart.a $(CORE_LINK) $(PNG_LIBS) $(EXPAT_LIBS) $(ZLIB_LIBS) $(ZSTD_LIBS) \
	$(ISAL_LIBS) $(NETTLE_LIBS)
DAEMON_LINK = libdaemon.a $(ART_LINK)
GAME_LINK = libgame.a $(CORE_LINK)
CLIENT_LINK = libclient.a $(GAME_LINK) $(NCURSES_LIBS)

# $(EMBED) SYMBOL FILE... makes the target, a C file with an EmbeddedFile table of that name.
EMBED = $(AM_V_GEN)$(SHELL) $(srcdir)/contrib/embed $@

include tests/local.mk
include contrib/local.mk
include src/core/local.mk
include src/art/image/local.mk
include src/art/upload/local.mk
include src/art/scan/local.mk
include src/art/tag/local.mk
include src/art/tileset/local.mk
include src/art/tiled/local.mk
include src/art/export/local.mk
include src/art/mesh/local.mk
include src/art/demo/local.mk
include src/daemon/local.mk
include src/game/world/local.mk
include src/game/rules/local.mk
include src/game/plan/local.mk
include src/game/bot/local.mk
include src/client/local.mk
include src/client/view/local.mk
include src/client/editor/local.mk
