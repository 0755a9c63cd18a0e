libgame_a_SOURCES += \
	src/game/plan/bot.h \
	src/game/plan/explore.h \
	src/game/plan/plan.h
