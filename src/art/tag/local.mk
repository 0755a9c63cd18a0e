libart_a_SOURCES += \
	src/art/tag/admission.c src/art/tag/admission.h \
	src/art/tag/attempt.c src/art/tag/attempt.h \
	src/art/tag/candidate.c src/art/tag/candidate.h \
	src/art/tag/colour_name.c src/art/tag/colour_name.h \
	src/art/tag/comparison.c src/art/tag/comparison.h \
	src/art/tag/diamond.c src/art/tag/diamond.h \
	src/art/tag/enlargement.c src/art/tag/enlargement.h \
	src/art/tag/found.c src/art/tag/found.h \
	src/art/tag/frames.c src/art/tag/frames.h \
	src/art/tag/grid.c src/art/tag/grid.h \
	src/art/tag/ground.c src/art/tag/ground.h \
	src/art/tag/jigsaw.c src/art/tag/jigsaw.h \
	src/art/tag/layouts.c src/art/tag/layouts.h \
	src/art/tag/model.c src/art/tag/model.h \
	src/art/tag/notch.c src/art/tag/notch.h \
	src/art/tag/picture.c \
	src/art/tag/profile.c src/art/tag/profile.h \
	src/art/tag/props.c src/art/tag/props.h \
	src/art/tag/reading.c src/art/tag/reading.h \
	src/art/tag/remarks.c src/art/tag/remarks.h \
	src/art/tag/rim.c src/art/tag/rim.h \
	src/art/tag/rim_strip.c src/art/tag/rim_strip.h \
	src/art/tag/search.c src/art/tag/search.h \
	src/art/tag/states.c src/art/tag/states.h \
	src/art/tag/tag.c src/art/tag/tag.h \
	src/art/tag/tags.c src/art/tag/tags.h \
	src/art/tag/terrains.c src/art/tag/terrains.h \
	src/art/tag/tile_table.c src/art/tag/tile_table.h \
	src/art/tag/worth.c src/art/tag/worth.h
libdaemon_a_SOURCES += src/daemon/op_tag.c

FUZZERS += tests/fuzz/tag_fuzz
EXTRA_DIST += tests/fixtures/tag
BENCHMARKS += tests/bench/tag_accuracy.py
EXTRA_DIST += tests/support/labelled_sheets.py tests/support/painted_sheets.py \
	tests/support/sheet_manners.py
UNIT_TESTS += tests/unit/tag/model_test
E2E_TESTS += tests/e2e/tag_test.py
REAL_TESTS += tests/real/tag_sheets_test.py
dist_man_MANS += man/autotiled-tag.7
