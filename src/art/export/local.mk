libart_a_SOURCES += \
	src/art/export/selene.c src/art/export/selene.h src/art/export/selene_stacks.c \
	src/art/export/selene_stacks.h \
	src/art/export/bundle.c src/art/export/bundle.h src/art/export/export.c \
	src/art/export/export.h src/art/export/flatten.c src/art/export/flatten.h \
	src/art/export/godot3.c src/art/export/godot4.c src/art/export/groups.c \
	src/art/export/groups.h src/art/export/ldtk.c src/art/export/ldtk_rules.c \
	src/art/export/ldtk_rules.h src/art/export/packing.c src/art/export/packing.h \
	src/art/export/palette.c src/art/export/palette.h src/art/export/tiled_layers.c \
	src/art/export/tiled_layers.h src/art/export/tiled_loose.c src/art/export/tiled_loose.h \
	src/art/export/tiled_map.c src/art/export/tiled_map.h src/art/export/tiled_tileset.c \
	src/art/export/writers.h src/art/export/xml_write.c src/art/export/xml_write.h

dist_man_MANS += man/autotiled-engines.7
E2E_TESTS += tests/e2e/export_test.py
REAL_TESTS += tests/real/engines_test.py tests/real/export_sheets_test.py
EXTRA_DIST += tests/real/engines tests/support/engines.py tests/support/godot4.py
