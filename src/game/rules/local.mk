libgame_a_SOURCES += \
	src/game/rules/action.c \
	src/game/rules/action.h \
	src/game/rules/blows.c \
	src/game/rules/calendar.c \
	src/game/rules/camp.c \
	src/game/rules/codec.c \
	src/game/rules/codec.h \
	src/game/rules/codec_world.c \
	src/game/rules/companion.c \
	src/game/rules/content.c \
	src/game/rules/content.h \
	src/game/rules/creatures.c \
	src/game/rules/decision.c \
	src/game/rules/decision.h \
	src/game/rules/den.c \
	src/game/rules/describe.c \
	src/game/rules/describe.h \
	src/game/rules/describe_content.c \
	src/game/rules/describe_hex.c \
	src/game/rules/event.h \
	src/game/rules/event_text.c \
	src/game/rules/fight.c \
	src/game/rules/fight.h \
	src/game/rules/fire.c \
	src/game/rules/game.c \
	src/game/rules/game.h \
	src/game/rules/ground.c \
	src/game/rules/handling.c \
	src/game/rules/haul.c \
	src/game/rules/hindsight.c \
	src/game/rules/ice.c \
	src/game/rules/internal.h \
	src/game/rules/lessons.c \
	src/game/rules/lacks.c \
	src/game/rules/levels.c \
	src/game/rules/load/creatures.c \
	src/game/rules/load/files.c \
	src/game/rules/load/items.c \
	src/game/rules/load/loader.c \
	src/game/rules/load/loader.h \
	src/game/rules/load/recipes.c \
	src/game/rules/load/setting.c \
	src/game/rules/load/skills.c \
	src/game/rules/load/stories.c \
	src/game/rules/load/tuning.c \
	src/game/rules/log.c \
	src/game/rules/lore.c \
	src/game/rules/market.c \
	src/game/rules/omens.c \
	src/game/rules/options.c \
	src/game/rules/pack.c \
	src/game/rules/perks.c \
	src/game/rules/questions.c \
	src/game/rules/questions.h \
	src/game/rules/recipe.c \
	src/game/rules/record.c \
	src/game/rules/record.h \
	src/game/rules/rest.c \
	src/game/rules/rite.c \
	src/game/rules/ruin.c \
	src/game/rules/ruin.h \
	src/game/rules/save.c \
	src/game/rules/save.h \
	src/game/rules/save_upgrade.c \
	src/game/rules/seasons.c \
	src/game/rules/sites.c \
	src/game/rules/spoilage.c \
	src/game/rules/stock.c \
	src/game/rules/story.h \
	src/game/rules/story_text.c \
	src/game/rules/survival.c \
	src/game/rules/trade.c \
	src/game/rules/travel.c \
	src/game/rules/tuning.c \
	src/game/rules/tuning.h \
	src/game/rules/village.c \
	src/game/rules/wildlife.c \
	src/game/rules/winter.h \
	src/game/rules/work.c

CONTENT_FILES = $(srcdir)/data/game/creatures.json $(srcdir)/data/game/items.json \
	$(srcdir)/data/game/recipes.json $(srcdir)/data/game/setting.json \
	$(srcdir)/data/game/skills.json $(srcdir)/data/game/stories.json $(srcdir)/data/game/tuning.json
nodist_libgame_a_SOURCES += generated/content_files.c
CLEANFILES += generated/content_files.c
EXTRA_DIST += $(CONTENT_FILES)
generated/content_files.c: $(CONTENT_FILES) $(srcdir)/contrib/embed
	$(EMBED) content_files $(CONTENT_FILES)

UNIT_TESTS += \
	tests/unit/rules/ability_test \
	tests/unit/rules/content_test \
	tests/unit/rules/economy_test \
	tests/unit/rules/event_test \
	tests/unit/rules/fight_test \
	tests/unit/rules/free_mode_test \
	tests/unit/rules/harvest_test \
	tests/unit/rules/story_test \
	tests/unit/rules/weight_test \
	tests/unit/rules/discovery_test \
	tests/unit/rules/omen_test \
	tests/unit/rules/save_test \
	tests/unit/rules/survival_test \
	tests/unit/rules/trade_test \
	tests/unit/rules/upgrade_test \
	tests/unit/rules/winter_test \
	tests/unit/rules/wildlife_test
E2E_TESTS += tests/e2e/story_test.py
FUZZERS += tests/fuzz/save_fuzz
EXTRA_DIST += tests/support/beasts.h
EXTRA_DIST += tests/support/lookup.h tests/support/monkey.h tests/support/scene.h tests/fixtures/game-1.save
EXTRA_DIST += tests/fixtures/scene-data.json tests/fixtures/saves/winter-2.save
EXTRA_DIST += tests/fixtures/saves/early-1.save tests/fixtures/saves/early-1.journal \
	tests/fixtures/saves/winter-1.save tests/fixtures/saves/winter-1.journal \
	tests/fixtures/saves/late-1.save tests/fixtures/saves/late-1.journal
dist_man_MANS += man/hexworld-data.5
