bin_PROGRAMS += hexworld
hexworld_SOURCES = src/client/main.c
hexworld_LDADD = $(CLIENT_LINK)

libclient_a_SOURCES += \
	src/client/keys/camera.c src/client/keys/camera.h \
	src/client/keys/commands.c src/client/keys/commands.h \
	src/client/keys/keymap.c src/client/keys/keymap.h \
	src/client/panels/blocked.c \
	src/client/panels/choice.c \
	src/client/panels/help.c \
	src/client/panels/here.c \
	src/client/panels/items.c src/client/panels/items.h \
	src/client/panels/menu.c src/client/panels/menu.h \
	src/client/panels/menu_draw.c \
	src/client/panels/menu_map.c \
	src/client/panels/opening.c \
	src/client/panels/pack.c \
	src/client/panels/panels.h \
	src/client/panels/planner.c \
	src/client/panels/recipes.c \
	src/client/panels/records.c \
	src/client/panels/replay.c \
	src/client/panels/scores.c \
	src/client/panels/skills.c \
	src/client/panels/survey.c \
	src/client/panels/tale.c \
	src/client/panels/title.c \
	src/client/panels/trade.c \
	src/client/panels/travel.c \
	src/client/panels/watch.c src/client/panels/watch.h \
	src/client/play/act.c src/client/play/act.h \
	src/client/play/app.c src/client/play/app.h \
	src/client/play/chase.c src/client/play/chase.h \
	src/client/play/dialog.c src/client/play/dialog.h \
	src/client/play/fight_bar.c \
	src/client/play/hud.c src/client/play/hud.h \
	src/client/play/journey.c src/client/play/journey.h \
	src/client/play/log.c \
	src/client/play/look.c src/client/play/look.h \
	src/client/play/status.c \
	src/client/report.c src/client/report.h \
	src/client/session/play.c src/client/session/play.h \
	src/client/session/session.c src/client/session/session.h \
	src/client/setup/config.c src/client/setup/config.h \
	src/client/setup/options.c src/client/setup/options.h \
	src/client/setup/start.c src/client/setup/start.h \
	src/client/store/daily.c src/client/store/daily.h \
	src/client/store/finish.c src/client/store/finish.h \
	src/client/store/folder.c src/client/store/folder.h \
	src/client/store/home.c src/client/store/home.h \
	src/client/store/journal.c src/client/store/journal.h \
	src/client/store/live.c src/client/store/live.h \
	src/client/store/lock.c src/client/store/lock.h \
	src/client/store/notes.c src/client/store/notes.h \
	src/client/store/profile.c src/client/store/profile.h \
	src/client/store/ruins.c src/client/store/ruins.h \
	src/client/store/scores.c src/client/store/scores.h \
	src/client/store/seats.c src/client/store/seats.h \
	src/client/store/slot.c src/client/store/slot.h \
	src/client/store/timelapse.c src/client/store/timelapse.h \
	src/client/store/trail.c src/client/store/trail.h \
	src/client/term/caps.c src/client/term/caps.h \
	src/client/term/decode.c src/client/term/decode.h \
	src/client/term/key.c src/client/term/key.h \
	src/client/term/link.c src/client/term/link.h \
	src/client/term/order.c src/client/term/order.h \
	src/client/term/painter.c src/client/term/painter.h \
	src/client/term/questions.c \
	src/client/term/reading.c \
	src/client/term/runs.c src/client/term/runs.h \
	src/client/term/sequence.c src/client/term/sequence.h \
	src/client/term/signals.c src/client/term/signals.h \
	src/client/term/slide.c src/client/term/slide.h \
	src/client/term/state.h \
	src/client/term/strokes.c src/client/term/strokes.h \
	src/client/term/terminal.c src/client/term/terminal.h \
	src/client/ui/draw.c src/client/ui/draw.h \
	src/client/ui/field.c src/client/ui/field.h \
	src/client/ui/scheme.c src/client/ui/scheme.h

# Tests, the manual and the public server's files.
UNIT_TESTS += tests/unit/client/journal_test tests/unit/client/keys_test \
	tests/unit/client/scores_test tests/unit/client/seats_test \
	tests/unit/client/decode_test
E2E_TESTS += tests/e2e/client_together_test.py tests/e2e/client_keys_test.py \
	tests/e2e/client_manual_test.py tests/e2e/client_panels_test.py \
	tests/e2e/client_beasts_test.py \
	tests/e2e/client_country_test.py \
	tests/e2e/client_public_test.py tests/e2e/client_random_test.py tests/e2e/client_saves_test.py \
	tests/e2e/client_terminal_test.py
E2E_TESTS += tests/e2e/painter_test.py
check_PROGRAMS += tests/e2e/paint_frames
REAL_TESTS += tests/real/multiplexers_test.py tests/real/public_server_test.py
FUZZERS += tests/fuzz/journal_fuzz tests/fuzz/keys_fuzz tests/fuzz/replay_fuzz
BENCHMARKS += tests/bench/game.py tests/bench/libraries.py
BENCH_BINARIES += tests/bench/png_bench tests/bench/refresh_bench
dist_man_MANS += man/hexworld.6
sshddocdir = $(docdir)/sshd
dist_sshddoc_DATA = contrib/sshd/README contrib/sshd/hexworld.conf
EXTRA_DIST += tests/support/terminal.py tests/bench/roguelikes.py tests/fixtures/journal-1.save \
	tests/fixtures/scores-1.json tests/fixtures/theme-1.tar.xz
EXTRA_DIST += tests/fixtures/together-1

# Copies for --data to start from; the program reads only those that are compiled in.
gameexamplesdir = $(docdir)/examples/game
gameexamples_DATA = $(CONTENT_FILES)
themeexamplesdir = $(docdir)/examples/theme
themeexamples_DATA = $(THEME_FILES)
