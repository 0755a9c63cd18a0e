libart_a_SOURCES += \
	src/art/tiled/export.c src/art/tiled/find_map.c src/art/tiled/gids.c src/art/tiled/gids.h \
	src/art/tiled/meanings.c src/art/tiled/meanings.h src/art/tiled/palette.c \
	src/art/tiled/palette.h src/art/tiled/read.c src/art/tiled/read.h src/art/tiled/tiled.h \
	src/art/tiled/tree.c src/art/tiled/tree.h src/art/tiled/write.c src/art/tiled/xml.c \
	src/art/tiled/xml_write.c src/art/tiled/xml_write.h

FUZZERS += tests/fuzz/tiled_fuzz
E2E_TESTS += tests/e2e/tiled_test.py
REAL_TESTS += tests/real/tiled_peer_test.py
EXTRA_DIST += tests/support/tiled.py
