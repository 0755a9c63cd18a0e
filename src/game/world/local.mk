libgame_a_SOURCES += \
	src/game/world/document.h \
	src/game/world/generate.h \
	src/game/world/move.h \
	src/game/world/route.h \
	src/game/world/sight.h \
	src/game/world/world.h
