libart_a_SOURCES += \
	src/art/tileset/atlas.c \
	src/art/tileset/describe.c \
	src/art/tileset/diamond.c src/art/tileset/diamond.h \
	src/art/tileset/drawn.c src/art/tileset/drawn.h \
	src/art/tileset/known.c src/art/tileset/known.h \
	src/art/tileset/layout.c src/art/tileset/layout.h \
	src/art/tileset/load.c \
	src/art/tileset/model.h \
	src/art/tileset/render.c \
	src/art/tileset/scene.c src/art/tileset/scene.h \
	src/art/tileset/stamp.c src/art/tileset/stamp.h \
	src/art/tileset/tileset.c src/art/tileset/tileset.h \
	src/art/tileset/turn.c src/art/tileset/turn.h \
	src/art/tileset/pack/classify.c \
	src/art/tileset/pack/folders.h \
	src/art/tileset/pack/gather.c \
	src/art/tileset/pack/sheet_size.c \
	src/art/tileset/pack/history.c src/art/tileset/pack/history.h \
	src/art/tileset/pack/merge.c src/art/tileset/pack/merge.h \
	src/art/tileset/pack/moves.c src/art/tileset/pack/moves.h \
	src/art/tileset/pack/order.c \
	src/art/tileset/pack/pack.c src/art/tileset/pack/pack.h \
	src/art/tileset/pack/pairs.c \
	src/art/tileset/pack/place.c src/art/tileset/pack/place.h \
	src/art/tileset/pack/placing.c \
	src/art/tileset/pack/revise.c \
	src/art/tileset/pack/settings.c src/art/tileset/pack/settings.h \
	src/art/tileset/pack/shores.c \
	src/art/tileset/pack/state.c \
	src/art/tileset/pack/variants.c \
	src/art/tileset/sheet/complete.c \
	src/art/tileset/sheet/correct.c src/art/tileset/sheet/frame_index.c \
	src/art/tileset/sheet/describe.c \
	src/art/tileset/sheet/draft.c \
	src/art/tileset/sheet/draft.h \
	src/art/tileset/sheet/folders.c \
	src/art/tileset/sheet/finding.c \
	src/art/tileset/sheet/finding.h \
	src/art/tileset/sheet/gather.c \
	src/art/tileset/sheet/load.c \
	src/art/tileset/sheet/load.h \
	src/art/tileset/sheet/order.c \
	src/art/tileset/sheet/order.h \
	src/art/tileset/sheet/paint.c \
	src/art/tileset/sheet/recipe.c \
	src/art/tileset/sheet/rules.c \
	src/art/tileset/sheet/settle.c \
	src/art/tileset/sheet/sheets.c \
	src/art/tileset/sheet/sheets.h \
	src/art/tileset/sheet/stored.c \
	src/art/tileset/sheet/stored.h \
	src/art/tileset/sheet/uncut.c src/art/tileset/sheet/uncut.h \
	src/art/tileset/selene/blame.c \
	src/art/tileset/selene/bundles.c \
	src/art/tileset/selene/format.h \
	src/art/tileset/selene/grid.c \
	src/art/tileset/selene/load.c \
	src/art/tileset/selene/loose.c \
	src/art/tileset/selene/registries.c \
	src/art/tileset/selene/selene.h \
	src/art/tileset/selene/visuals.c

libdaemon_a_SOURCES += src/daemon/op_render.c src/daemon/op_resolve.c src/daemon/resolving.c \
	src/daemon/resolving.h

dist_man_MANS += man/autotiled-pack.5 man/autotiled-sheet.5

UNIT_TESTS += tests/unit/tileset/stamp_test
E2E_TESTS += tests/e2e/sheet_test.py tests/e2e/stored_packs_test.py \
	tests/e2e/pack_test.py tests/e2e/render_test.py tests/e2e/selene_test.py
REAL_TESTS += tests/real/tileset_test.py
BENCHMARKS += tests/bench/sheets.py tests/bench/tilesets.py tests/bench/formats.py \
	tests/bench/memory.py
FUZZERS += tests/fuzz/bundle_fuzz tests/fuzz/pack_fuzz tests/fuzz/sheet_fuzz
EXTRA_DIST += tests/bench/godot_autotile.gd tests/fixtures/packs/sheet.seed \
	tests/fixtures/packs/stored-1.tar.xz
EXTRA_DIST += tests/fixtures/packs/sheet-1.tar tests/support/flat_sheets.py \
	tests/fixtures/packs/bundle.seed tests/fixtures/packs/pack-1.json \
	tests/fixtures/packs/pack.seed tests/fuzz/tileset_input.h tests/support/packs.py \
	tests/support/wesnoth_pack.py
