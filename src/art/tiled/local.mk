libart_a_SOURCES += \
	src/art/tiled/blocks.c src/art/tiled/blocks.h src/art/tiled/collection.c \
	src/art/tiled/collection.h src/art/tiled/disk.c src/art/tiled/find_map.c \
	src/art/tiled/geometry.c src/art/tiled/geometry.h src/art/tiled/gids.c src/art/tiled/gids.h \
	src/art/tiled/kinds.c src/art/tiled/kinds.h src/art/tiled/meanings.c src/art/tiled/meanings.h \
	src/art/tiled/paths.c src/art/tiled/paths.h src/art/tiled/read.c src/art/tiled/read.h \
	src/art/tiled/sheet.c src/art/tiled/sources.c src/art/tiled/sources.h src/art/tiled/tiled.h \
	src/art/tiled/tree.c src/art/tiled/tree.h src/art/tiled/wang.c src/art/tiled/wang.h \
	src/art/tiled/wang_tags.c src/art/tiled/xml.c

FUZZERS += tests/fuzz/tiled_fuzz
E2E_TESTS += tests/e2e/tiled_test.py
REAL_TESTS += tests/real/tiled_peer_test.py
EXTRA_DIST += tests/support/tiled.py tests/fixtures/tiled
