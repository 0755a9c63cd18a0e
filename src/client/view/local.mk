libclient_a_SOURCES += \
	src/client/view/backdrop.h \
	src/client/view/canvas.c src/client/view/canvas.h \
	src/client/view/colour.c src/client/view/colour.h \
	src/client/view/game_scene.h \
	src/client/view/theme.h \
	src/client/view/scene.h \
	src/client/view/view.h
