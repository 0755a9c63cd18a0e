libgame_a_SOURCES += \
	src/game/world/document.h \
	src/game/world/document_format.h \
	src/game/world/document_read.c \
	src/game/world/document_resize.c \
	src/game/world/document_write.c \
	src/game/world/gen/cover.c \
	src/game/world/gen/draft.c \
	src/game/world/gen/draft.h \
	src/game/world/gen/place_names.c \
	src/game/world/gen/places.c \
	src/game/world/gen/relief.c \
	src/game/world/gen/resources.c \
	src/game/world/gen/roads.c \
	src/game/world/gen/spawn.c \
	src/game/world/gen/staircases.c \
	src/game/world/gen/waters.c \
	src/game/world/gen/generate.c \
	src/game/world/gen/generate.h \
	src/game/world/move.c \
	src/game/world/move.h \
	src/game/world/route.c \
	src/game/world/route.h \
	src/game/world/sight.c \
	src/game/world/sight.h \
	src/game/world/world.c \
	src/game/world/world.h

UNIT_TESTS += \
	tests/unit/world/document_test \
	tests/unit/world/generate_test \
	tests/unit/world/move_test
EXTRA_DIST += tests/support/worlds.h
FUZZERS += tests/fuzz/world_fuzz
