libgame_a_SOURCES += \
	src/game/bot/bot.h \
	src/game/bot/bot.c \
	src/game/bot/camp.c \
	src/game/bot/fight.c \
	src/game/bot/larder.c \
	src/game/bot/mind.h \
	src/game/bot/outfit.c

UNIT_TESTS += tests/unit/bot/bot_test
