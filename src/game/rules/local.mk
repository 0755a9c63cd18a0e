libgame_a_SOURCES += src/game/rules/action.h src/game/rules/content.h src/game/rules/describe.h \
	src/game/rules/game.h src/game/rules/record.h src/game/rules/save.h
