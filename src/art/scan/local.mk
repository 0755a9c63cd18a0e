libart_a_SOURCES += \
	src/art/scan/cues.c src/art/scan/cues.h \
	src/art/scan/darts.c src/art/scan/darts.h \
	src/art/scan/exits.c src/art/scan/exits.h \
	src/art/scan/finder.c src/art/scan/finder.h \
	src/art/scan/ink.c src/art/scan/ink.h \
	src/art/scan/judge.c src/art/scan/judge.h \
	src/art/scan/keying.c src/art/scan/keying.h \
	src/art/scan/lift.c src/art/scan/lift.h \
	src/art/scan/options.c src/art/scan/options.h \
	src/art/scan/outline.c src/art/scan/outline.h \
	src/art/scan/paths.c src/art/scan/paths.h \
	src/art/scan/picture.c src/art/scan/picture.h \
	src/art/scan/polar.c src/art/scan/polar.h \
	src/art/scan/scan.c src/art/scan/scan.h \
	src/art/scan/sketch.c src/art/scan/sketch.h \
	src/art/scan/solids.c src/art/scan/solids.h \
	src/art/scan/sources.c src/art/scan/sources.h \
	src/art/scan/tints.c src/art/scan/tints.h
libdaemon_a_SOURCES += src/daemon/op_scan.c

BENCH_BINARIES += tests/bench/scan_cues
BENCHMARKS += tests/bench/scan_accuracy.py tests/bench/scan_speed.py
EXTRA_DIST += tests/support/drawn_tiles.py tests/support/labelled_tiles.py
UNIT_TESTS += tests/unit/scan/scan_test
E2E_TESTS += tests/e2e/pack_kinds_test.py tests/e2e/scan_test.py tests/e2e/scan_drawn_test.py
REAL_TESTS += tests/real/scan_art_test.py
FUZZERS += tests/fuzz/scan_fuzz
dist_man_MANS += man/autotiled-scan.7
