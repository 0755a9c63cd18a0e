libgame_a_SOURCES += \
	src/game/bot/bot.c \
	src/game/bot/bot.h \
	src/game/bot/camp.c \
	src/game/bot/chances.c \
	src/game/bot/choices.c \
	src/game/bot/fight.c \
	src/game/bot/larder.c \
	src/game/bot/mind.h \
	src/game/bot/outfit.c \
	src/game/bot/projects.c \
	src/game/bot/record.c \
	src/game/bot/stories.c \
	src/game/bot/trading.c \
	src/game/bot/uses.c

UNIT_TESTS += tests/unit/bot/bot_test
BENCHMARKS += tests/bench/balance.py
EXTRA_DIST += tests/support/key_player.py
E2E_TESTS += tests/e2e/autoplay_test.py
