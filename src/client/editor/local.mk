libclient_a_SOURCES += \
	src/client/editor/brush.c src/client/editor/brush.h \
	src/client/editor/commands.c \
	src/client/editor/editor.c src/client/editor/editor.h \
	src/client/editor/history.c src/client/editor/history.h \
	src/client/editor/map_file.c src/client/editor/map_file.h \
	src/client/editor/prompts.c \
	src/client/editor/rescue.c src/client/editor/rescue.h \
	src/client/editor/screen.c \
	src/client/editor/state.h

UNIT_TESTS += tests/unit/editor/editing_test tests/unit/editor/editor_monkey_test
E2E_TESTS += tests/e2e/editor_test.py
