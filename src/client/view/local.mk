libclient_a_SOURCES += \
	src/client/view/backdrop.c \
	src/client/view/backdrop.h \
	src/client/view/camera.c \
	src/client/view/canvas/canvas.c \
	src/client/view/canvas/canvas.h \
	src/client/view/canvas/colour.c \
	src/client/view/canvas/colour.h \
	src/client/view/draw/ambience.c \
	src/client/view/draw/ascii.c \
	src/client/view/draw/compose.c \
	src/client/view/draw/compose.h \
	src/client/view/draw/glyphs.c \
	src/client/view/draw/lighting.c \
	src/client/view/draw/lighting.h \
	src/client/view/draw/marks.c \
	src/client/view/draw/marks.h \
	src/client/view/draw/overview.c \
	src/client/view/draw/patch.c \
	src/client/view/draw/patch.h \
	src/client/view/draw/picture.h \
	src/client/view/draw/projection.h \
	src/client/view/draw/relief.c \
	src/client/view/draw/seams.c \
	src/client/view/draw/sky.c \
	src/client/view/draw/sprites.c \
	src/client/view/draw/stencil.c \
	src/client/view/draw/stencil.h \
	src/client/view/draw/surface.c \
	src/client/view/draw/surface.h \
	src/client/view/draw/texture.c \
	src/client/view/pick.c \
	src/client/view/scene/game_scene.c \
	src/client/view/scene/game_scene.h \
	src/client/view/scene/scene.h \
	src/client/view/scene/world_scene.c \
	src/client/view/scene/world_scene.h \
	src/client/view/theme/ground.c \
	src/client/view/theme/palette.c \
	src/client/view/theme/read.c \
	src/client/view/theme/read.h \
	src/client/view/theme/sprites.c \
	src/client/view/theme/tables.h \
	src/client/view/theme/theme.c \
	src/client/view/theme/theme.h \
	src/client/view/theme/transitions.c \
	src/client/view/view.c \
	src/client/view/view.h \
	src/client/view/view_state.h

THEME_FILES = data/theme/coasts.json data/theme/ground.json data/theme/palette.json \
	data/theme/sprites.json data/theme/transitions.json
nodist_libclient_a_SOURCES += generated/theme_files.c
CLEANFILES += generated/theme_files.c
EXTRA_DIST += $(THEME_FILES) contrib/screen2png.py
generated/theme_files.c: $(THEME_FILES) contrib/embed
	$(EMBED) theme_files $(srcdir)/data/theme/*.json

UNIT_TESTS += tests/unit/view/game_scene_test tests/unit/view/reading_test tests/unit/view/theme_test \
	tests/unit/view/transitions_test tests/unit/view/view_test
EXTRA_DIST += tests/support/plot.h
EXTRA_DIST += contrib/screenshot.png
dist_man_MANS += man/hexworld-theme.5
